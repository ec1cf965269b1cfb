//! Drops the definitions that the roots don't reach, and the rules that can no longer fire.
//!
//! A rule lives as long as its head does, and keeps alive whatever it mentions. A dictionary keeps
//! alive only the methods that live code selects from some dictionary of its class.

use cranelift_entity::SecondaryMap;
use lazuli_core::{ConstructorId, Expr, GlobalId, Pattern, Program};
use rustc_hash::{FxHashMap, FxHashSet};

type Method = (ConstructorId, usize);

/// What a mention counts for if it may be copied: one by a root, a rule or a dictionary.
const SEVERAL: u32 = 2;

/// Returns how often each global is mentioned.
pub fn run(program: &mut Program) -> SecondaryMap<GlobalId, u32> {
    let mut search = Search {
        program,
        rules: SecondaryMap::new(),
        mentions: SecondaryMap::new(),
        pending: vec![],
        selected: FxHashSet::default(),
        waiting: FxHashMap::default(),
    };
    for (index, rule) in program.rules.iter().enumerate() {
        search.rules[rule.head].push(index);
    }
    program.roots.iter().for_each(|&(_, root)| search.mention(root, SEVERAL, root));
    while let Some((expr, weight, owner)) = search.pending.pop() {
        search.scan(expr, weight, owner);
    }
    let Search { mentions, waiting, selected, .. } = search;
    let owners: FxHashSet<GlobalId> = waiting.values().flatten().map(|&(_, id)| id).collect();
    let classes: FxHashSet<ConstructorId> = waiting.into_keys().map(|(class, _)| class).collect();

    program.rules.retain(|rule| mentions[rule.head] > 0);
    let mut drop_methods = |expr: &mut Expr| {
        if let Expr::Construct(class, fields, _) = expr
            && classes.contains(class)
        {
            for (index, field) in fields.iter_mut().enumerate() {
                if !selected.contains(&(*class, index)) {
                    *field = Expr::Unreachable;
                }
            }
        }
    };
    for (id, global) in program.globals.iter_mut() {
        match &mut global.body {
            body if mentions[id] == 0 => *body = None,
            Some(body) if owners.contains(&id) => body.expr.walk_mut(&mut drop_methods),
            _ => {}
        }
    }
    for rule in program.rules.iter_mut().filter(|rule| owners.contains(&rule.head)) {
        let exprs = rule.patterns.iter_mut().chain([&mut rule.replacement]);
        exprs.for_each(|expr| expr.walk_mut(&mut drop_methods));
    }
    mentions
}

struct Search<'a> {
    program: &'a Program,
    rules: SecondaryMap<GlobalId, Vec<usize>>,
    mentions: SecondaryMap<GlobalId, u32>,
    /// Live code that is yet to be scanned, what its mentions count for, and the global it is in.
    pending: Vec<(&'a Expr, u32, GlobalId)>,
    selected: FxHashSet<Method>,
    /// The fields of live dictionaries that nothing selects so far.
    waiting: FxHashMap<Method, Vec<(&'a Expr, GlobalId)>>,
}

impl<'a> Search<'a> {
    fn mention(&mut self, global: GlobalId, weight: u32, owner: GlobalId) {
        let first = self.mentions[global] == 0;
        self.mentions[global] += if global == owner { SEVERAL } else { weight };
        if !first {
            return;
        }
        let body = self.program.globals[global].body.iter();
        self.pending.extend(body.map(|body| (&body.expr, 1, global)));
        for rule in self.rules[global].iter().map(|&index| &self.program.rules[index]) {
            let exprs = rule.patterns.iter().chain([&rule.replacement]);
            self.pending.extend(exprs.map(|expr| (expr, SEVERAL, global)));
        }
    }

    fn is_class(&self, constructor: ConstructorId) -> bool {
        self.program.data_types[self.program.constructors[constructor].data].dictionary
    }

    fn scan(&mut self, expr: &'a Expr, weight: u32, owner: GlobalId) {
        match expr {
            Expr::Global(global) => return self.mention(*global, weight, owner),
            Expr::Construct(class, fields, _) if self.is_class(*class) => {
                for (index, field) in fields.iter().enumerate() {
                    if self.selected.contains(&(*class, index)) {
                        self.pending.push((field, SEVERAL, owner));
                    } else if *field != Expr::Unreachable {
                        self.waiting.entry((*class, index)).or_default().push((field, owner));
                    }
                }
                return;
            }
            Expr::Case(case) => {
                if let Some(alternative) = case.alternatives.first()
                    && let Pattern::Constructor(class, fields) = &alternative.pattern
                    && self.is_class(*class)
                {
                    let used = fields.iter().enumerate().filter(|(_, var)| var.is_some());
                    used.for_each(|(index, _)| self.select((*class, index)));
                }
            }
            _ => {}
        }
        expr.for_each_child(|child| self.scan(child, weight, owner));
    }

    fn select(&mut self, method: Method) {
        if self.selected.insert(method) {
            let fields = self.waiting.remove(&method).into_iter().flatten();
            self.pending.extend(fields.map(|(field, owner)| (field, SEVERAL, owner)));
        }
    }
}

//! Copies of a function for the dictionaries, functions and constructors that calls pass to it.
//!
//! ```text
//!     go = \state -> case state of { Left x -> .. go (Right y) ..; Right y -> .. }
//!  => go.1 = \y -> let state = Right y in (the body of go),      and the call becomes  go.1 y
//! ```
//!
//! A copy is asked for by a call, and remembered by its [`Key`]s. Simplifying it finds the next calls,
//! so specialisation is transitive, and a recursive call finds the copy that it is in.

use lazuli_core::*;
use rustc_hash::FxHashMap;

use super::Simplifier;
use super::continuation::{Argument, Call, Continuation};
use super::globals::Progress;
use super::guidance::{Guidance, Usage};
use super::occurrence::as_join_point;
use crate::measure::{self, size_within};

/// How often polymorphic recursion may lead a function to a copy of itself for larger dictionaries.
const POLYMORPHIC_DEPTH: usize = 3;
/// How many instances a dictionary may be built from, and still get copies of its own.
const DICTIONARY_SIZE: usize = 400;
/// How many copies one function may get: for constructors, and for constants that lead to calls.
const GLOBAL_COPIES: usize = 6;
const CONSTANT_COPIES: usize = 100;
const LOCAL_COPIES: usize = 32;
/// The total size of the copies of one local loop.
const LOCAL_GROWTH: usize = 8_000;
/// A global function above this size gets copies only for dictionaries.
const LARGEST: usize = 600;
/// How many parameters a copy may have.
const WIDEST: usize = 40;

/// What a copy takes for granted about an argument.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Any,
    Global(GlobalId),
    Constructor(ConstructorId, Vec<Key>),
    /// A function with so many of its arguments.
    Partial(GlobalId, usize),
}

impl Key {
    fn width(&self) -> usize {
        match self {
            Key::Any => 1,
            Key::Global(_) => 0,
            Key::Constructor(_, fields) => fields.iter().map(Key::width).sum(),
            Key::Partial(_, count) => *count,
        }
    }

    fn knows_code(&self) -> bool {
        match self {
            Key::Any => false,
            Key::Global(_) | Key::Partial(..) => true,
            Key::Constructor(_, fields) => fields.iter().any(Key::knows_code),
        }
    }

    fn saves_allocation(&self) -> bool {
        matches!(self, Key::Constructor(_, fields) if !fields.is_empty())
    }
}

/// Where a definition that the simplifier made came from.
#[derive(Clone)]
pub struct Lineage {
    /// The definition whose code asked for it.
    parent: GlobalId,
    pub original: Option<GlobalId>,
    pub dictionaries: Vec<Expr>,
    /// How many instances those are built from.
    weight: usize,
    takes_void: bool,
}

impl Lineage {
    pub fn part_of(parent: GlobalId) -> Lineage {
        Lineage { parent, original: None, dictionaries: vec![], weight: 0, takes_void: false }
    }
}

/// Which constructors a call may be specialised on.
#[derive(Clone, Copy, PartialEq)]
enum Constructors {
    None,
    /// Unrolling a loop over a list that happens to be written out gains nothing.
    NotRecursive,
    All,
}

/// Whether a copy with these keys would be left with no parameter to hold back its work. A constant
/// in its place would live longer than the results of the calls did.
fn takes_void(function: &Expr, keys: &[Key], variables: &Variables, program: &Program) -> bool {
    let (parameters, mut body) = function.split_lambda();
    if keys.len() < parameters.len() || keys.iter().any(|key| key.width() > 0) {
        return false;
    }
    let is_free = |var: Var, value: &Expr| {
        matches!(value, Expr::Lambda(..)) || program.is_dictionary(variables[var].shape)
    };
    let mut functions = vec![];
    loop {
        body = match body {
            Expr::Let(var, value, body) if is_free(*var, value) => {
                functions.push(*var);
                body
            }
            Expr::LetRec(bindings, body)
                if bindings.iter().all(|(var, value)| is_free(*var, value)) =>
            {
                functions.extend(bindings.iter().map(|(var, _)| *var));
                body
            }
            Expr::Var(var) => return !functions.contains(var),
            Expr::Construct(class, ..) => {
                return !program.data_types[program.constructors[*class].data].dictionary;
            }
            Expr::Lambda(..) | Expr::Global(_) => return false,
            _ => return true,
        };
    }
}

/// Turns a function into its copy for `keys`. Returns the parameters and the body.
fn instantiate(
    function: Expr,
    keys: &[Key],
    variables: &mut Variables,
    program: &Program,
) -> (Vec<Var>, Expr) {
    struct Builder<'a> {
        variables: &'a mut Variables,
        program: &'a Program,
        parameters: Vec<Var>,
    }
    impl Builder<'_> {
        fn value(&mut self, key: &Key, binder: Binder) -> Expr {
            let part = |shape, evaluated| Binder {
                evaluated,
                ..Binder::new(binder.name, shape, binder.site)
            };
            let program = self.program;
            match key {
                Key::Any => {
                    let var = self.variables.push(binder);
                    self.parameters.push(var);
                    Expr::Var(var)
                }
                Key::Global(global) => Expr::Global(*global),
                Key::Constructor(constructor, keys) => {
                    let fields = program.constructors[*constructor].fields.iter().zip(keys);
                    let fields = fields.map(|(f, key)| self.value(key, part(f.shape, f.strict)));
                    Expr::Construct(*constructor, fields.collect(), binder.site)
                }
                Key::Partial(function, count) => {
                    let body = program.globals[*function].body.iter();
                    let shapes =
                        body.flat_map(|b| b.expr.split_lambda().0.iter().map(|&v| b[v].shape));
                    let given =
                        shapes.take(*count).map(|shape| self.value(&Key::Any, part(shape, false)));
                    Expr::apply(Expr::Global(*function), given.collect(), binder.site)
                }
            }
        }
    }
    let JoinPoint { parameters, mut body, .. } = as_join_point(Var::from_u32(0), function);
    let mut builder = Builder { variables, program, parameters: vec![] };
    let mut constants = FxHashMap::default();
    for (index, var) in parameters.into_iter().enumerate() {
        builder.variables[var].one_shot = false;
        match keys.get(index).unwrap_or(&Key::Any) {
            Key::Any => builder.parameters.push(var),
            Key::Global(global) => _ = constants.insert(var, *global),
            key => body = Expr::let_in(var, builder.value(key, builder.variables[var]), body),
        }
    }
    body.walk_mut(&mut |node| {
        if let Expr::Var(var) = node
            && let Some(&global) = constants.get(var)
        {
            *node = Expr::Global(global);
        }
    });
    (builder.parameters, body)
}

fn without_trailing_any(mut keys: Vec<Key>) -> Vec<Key> {
    while keys.pop_if(|key| *key == Key::Any).is_some() {}
    keys
}

impl Simplifier<'_, '_> {
    fn dictionary_key(&self, output: &Expr) -> Key {
        match *output {
            Expr::Global(global) if self.globals.is_dictionary(global) => Key::Global(global),
            _ => Key::Any,
        }
    }

    /// The copy for the known dictionaries of this call, which are then taken off it.
    pub(super) fn specialise_dictionaries(&mut self, call: &mut Call) -> Option<GlobalId> {
        let globals = &*self.globals;
        let (function, kind) = (call.function, globals.attributes(call.function).kind);
        let awaits_rule = globals.rules.is_head(function) || globals.rules.is_sought(function);
        if !globals.mode.dictionaries
            || call.arguments.is_empty()
            || matches!(kind, GlobalKind::Selector(_))
            || kind == GlobalKind::Value && awaits_rule && globals.mode.phase > 0
            || !globals.is_overloaded(function)
        {
            return None;
        }
        let body = globals.program.globals[function].body.as_ref()?;
        let is_dictionary = |&var: &Var| globals.program.is_dictionary(body[var].shape);
        let wanted: Vec<bool> = body.expr.split_lambda().0.iter().map(is_dictionary).collect();
        let mut keys = vec![];
        for (argument, &wanted) in call.arguments.iter_mut().zip(&wanted) {
            if wanted {
                *argument = Argument::Output(self.output(argument.take()));
            }
            keys.push(if wanted { self.dictionary_key(argument.expr()) } else { Key::Any });
        }
        let partly_known = keys.len() < wanted.len() || keys.contains(&Key::Any);
        let keys = without_trailing_any(keys);
        if keys.is_empty() || kind == GlobalKind::Instance && partly_known {
            return None;
        }
        let copy = match self.known_copy(function, &keys) {
            Some(copy) => copy,
            None if kind == GlobalKind::Value && self.recurses_polymorphically(function, &keys) => {
                let name = self.globals.program.globals[function].name;
                let message =
                    format!("`{name}` is passed ever larger dictionaries, so it stays overloaded");
                self.globals.remark(call.site, message, false);
                return None;
            }
            None => self.global_copy(function, keys.clone())?,
        };
        let mut keys = keys.iter();
        call.arguments.retain(|_| keys.next().is_none_or(|key| *key == Key::Any));
        if self.globals.entry(copy).lineage.as_ref().is_some_and(|lineage| lineage.takes_void) {
            call.arguments.insert(0, Argument::Output(Expr::VOID));
        }
        Some(copy)
    }

    fn known_copy(&self, function: GlobalId, keys: &[Key]) -> Option<GlobalId> {
        let copy = *self.globals.memory.copies.get(&(function, keys.to_vec()))?;
        self.globals.program.globals[copy].body.is_some().then_some(copy)
    }

    fn weight(&self, keys: &[Key]) -> usize {
        let weight = |key: &Key| match key {
            Key::Global(id) => 1 + self.globals.entry(*id).lineage.as_ref().map_or(0, |l| l.weight),
            _ => 0,
        };
        keys.iter().map(weight).sum()
    }

    fn recurses_polymorphically(&self, function: GlobalId, keys: &[Key]) -> bool {
        let weight = self.weight(keys);
        let lineage = |global: GlobalId| self.globals.entry(global).lineage.as_ref();
        let ancestors = std::iter::successors(lineage(self.current), |child| lineage(child.parent));
        let smaller =
            |ancestor: &&Lineage| ancestor.original == Some(function) && ancestor.weight < weight;
        weight > DICTIONARY_SIZE || ancestors.take(200).filter(smaller).count() >= POLYMORPHIC_DEPTH
    }

    fn global_copy(&mut self, function: GlobalId, keys: Vec<Key>) -> Option<GlobalId> {
        let weight = self.weight(&keys);
        let program = &mut *self.globals.program;
        let Global { name, attributes, body } = program.globals[function].clone();
        let Body { mut variables, expr } = body?;
        let takes_void = takes_void(&expr, &keys, &variables, program);
        let (mut parameters, body) = instantiate(expr, &keys, &mut variables, program);
        if takes_void {
            parameters.push(variables.push(Binder::new(
                symbol!("void"),
                Shape::VOID,
                attributes.site,
            )));
        }
        let copy = program.define(
            name,
            attributes,
            Body { variables, expr: Expr::lambda(parameters, body) },
        );
        let constant =
            |key: &Key| if let Key::Global(id) = key { Some(Expr::Global(*id)) } else { None };
        let dictionaries = keys.iter().filter_map(constant).collect();
        let (parent, original) = (self.current, Some(function));
        let memory = &mut *self.globals.memory;
        memory.entries[copy].lineage =
            Some(Lineage { parent, original, dictionaries, weight, takes_void });
        memory.copies.insert((function, keys), copy);
        Some(copy)
    }

    /// Takes `size` from the whole program's budget for copies on functions and constructors.
    pub(super) fn spend_copies(&mut self, size: usize, site: Site) -> bool {
        let memory = &mut *self.globals.memory;
        let enough = memory.copied.saturating_add(size) <= memory.copy_limit;
        if enough {
            memory.copied += size;
        } else {
            let message = "the program has used up its budget for specialised copies".into();
            self.globals.remark(site, message, false);
        }
        enough
    }

    /// The copy for the known functions and constructors of this call, and its arguments.
    pub(super) fn specialise_global(
        &mut self,
        function: GlobalId,
        arguments: &mut Vec<Expr>,
        site: Site,
    ) -> Option<GlobalId> {
        let (mode, entry) = (self.globals.mode, self.globals.entry(function));
        let arity = self.arity(&Expr::Global(function));
        let attributes = self.globals.attributes(function);
        if !mode.functions
            || self.rehearsals > 0
            || arity == 0
            || arguments.len() < arity
            || attributes.kind != GlobalKind::Value
            || attributes.no_alloc
        {
            return None;
        }
        let recursive = entry.loop_breaker || entry.progress == Progress::Busy;
        let original = |global| self.globals.entry(global).lineage.as_ref()?.original;
        let within = self.current == function || original(self.current) == Some(function);
        let constructors = match (mode.constructors && recursive, within) {
            (false, _) => Constructors::None,
            (true, false) => Constructors::NotRecursive,
            (true, true) => Constructors::All,
        };
        let guidance = self.globals.guidance(function);
        (guidance.size <= LARGEST).then_some(())?;
        let mut keys = vec![];
        for (usage, argument) in guidance.parameters().iter().zip(&mut *arguments) {
            let calls = usage.leads_to_loop || recursive && usage.leads_to_call;
            if calls && !within && !usage.varies {
                self.lift_closed_functions(argument, &guidance, usage);
            }
            keys.push(self.key(argument, &guidance, usage, calls, constructors));
        }
        let keys = self.worthwhile(keys)?;
        let copy = match self.known_copy(function, &keys) {
            Some(copy) => copy,
            None => {
                // A copy of a copy counts against the first function that a program's own call made.
                let mut root = function;
                while let Some(lineage) = &self.globals.entry(root).lineage
                    && let Some(original) = lineage.original
                    && self.globals.entry(original).copies > 0
                    && lineage.weight == 0
                {
                    root = original;
                }
                let limit =
                    if keys.iter().any(Key::knows_code) { CONSTANT_COPIES } else { GLOBAL_COPIES };
                if self.globals.entry(root).copies >= limit {
                    let name = self.globals.program.globals[function].name;
                    self.globals.remark(
                        site,
                        format!("`{name}` already has {limit} specialised copies"),
                        false,
                    );
                    return None;
                }
                self.spend_copies(guidance.size, site).then_some(())?;
                self.globals.memory.entries[root].copies += 1;
                self.global_copy(function, keys.clone())?
            }
        };
        let void =
            self.globals.entry(copy).lineage.as_ref().is_some_and(|lineage| lineage.takes_void);
        self.spread(arguments, &keys, void);
        Some(copy)
    }

    fn worthwhile(&self, keys: Vec<Key>) -> Option<Vec<Key>> {
        let gains = keys.iter().any(|key| key.knows_code() || key.saves_allocation());
        let fits = keys.iter().map(Key::width).sum::<usize>() <= WIDEST;
        (gains && fits).then(|| without_trailing_any(keys))
    }

    /// Makes a global of each lambda in `argument` that is called and has no free variables.
    fn lift_closed_functions(&mut self, argument: &mut Expr, guidance: &Guidance, usage: &Usage) {
        match argument {
            Expr::Construct(constructor, fields, _) => {
                for (index, field) in fields.iter_mut().enumerate() {
                    if let Some(usage) = guidance.field(usage, *constructor, index) {
                        self.lift_closed_functions(field, guidance, usage);
                    }
                }
            }
            Expr::Lambda(parameters, _) if usage.leads_to_call => {
                let parameters = parameters.clone();
                if size_within(argument, LARGEST).is_some() && argument.free_variables().is_empty()
                {
                    parameters.iter().for_each(|&var| self.variables[var].one_shot = false);
                    let body = copy::extract(std::mem::take(argument), &self.variables);
                    let function = self.globals.define_part(
                        self.current,
                        symbol!("lambda"),
                        Inline::Default,
                        body,
                    );
                    self.globals.need(function);
                    *argument = Expr::Global(function);
                }
            }
            _ => {}
        }
    }

    /// `calls` tells whether it pays to know the functions in this argument.
    fn key(
        &self,
        argument: &Expr,
        guidance: &Guidance,
        usage: &Usage,
        calls: bool,
        constructors: Constructors,
    ) -> Key {
        let program = &*self.globals.program;
        let wants_code = calls && usage.leads_to_call;
        if let Expr::Global(global) = *argument {
            let value = self.value(argument);
            let known = self.arity(argument) > 0 || self.is_value(value) && !value.is_atom();
            return if wants_code && known { Key::Global(global) } else { Key::Any };
        }
        match self.value(argument) {
            Expr::Construct(constructor, fields, _) if usage.scrutinised || wants_code => {
                let field_key = |(index, field)| match guidance.field(usage, *constructor, index) {
                    Some(usage) => self.key(field, guidance, usage, calls, constructors),
                    None => Key::Any,
                };
                let key = Key::Constructor(
                    *constructor,
                    fields.iter().enumerate().map(field_key).collect(),
                );
                let data = program.constructors[*constructor].data;
                let is_recursive = || {
                    let constructors = program.data_types[data].constructors.iter();
                    constructors
                        .flat_map(|&c| &program.constructors[c].fields)
                        .any(|f| f.shape.data == Some(data))
                };
                // A copy builds the value again if it needs it whole, so it must not exist already.
                let saves = fields.is_empty() || !usage.escapes || !argument.is_atom();
                let allowed = match constructors {
                    Constructors::None => false,
                    Constructors::NotRecursive => !is_recursive(),
                    Constructors::All => true,
                };
                if key.knows_code() && (saves || !usage.varies) || saves && allowed {
                    key
                } else {
                    Key::Any
                }
            }
            value @ Expr::Apply(function, given, _)
                if wants_code && !usage.varies && !usage.escapes =>
            {
                match **function {
                    Expr::Global(id) if measure::is_partial_application(program, value) => {
                        Key::Partial(id, given.len())
                    }
                    _ => Key::Any,
                }
            }
            _ => Key::Any,
        }
    }

    /// Replaces the arguments of a call by those of the copy.
    fn spread(&mut self, arguments: &mut Vec<Expr>, keys: &[Key], void: bool) {
        let mut keys = keys.iter();
        for argument in std::mem::replace(arguments, Vec::from_iter(void.then_some(Expr::VOID))) {
            self.leaves(argument, keys.next().unwrap_or(&Key::Any), arguments);
        }
    }

    fn leaves(&mut self, argument: Expr, key: &Key, leaves: &mut Vec<Expr>) {
        let keys = match key {
            Key::Any => return leaves.push(argument),
            Key::Global(_) => return,
            Key::Constructor(_, keys) => keys,
            Key::Partial(_, count) => &vec![Key::Any; *count],
        };
        let operands = match argument {
            Expr::Construct(_, operands, _) | Expr::Apply(_, operands, _) => operands,
            atom => (0..keys.len()).map(|index| self.operand(&atom, index)).collect(),
        };
        operands.into_iter().zip(keys).for_each(|(operand, key)| self.leaves(operand, key, leaves));
    }

    /// Whether a local recursive group, as input, takes a parameter apart and builds values.
    pub(super) fn is_worth_specialising<'e>(
        &self,
        group: impl Iterator<Item = (Var, &'e Expr)>,
    ) -> bool {
        let globals = &*self.globals;
        if !globals.mode.constructors || self.rehearsals > 0 {
            return false;
        }
        let (mut unpacks, mut builds, mut members) = (false, false, vec![]);
        for (var, value) in group {
            let guidance =
                Guidance::of(value, Expr::Var(var), &globals.memory.entries, &globals.rules);
            if guidance.size == usize::MAX || !matches!(value, Expr::Lambda(..)) {
                return false;
            }
            unpacks |= guidance.parameters().iter().any(|usage| usage.scrutinised);
            members.push(value);
        }
        for value in members {
            value.walk(&mut |node| {
                builds |= matches!(node, Expr::Construct(_, fields, _) if !fields.is_empty());
            });
        }
        unpacks && builds
    }

    /// From here on, calls ask for copies. An original stays only if some call still needs it.
    pub(super) fn open_for_copies(&mut self, members: &[Var]) {
        for &var in members {
            let local = &mut self.locals[var];
            (local.specialisable, local.mentioned) = (true, false);
        }
    }

    /// The copy of a local function or join point for this call, and its arguments.
    pub(super) fn specialise_local(
        &mut self,
        function: Var,
        arguments: &mut Vec<Expr>,
        is_join: bool,
    ) -> Option<Var> {
        let program = &*self.globals.program;
        let parameters = self.locals[function].value.as_ref()?.split_lambda().0;
        let is_dictionary = |&var: &Var| program.is_dictionary(self.variables[var].shape);
        let (mut keys, mut limit) = (vec![], LOCAL_COPIES);
        if !is_join && self.globals.mode.dictionaries && parameters.iter().any(is_dictionary) {
            let key = |(var, argument)| {
                if is_dictionary(var) { self.dictionary_key(argument) } else { Key::Any }
            };
            keys = without_trailing_any(parameters.iter().zip(&*arguments).map(key).collect());
        }
        if keys.is_empty() {
            let open = self.locals[function].specialisable && self.rehearsals == 0;
            (open && arguments.len() >= parameters.len()).then_some(())?;
            let guidance = self.local_guidance(function)?;
            let key =
                |(usage, argument)| self.key(argument, &guidance, usage, true, Constructors::All);
            keys =
                self.worthwhile(guidance.parameters().iter().zip(&*arguments).map(key).collect())?;
            limit = limit.min(LOCAL_GROWTH / guidance.size.max(1));
        }
        let Binder { name, site, .. } = self.variables[function];
        let copies = self.copies.get(&function).map_or(&[][..], |copies| copies);
        let copy = match copies.iter().find(|(known, _)| *known == keys) {
            Some(&(_, copy)) => copy,
            None if copies.len() >= limit => {
                self.globals.remark(
                    site,
                    format!("`{name}` already has {limit} specialised copies"),
                    false,
                );
                return None;
            }
            None => {
                let size = measure::size(self.locals[function].value.as_ref()?);
                self.spend_fuel(size / 2).then_some(())?;
                let copy = self.fresh_like(function);
                self.copies.entry(function).or_default().push((keys.clone(), copy));
                copy
            }
        };
        let value = self.locals[function].value.as_ref()?;
        let void = !is_join && takes_void(value, &keys, &self.variables, self.globals.program);
        self.spread(arguments, &keys, void);
        Some(copy)
    }

    /// Makes the copy of `function` that follows the first `done`, if one was asked for.
    pub(super) fn next_copy(
        &mut self,
        function: Var,
        done: &mut usize,
        is_join: bool,
    ) -> Option<(Var, Expr)> {
        let (keys, copy) = self.copies.get(&function)?.get(*done)?.clone();
        *done += 1;
        self.unfinished = true;
        Some((copy, self.local_copy(function, &keys, is_join)))
    }

    pub(super) fn local_copy(&mut self, function: Var, keys: &[Key], is_join: bool) -> Expr {
        let program = &*self.globals.program;
        let original = self.locals[function].value.as_ref().unwrap_or(&Expr::Unreachable);
        let void = !is_join && takes_void(original, keys, &self.variables, program);
        let copy = copy::duplicate(original, &mut self.variables);
        let (mut parameters, mut body) = instantiate(copy, keys, &mut self.variables, program);
        if void {
            parameters.push(self.fresh_named(symbol!("void"), Shape::VOID, Site::UNKNOWN));
        }
        self.analyse(&mut body);
        let body = self.abstraction(&parameters, body, Continuation::new());
        if is_join {
            Expr::Lambda(parameters, Box::new(body))
        } else {
            Expr::lambda(parameters, body)
        }
    }
}

//! What a specialised copy takes for granted about its arguments: finding that out at a call, and
//! building it into the copy.

use lazuli_core::*;
use rustc_hash::FxHashMap;

use super::Simplifier;
use super::guidance::{Guidance, Usage};
use super::occurrence::as_join_point;
use crate::measure::{is_recursive, is_small_form};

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
    /// The function walks this value, and gets a copy for each node.
    Tree(Box<Key>),
}

impl Key {
    fn width(&self) -> usize {
        match self {
            Key::Any => 1,
            Key::Global(_) => 0,
            Key::Constructor(_, fields) => fields.iter().map(Key::width).sum(),
            Key::Partial(_, count) => *count,
            Key::Tree(key) => key.width(),
        }
    }

    pub fn is_tree(&self) -> bool {
        matches!(self, Key::Tree(_))
    }

    fn plain(&self) -> &Key {
        if let Key::Tree(key) = self { key } else { self }
    }

    pub fn knows_code(&self) -> bool {
        match self {
            Key::Any => false,
            Key::Global(_) | Key::Partial(..) | Key::Tree(_) => true,
            Key::Constructor(_, fields) => fields.iter().any(Key::knows_code),
        }
    }

    fn saves_allocation(&self) -> bool {
        matches!(self, Key::Constructor(_, fields) if !fields.is_empty())
    }
}

/// Which constructors a call may be specialised on.
#[derive(Clone, Copy, PartialEq)]
pub enum Constructors {
    None,
    /// Unrolling a loop over a list that happens to be written out gains nothing.
    NotRecursive,
    All,
}

/// Whether a copy with these keys would be left with no parameter to hold back its work. A constant
/// in its place would live longer than the results of the calls did.
pub fn takes_void(function: &Expr, keys: &[Key], variables: &Variables, program: &Program) -> bool {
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
pub fn instantiate(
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
                Key::Tree(key) => self.value(key, binder),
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
        match keys.get(index).map_or(&Key::Any, Key::plain) {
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

pub fn without_trailing_any(mut keys: Vec<Key>) -> Vec<Key> {
    while keys.pop_if(|key| *key == Key::Any).is_some() {}
    keys
}

impl Simplifier<'_, '_> {
    pub(super) fn dictionary_key(&self, output: &Expr) -> Key {
        match *output {
            Expr::Global(global) if self.globals.is_dictionary(global) => Key::Global(global),
            _ => Key::Any,
        }
    }

    pub(super) fn worthwhile(&mut self, keys: Vec<Key>, site: Site) -> Option<Vec<Key>> {
        keys.iter().any(|key| key.knows_code() || key.saves_allocation()).then_some(())?;
        if keys.iter().map(Key::width).sum::<usize>() > WIDEST {
            let message = format!("a specialised copy would have more than {WIDEST} parameters");
            self.globals.remark(site, message, false);
            return None;
        }
        Some(without_trailing_any(keys))
    }

    /// `calls` tells whether it pays to know the functions in this argument.
    pub(super) fn key(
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
            let known = known
                && (!usage.walked || self.has_few_nodes(argument))
                && (self.globals.mode.dictionaries || !self.globals.is_dictionary(global));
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
                // A copy builds the value again if it needs it whole, so it must not exist already.
                let saves = fields.is_empty() || !usage.escapes || !argument.is_atom();
                let allowed = match constructors {
                    _ if is_small_form(program, *constructor) => false,
                    Constructors::None => false,
                    Constructors::NotRecursive => {
                        !usage.descends && !usage.grows && !is_recursive(program, *constructor)
                    }
                    Constructors::All => !usage.grows,
                };
                if key.knows_code() && (saves || !usage.renewed) || saves && allowed {
                    key
                } else {
                    Key::Any
                }
            }
            value @ Expr::Global(_) if wants_code => self.partial_key(value),
            value if wants_code && !usage.renewed && !usage.stored => self.partial_key(value),
            _ => Key::Any,
        }
    }

    /// Replaces the arguments of a call by those of the copy.
    pub(super) fn spread(&mut self, arguments: &mut Vec<Expr>, keys: &[Key], void: bool) {
        let mut keys = keys.iter();
        for argument in std::mem::replace(arguments, Vec::from_iter(void.then_some(Expr::VOID))) {
            self.leaves(argument, keys.next().unwrap_or(&Key::Any), arguments);
        }
    }

    fn leaves(&mut self, argument: Expr, key: &Key, leaves: &mut Vec<Expr>) {
        let keys = match key {
            Key::Any => return leaves.push(argument),
            Key::Global(_) => return,
            Key::Tree(key) => return self.leaves(argument, key, leaves),
            Key::Constructor(_, keys) => keys,
            Key::Partial(_, count) => &vec![Key::Any; *count],
        };
        let operands = match argument {
            Expr::Construct(_, operands, _) | Expr::Apply(_, operands, _) => operands,
            atom => (0..keys.len()).map(|index| self.operand(&atom, index)).collect(),
        };
        operands.into_iter().zip(keys).for_each(|(operand, key)| self.leaves(operand, key, leaves));
    }
}

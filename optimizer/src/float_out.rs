//! Moves closed expressions to the top level, where they are built once.
//!
//! ```text
//!     f = \x -> case x of { A -> error "bad"; B -> Just "good" }
//!  => f = \x -> case x of { A -> f.1; B -> f.2 }      f.1 = error "bad"      f.2 = Just "good"
//! ```
//!
//! Only what has a bounded size moves: a value, a string literal, a number, or an error. A list that
//! moved would be kept for as long as the function is.

use cranelift_entity::SecondaryMap;
use lazuli_core::*;

use crate::measure::{is_bottom, is_partial_application};

/// Library functions that turn a literal into a `Text` or a `ByteString`, by module and name.
const PACKERS: [(&str, &str); 3] = [
    ("Data.ByteString.Internal.Type", "literal"),
    ("Data.Text.Internal.Type", "literal"),
    ("Data.Text.Internal.Type", "unpackCString#"),
];

/// Moves errors, which makes functions smaller to inline, and numbers and packed literals that take a
/// call to compute.
pub fn computations(program: &mut Program, diverges: impl Fn(GlobalId) -> Option<usize>) {
    float(program, &diverges, false);
}

/// Moves values and strings too. That would hide them from the other passes, so it comes late.
pub fn values(program: &mut Program, diverges: impl Fn(GlobalId) -> Option<usize>) {
    float(program, &diverges, true);
}

fn float(program: &mut Program, diverges: &dyn Fn(GlobalId) -> Option<usize>, values: bool) {
    let is_flat = |data: &DataType| {
        let mut fields = data.constructors.iter().flat_map(|&id| &program.constructors[id].fields);
        let is_number = data.constructors.iter().any(|&id| {
            matches!(program.constructors[id].fields[..], [field] if field.shape.rep != Rep::Unlifted)
        });
        is_number && fields.all(|field| field.shape.rep != Rep::Lifted)
    };
    let numbers: Vec<bool> = program.data_types.values().map(is_flat).collect();
    for id in program.globals.keys() {
        let Some(body) = &program.globals[id].body else { continue };
        // What a constant holds outside its lambdas is built once already.
        if diverges(id).is_some() || body.variables.is_empty() && !values {
            continue;
        }
        lazuli_core::activity::work_on(program.globals[id].name);
        let Body { mut variables, mut expr } = body.clone();
        let mut floater = Floater {
            program,
            variables: &mut variables,
            diverges,
            numbers: &numbers,
            values,
            born: SecondaryMap::new(),
            moved: SecondaryMap::new(),
            clock: 0,
            lambdas: 0,
            first: program.globals.len(),
            floated: vec![],
        };
        floater.visit(&mut expr);
        let floated = floater.floated;
        let Global { name, attributes, .. } = program.globals[id];
        if !floated.is_empty() {
            program.globals[id].body = Some(Body { variables, expr });
        }
        for (index, body) in floated.into_iter().enumerate() {
            let name =
                GlobalName::new(name.module, Symbol::new(&format!("{}..{index}", name.name)));
            program.define(
                name,
                Attributes { site: attributes.site, ..Attributes::default() },
                body,
            );
        }
    }
}

/// What a visit found out about an expression.
#[derive(Clone, Copy)]
struct Found {
    closed: bool,
    /// It is closed, and a value or a string all the way down.
    constant: bool,
    /// When the oldest variable that it uses was bound.
    oldest: u32,
}

struct Floater<'a> {
    program: &'a Program,
    variables: &'a mut Variables,
    diverges: &'a dyn Fn(GlobalId) -> Option<usize>,
    numbers: &'a [bool],
    values: bool,
    born: SecondaryMap<Var, u32>,
    moved: SecondaryMap<Var, Option<GlobalId>>,
    clock: u32,
    /// How many lambdas and loops enclose the current place.
    lambdas: usize,
    /// The index of the first new global, and the bodies of all.
    first: usize,
    floated: Vec<Body>,
}

impl Floater<'_> {
    fn visit(&mut self, expr: &mut Expr) -> Found {
        if let Expr::Var(var) = *expr {
            match self.moved[var] {
                Some(global) => *expr = Expr::Global(global),
                None => return Found { closed: false, constant: false, oldest: self.born[var] },
            }
        }
        if expr.is_atom() {
            return Found { closed: true, constant: true, oldest: u32::MAX };
        }
        self.clock += 1;
        let start = self.clock;
        expr.for_each_binder(|var| self.born[var] = start);
        let mut oldest = if let Expr::Jump(label, _) = expr { self.born[*label] } else { u32::MAX };
        if let Expr::Let(var, value, body) = expr {
            let found = self.visit(value);
            self.offer(value, found, self.variables[*var].shape, true);
            if let Expr::Global(global) = **value {
                self.moved[*var] = Some(global);
                *expr = std::mem::take(&mut **body);
                return self.visit(expr);
            }
            let rest = self.visit(body);
            oldest = found.oldest.min(rest.oldest);
            if oldest < start {
                self.offer(body, rest, Shape::LIFTED, false);
            }
            return Found { closed: oldest >= start, constant: false, oldest };
        }
        let repeats = usize::from(matches!(expr, Expr::Lambda(..) | Expr::JoinRec(..)));
        self.lambdas += repeats;
        let mut children = vec![];
        expr.for_each_child_mut(|child| children.push(self.visit(child)));
        oldest = children.iter().fold(oldest, |oldest, child| oldest.min(child.oldest));
        let closed = oldest >= start;
        let holds_constants = children.iter().all(|child| child.constant);
        let constant = closed
            && match &*expr {
                Expr::Lambda(..) => true,
                Expr::Construct(..) => holds_constants,
                _ => {
                    holds_constants
                        && (self.is_string(expr) || is_partial_application(self.program, expr))
                }
            };
        let moves_whole = closed && (constant && repeats == 0 || self.is_error(expr));
        if !moves_whole && children.iter().any(|child| child.closed) {
            let shapes = self.child_shapes(expr);
            let mut index = 0;
            expr.for_each_child_mut(|child| {
                let (shape, lazy) = shapes.get(index).copied().unwrap_or((Shape::LIFTED, false));
                self.offer(child, children[index], shape, lazy);
                index += 1;
            });
        }
        self.lambdas -= repeats;
        Found { closed, constant, oldest }
    }

    /// The shapes of the first children, as far as they are known, and whether each is suspended.
    fn child_shapes(&self, expr: &Expr) -> Vec<(Shape, bool)> {
        match expr {
            Expr::Case(case) => vec![(self.variables[case.binder].shape, false)],
            Expr::Construct(id, ..) => {
                self.program.constructors[*id].fields.iter().map(|f| (f.shape, true)).collect()
            }
            Expr::Apply(function, arguments, _) => {
                let mut shapes = vec![(Shape::LIFTED, true); 1 + arguments.len()];
                if let Expr::Global(global) = **function
                    && let Some(body) =
                        self.program.globals.get(global).and_then(|g| g.body.as_ref())
                {
                    let parameters = body.expr.split_lambda().0;
                    shapes[1..]
                        .iter_mut()
                        .zip(parameters)
                        .for_each(|(shape, &v)| shape.0 = body[v].shape);
                }
                shapes
            }
            Expr::Jump(_, operands) | Expr::Values(operands) | Expr::Primitive(_, operands, _) => {
                vec![(Shape::LIFTED, true); operands.len()]
            }
            _ => vec![],
        }
    }

    /// The function, if `expr` applies one to a string literal alone.
    fn applied_to_literal(&self, expr: &Expr) -> Option<GlobalName> {
        let Expr::Apply(function, arguments, _) = expr else { return None };
        match (&**function, &arguments[..]) {
            (Expr::Global(id), [Expr::Literal(Literal::Bytes(_))]) => {
                self.program.globals.get(*id).map(|global| global.name)
            }
            _ => None,
        }
    }

    fn is_string(&self, expr: &Expr) -> bool {
        self.applied_to_literal(expr).is_some_and(|name| name.module == symbol!("GHC.CString"))
    }

    fn is_packed_literal(&self, expr: &Expr) -> bool {
        self.applied_to_literal(expr)
            .is_some_and(|name| PACKERS.contains(&(name.module.as_str(), name.name.as_str())))
    }

    fn is_error(&self, expr: &Expr) -> bool {
        let call = match expr {
            Expr::Case(case) if case.alternatives.is_empty() => &case.scrutinee,
            _ => expr,
        };
        matches!(call, Expr::Apply(..) | Expr::Primitive(..))
            && is_bottom(call, self.variables, &self.diverges)
    }

    /// Moves `expr` if that pays.
    fn offer(&mut self, expr: &mut Expr, found: Found, shape: Shape, lazy: bool) {
        if !found.closed || expr.is_atom() || self.lambdas == 0 {
            return;
        }
        let is_number = shape.data.is_some_and(|data| self.numbers[data.as_u32() as usize]);
        let pays = match &*expr {
            Expr::Construct(id, ..) if self.program.constructors[*id].boxing != Boxing::Heap => {
                false
            }
            _ if found.constant => self.values,
            Expr::Apply(..) => is_number || self.is_packed_literal(expr) || self.is_error(expr),
            Expr::Case(_) => is_number && lazy || self.is_error(expr),
            _ => self.is_error(expr),
        };
        if pays {
            expr.split_lambda().0.iter().for_each(|&var| self.variables[var].one_shot = false);
            let global = GlobalId::from_u32((self.first + self.floated.len()) as u32);
            self.floated
                .push(copy::extract(std::mem::replace(expr, Expr::Global(global)), self.variables));
        }
    }
}

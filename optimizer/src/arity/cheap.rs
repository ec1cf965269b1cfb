//! Expands a function whose work before its next lambda is bounded by a constant.
//!
//! ```text
//!     f = \x -> case x of { A -> \s -> e; B -> g 1 }       (g takes two arguments)
//!  => f = \x s -> case x of { A -> e; B -> g 1 s }
//! ```
//!
//! Evaluating a variable is cheap, because its thunk is shared. A recursive call on the way to the
//! lambda is not, since it may be a search that a partial application shares. One that is only made
//! under the lambda is cheap if the whole function is, so the analysis starts from that hope.

use cranelift_entity::SecondaryMap;
use lazuli_core::{
    Body, Case, Effect, Expr, GlobalId, GlobalKind, Primitive, Program, Rep, Var, Variables,
};

use super::expand::expand;
use crate::call_graph::CallGraph;
use crate::measure::is_total;

/// No function is given more parameters than this.
pub(super) const MAX_ARITY: usize = 24;

/// What evaluating an expression costs, and what it gives.
#[derive(Clone, Debug, Default, PartialEq)]
struct Arity {
    expensive: bool,
    /// The arguments that it takes before it does real work. An expensive expression takes none.
    parameters: Vec<Rep>,
    /// Given those arguments, it never returns.
    diverges: bool,
    /// It evaluates something before it is a function, so `seq` on it may fail.
    forces: bool,
    /// It makes a recursive call before it is a function.
    recurses: bool,
}

impl Arity {
    fn expensive() -> Arity {
        Arity { expensive: true, ..Arity::default() }
    }

    fn bottom() -> Arity {
        Arity { diverges: true, ..Arity::default() }
    }

    fn is_bottom(&self) -> bool {
        self.diverges && self.parameters.is_empty()
    }

    /// One of two branches.
    fn either(self, other: Arity) -> Arity {
        if self.expensive || other.expensive {
            return Arity::expensive();
        }
        let (forces, recurses) = (self.forces || other.forces, self.recurses || other.recurses);
        let (short, mut long) = match self.parameters.len() <= other.parameters.len() {
            true => (self, other),
            false => (other, self),
        };
        let common = short.parameters.iter().zip(&long.parameters).take_while(|(a, b)| a == b);
        let common = common.count();
        let yields = |arity: &Arity| arity.diverges && common == arity.parameters.len();
        if yields(&long) {
            long.diverges = short.diverges;
        } else if !yields(&short) {
            long.parameters.truncate(common);
            long.diverges = false;
        }
        Arity { forces, recurses, ..long }
    }

    /// This expression with some work in front of it.
    fn after(self, expensive: bool) -> Arity {
        if expensive && !self.is_bottom() { Arity::expensive() } else { self }
    }
}

/// What a name stands for.
#[derive(Clone, Debug, Default, PartialEq)]
struct Signature {
    parameters: Vec<Rep>,
    diverges: bool,
    forces: bool,
    /// How many of the parameters its lambda has already.
    manifest: usize,
}

impl Signature {
    fn new(arity: Arity, manifest: usize) -> Signature {
        let Arity { parameters, diverges, .. } = arity;
        Signature { parameters, diverges, forces: arity.forces || arity.expensive, manifest }
    }

    /// The best that a recursive binding could be. A thunk may be a cycle, so it gets no credit.
    fn hope(expr: &Expr, variables: &Variables) -> Signature {
        let parameters = reps(expr.split_lambda().0, variables);
        let manifest = parameters.len();
        Signature { parameters, diverges: manifest > 0, forces: manifest == 0, manifest }
    }

    fn arity(&self) -> Arity {
        let Signature { diverges, forces, .. } = *self;
        Arity { parameters: self.parameters.clone(), diverges, forces, ..Arity::default() }
    }

    /// Gives up as much of the hope as `found` demands, and says whether that was any.
    fn weaken(&mut self, found: Arity) -> bool {
        let weaker = Signature::new(self.arity().either(found), self.manifest);
        std::mem::replace(self, weaker) != *self
    }
}

fn reps(parameters: &[Var], variables: &Variables) -> Vec<Rep> {
    parameters.iter().map(|&var| variables[var].shape.rep).collect()
}

pub fn run(program: &mut Program) {
    let graph = CallGraph::new(program);
    let mut globals = SecondaryMap::<GlobalId, Signature>::new();
    let mut kinds = SecondaryMap::<GlobalId, GlobalKind>::new();
    for (id, body) in program.definitions() {
        globals[id] = Signature::hope(&body.expr, &body.variables);
        kinds[id] = program.globals[id].attributes.kind;
    }
    let mut analyse = |globals: &SecondaryMap<GlobalId, Signature>, id, rewrite| {
        lazuli_core::activity::work_on(program.globals[id].name);
        let Body { variables, expr } = program.globals[id].body.as_mut()?;
        let mut analysis = Analysis {
            graph: &graph,
            globals,
            kinds: &kinds,
            current: id,
            variables,
            locals: SecondaryMap::new(),
            open: SecondaryMap::new(),
            labels: SecondaryMap::new(),
            refinements: 0,
            changed: false,
            rewrite: false,
        };
        let mut arity = analysis.binding(expr);
        while std::mem::take(&mut analysis.changed) {
            arity = analysis.binding(expr);
        }
        analysis.rewrite = rewrite;
        Some(if rewrite { analysis.binding(expr) } else { arity })
    };
    let mut recursive = vec![];
    graph.solve(|id| {
        let Some(found) = analyse(&globals, id, !graph.is_recursive(id)) else { return false };
        if graph.is_recursive(id) {
            recursive.push(id);
            return globals[id].weaken(found);
        }
        globals[id] = Signature::new(found, globals[id].manifest);
        false
    });
    recursive.sort_unstable();
    recursive.dedup();
    for id in recursive {
        analyse(&globals, id, true);
    }
}

struct Analysis<'a> {
    graph: &'a CallGraph,
    globals: &'a SecondaryMap<GlobalId, Signature>,
    kinds: &'a SecondaryMap<GlobalId, GlobalKind>,
    current: GlobalId,
    variables: &'a mut Variables,
    locals: SecondaryMap<Var, Option<Signature>>,
    /// The variables whose mention runs a recursive call: the members of the groups around the
    /// current expression, and thunks that call them.
    open: SecondaryMap<Var, bool>,
    /// For a join point that is not recursive: its body, and whether a refinement ends it.
    labels: SecondaryMap<Var, Option<(Arity, bool)>>,
    /// How many refinement marks have been met in tail position.
    refinements: usize,
    changed: bool,
    rewrite: bool,
}

impl Analysis<'_> {
    /// The right-hand side of a binding. A thunk is only expanded if it is a function already in
    /// all but form.
    fn binding(&mut self, expr: &mut Expr) -> Arity {
        let arity = self.operand(expr);
        let thunk = !expr.is_atom() && !matches!(expr, Expr::Lambda(..));
        if self.rewrite && thunk && !arity.forces && !arity.recurses {
            expand(expr, &arity.parameters, self.variables);
        }
        arity
    }

    fn operand(&mut self, expr: &mut Expr) -> Arity {
        let refinements = self.refinements;
        let arity = self.expr(expr);
        self.refinements = refinements;
        arity
    }

    /// Whether making these arguments again would repeat real work.
    fn arguments(&mut self, arguments: &mut [Expr]) -> bool {
        let mut expensive = false;
        for argument in arguments {
            expensive |= self.operand(argument).expensive;
        }
        expensive
    }

    fn expr(&mut self, expr: &mut Expr) -> Arity {
        match expr {
            Expr::Var(_) | Expr::Global(_) => self.call(expr, 0),
            Expr::Literal(_) => Arity::default(),
            Expr::Unreachable => Arity::bottom(),
            Expr::Construct(_, arguments, _) | Expr::Values(arguments) => {
                Arity::default().after(self.arguments(arguments))
            }
            Expr::Primitive(primitive, arguments, _) => {
                let row = primitive.row();
                let expensive = self.arguments(arguments);
                match row.effect {
                    Effect::Diverges => Arity { forces: true, ..Arity::bottom() },
                    Effect::Pure | Effect::Guarded if is_constant_time(*primitive) => {
                        Arity::default().after(expensive)
                    }
                    _ => Arity::expensive(),
                }
            }
            Expr::Foreign(_, arguments, _) => {
                self.arguments(arguments);
                Arity::expensive()
            }
            Expr::Apply(function, arguments, _) => {
                let expensive = self.arguments(arguments);
                self.call(function, arguments.len()).after(expensive)
            }
            Expr::Lambda(parameters, body) => {
                let mut all = reps(parameters, self.variables);
                let inner = self.operand(body);
                let stops = inner.recurses || all.len() + inner.parameters.len() > MAX_ARITY;
                let diverges = if stops { inner.is_bottom() } else { inner.diverges };
                if !stops && !inner.parameters.is_empty() {
                    all.extend(&inner.parameters);
                    if self.rewrite {
                        expand(expr, &inner.parameters, self.variables);
                    }
                }
                Arity { parameters: all, diverges, ..Arity::default() }
            }
            Expr::Let(var, value, body) => {
                let manifest = value.split_lambda().0.len();
                let arity = self.binding(value);
                let expensive = arity.expensive;
                self.open[*var] = arity.recurses;
                self.locals[*var] = Some(Signature::new(arity, manifest));
                self.expr(body).after(expensive)
            }
            Expr::LetRec(bindings, body) => {
                let expensive = self.group(bindings);
                self.expr(body).after(expensive)
            }
            Expr::Join(point, body) => {
                let marks = self.refinements;
                self.labels[point.label] =
                    Some((self.expr(&mut point.body), self.refinements > marks));
                self.expr(body)
            }
            Expr::JoinRec(points, body) => {
                for point in points {
                    self.expr(&mut point.body);
                }
                self.expr(body);
                Arity::expensive()
            }
            Expr::Jump(label, arguments) => {
                let expensive = self.arguments(arguments);
                let Some((arity, refined)) = &self.labels[*label] else {
                    return Arity::expensive();
                };
                self.refinements += usize::from(*refined);
                arity.clone().after(expensive)
            }
            Expr::Case(case) => self.case(case),
            Expr::Refined(body) => {
                self.refinements += 1;
                self.expr(body)
            }
        }
    }

    fn group(&mut self, bindings: &mut [(Var, Expr)]) -> bool {
        for (var, value) in bindings.iter() {
            self.locals[*var].get_or_insert_with(|| Signature::hope(value, self.variables));
            self.open[*var] = true;
        }
        let mut expensive = false;
        for (var, value) in bindings.iter_mut() {
            let found = self.binding(value);
            expensive |= found.expensive;
            self.changed |= self.locals[*var].as_mut().is_some_and(|hope| hope.weaken(found));
        }
        bindings.iter().for_each(|(var, _)| self.open[*var] = false);
        expensive
    }

    fn call(&mut self, function: &mut Expr, count: usize) -> Arity {
        let (mut arity, manifest, open) = match function {
            Expr::Global(id)
                if matches!(self.kinds[*id], GlobalKind::Selector(_)) && count == 1 =>
            {
                return Arity::default();
            }
            Expr::Global(id) => {
                let signature = &self.globals[*id];
                (signature.arity(), signature.manifest, self.graph.same_group(*id, self.current))
            }
            Expr::Var(var) => match &self.locals[*var] {
                Some(signature) => (signature.arity(), signature.manifest, self.open[*var]),
                None => (Arity { forces: true, ..Arity::default() }, 0, false),
            },
            _ => (self.operand(function), 0, false),
        };
        let runs = count >= manifest;
        arity.recurses |= open && runs;
        arity.forces |= runs && count > 0;
        if count == 0 || count < arity.parameters.len() {
            arity.parameters.drain(..count);
            arity
        } else if arity.diverges {
            Arity { parameters: vec![], ..arity }
        } else {
            Arity::expensive()
        }
    }

    fn case(&mut self, case: &mut Case) -> Arity {
        let scrutinee = self.operand(&mut case.scrutinee);
        let marks = self.refinements;
        let branches = case.alternatives.iter_mut().map(|branch| self.expr(&mut branch.body));
        let branches = branches.collect();
        let mut arity = self.branches(branches, marks).after(scrutinee.expensive);
        // An effect, or a loop that ends in one, is not bottom.
        if scrutinee.expensive && has_token(&case.scrutinee, self.variables) {
            arity = Arity::expensive();
        }
        arity.forces |= match &case.scrutinee {
            Expr::Primitive(primitive, operands, _) => !is_total(*primitive, operands),
            other => other.argument_rep(self.variables) == Rep::Lifted,
        };
        arity.recurses |= scrutinee.recurses;
        arity
    }

    /// Under a refinement, the type of one branch says nothing about a branch that diverges.
    fn branches(&self, branches: Vec<Arity>, marks: usize) -> Arity {
        let refined = self.refinements > marks;
        let shortest = branches.iter().map(|branch| branch.parameters.len()).min();
        let mut arity = branches.into_iter().fold(Arity::bottom(), Arity::either);
        if let Some(shortest) = shortest.filter(|&n| refined && n < arity.parameters.len()) {
            arity.parameters.truncate(shortest);
            arity.diverges = false;
        }
        arity
    }
}

fn is_constant_time(primitive: Primitive) -> bool {
    !matches!(primitive, Primitive::RunWorld | Primitive::NewToken | Primitive::CompareBytes)
}

/// Whether an expensive scrutinee may have an effect.
fn has_token(scrutinee: &Expr, variables: &Variables) -> bool {
    match scrutinee {
        Expr::Apply(_, arguments, _) => {
            arguments.iter().any(|argument| argument.argument_rep(variables) == Rep::Void)
        }
        _ => true,
    }
}

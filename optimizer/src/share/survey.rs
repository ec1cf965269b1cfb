//! What each expression of a body depends on, and what kind of work it does.

use std::ops::BitOrAssign;

use cranelift_entity::SecondaryMap;
use lazuli_core::{Boxing, Expr, GlobalId, Primitive, Program, Var, symbol};

use crate::call_graph::CallGraph;
use crate::measure::{arity, is_recursive};

/// An expression with more free variables than this is taken to depend on everything.
const MAX_FREE: usize = 10;

/// What evaluating an expression in full may do.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Work {
    pub loops: bool,
    pub builds: bool,
    /// It builds a list, a tree or an array, which no unboxing could save.
    pub builds_structure: bool,
    /// It uses `unsafePerformIO`, so its author may be counting how often it runs.
    pub is_impure: bool,
}

impl BitOrAssign for Work {
    fn bitor_assign(&mut self, other: Work) {
        self.loops |= other.loops;
        self.builds |= other.builds;
        self.builds_structure |= other.builds_structure;
        self.is_impure |= other.is_impure;
    }
}

/// The work of calling each global function. An error path does not count.
pub struct Calls(SecondaryMap<GlobalId, Work>);

impl Calls {
    pub fn new(program: &Program, diverges: &dyn Fn(GlobalId) -> Option<usize>) -> Calls {
        let (graph, mut calls) = (CallGraph::new(program), Calls(SecondaryMap::new()));
        graph.solve(|id| {
            let global = &program.globals[id];
            let is_function = arity(program, &Expr::Global(id)) > 0 && diverges(id).is_none();
            let Some(body) = global.body.as_ref().filter(|_| is_function) else { return false };
            let mut work = Work {
                loops: graph.is_recursive(id),
                is_impure: global.name.module == symbol!("GHC.IO.Unsafe"),
                ..Work::default()
            };
            body.expr.walk(&mut |expr| work |= calls.own_work(program, expr));
            std::mem::replace(&mut calls.0[id], work) != work
        });
        calls
    }

    pub fn of(&self, function: GlobalId) -> Work {
        self.0[function]
    }

    /// The work of a node, without that of its children.
    fn own_work(&self, program: &Program, expr: &Expr) -> Work {
        match expr {
            Expr::Global(id) => self.of(*id),
            Expr::LetRec(..) | Expr::JoinRec(..) => Work { loops: true, ..Work::default() },
            Expr::Construct(id, fields, _) => {
                let builds = !fields.is_empty() && program.constructors[*id].boxing == Boxing::Heap;
                Work {
                    builds,
                    builds_structure: builds && is_recursive(program, *id),
                    ..Work::default()
                }
            }
            Expr::Primitive(
                Primitive::NewArray | Primitive::NewBytes | Primitive::NewPinnedBytes,
                ..,
            ) => Work { builds: true, builds_structure: true, ..Work::default() },
            _ => Work::default(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Node {
    /// The number of the first node after all that this one holds.
    pub end: usize,
    /// Its free variables and labels, unless there are too many.
    pub free: Option<Vec<Var>>,
    pub work: Work,
}

/// The nodes of a body, numbered in the order of [`Expr::walk`].
#[derive(Default)]
pub struct Survey {
    pub nodes: Vec<Node>,
    /// The node that binds each variable.
    pub binding: SecondaryMap<Var, usize>,
    /// The work of calling each local function.
    functions: SecondaryMap<Var, Work>,
}

impl Survey {
    pub fn new(program: &Program, calls: &Calls, expr: &Expr) -> Survey {
        let mut survey = Survey::default();
        survey.visit(program, calls, expr);
        survey
    }

    /// Gives the earliest node that binds a variable of `expr`.
    fn visit(&mut self, program: &Program, calls: &Calls, expr: &Expr) -> usize {
        let number = self.nodes.len();
        self.nodes.push(Node::default());
        expr.for_each_binder(|var| self.binding[var] = number);
        let (mut free, mut work) = (Some(vec![]), calls.own_work(program, expr));
        let mut earliest = usize::MAX;
        if let Expr::Var(var) | Expr::Jump(var, _) = *expr {
            (free, earliest) = (Some(vec![var]), self.binding[var]);
            work |= self.functions[var];
        }
        let mut named = match expr {
            Expr::Let(var, ..) => vec![*var],
            Expr::LetRec(bindings, _) => bindings.iter().rev().map(|(var, _)| *var).collect(),
            _ => vec![],
        };
        expr.for_each_child(|child| {
            let at = self.nodes.len();
            earliest = earliest.min(self.visit(program, calls, child));
            let found = &self.nodes[at];
            work |= found.work;
            if let (Some(var), Expr::Lambda(..)) = (named.pop(), child) {
                self.functions[var] = work;
            }
            free = free.take().zip(found.free.as_ref()).and_then(|(mut all, more)| {
                for &var in more {
                    if self.binding[var] != number && !all.contains(&var) {
                        all.push(var);
                    }
                }
                (all.len() <= MAX_FREE).then_some(all)
            });
        });
        let free = if earliest >= number { Some(vec![]) } else { free };
        self.nodes[number] = Node { end: self.nodes.len(), free, work };
        earliest
    }
}

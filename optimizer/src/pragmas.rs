//! Warns of each call of an `INLINE` binding that is still there, with the reason.
//!
//! It runs when inlining is over, and before worker/wrapper marks its wrappers `INLINE`.

use cranelift_entity::SecondaryMap;
use lazuli_core::*;

use crate::Remark;
use crate::call_graph::CallGraph;

/// A global or a local with the pragma.
struct Marked<'a> {
    name: Symbol,
    site: Site,
    when: Activation,
    value: &'a Expr,
    recursive: bool,
}

impl Marked<'_> {
    /// The warning for a call with so many arguments. A partial application is no call yet.
    fn warning(&self, arguments: usize, call: Site) -> Option<Remark> {
        let arity = self.value.split_lambda().0.len();
        let (site, reason) = match self {
            _ if arguments < arity => return None,
            Marked { recursive: true, .. } => {
                (self.site, "it is recursive, so its calls are only specialised")
            }
            _ if !self.when.is_active(0) => (call, "this call only showed after its last phase"),
            _ if arity == 0 => (self.site, "it takes work to compute, which a copy would repeat"),
            _ => (call, "this call is past the limit of growth"),
        };
        let message = format!("`{}` is marked INLINE, but {reason}", self.name);
        Some(Remark { site, message, warning: true })
    }
}

pub fn check(program: &Program) -> Vec<Remark> {
    let graph = CallGraph::new(program);
    let global = |id: GlobalId| {
        let Global { name, attributes, body } = &program.globals[id];
        let Attributes { inline: Inline::Always(when), site, .. } = *attributes else {
            return None;
        };
        let (value, recursive) = (&body.as_ref()?.expr, graph.is_recursive(id));
        Some(Marked { name: name.name, site, when, value, recursive })
    };
    let mut remarks = vec![];
    for (_, body) in program.definitions() {
        let mut bound = SecondaryMap::<Var, Option<(&Expr, bool)>>::new();
        let is_marked = |var: Var| matches!(body[var].inline, Inline::Always(_));
        body.expr.walk(&mut |expr| match expr {
            Expr::Let(var, value, _) if is_marked(*var) => bound[*var] = Some((value, false)),
            Expr::LetRec(bindings, _) => {
                let marked = bindings.iter().filter(|(var, _)| is_marked(*var));
                marked.for_each(|(var, value)| bound[*var] = Some((value, true)));
            }
            Expr::Apply(function, arguments, call) => {
                let marked = match **function {
                    Expr::Global(id) => global(id),
                    Expr::Var(var) => match (body[var], bound[var]) {
                        (
                            Binder { name, site, inline: Inline::Always(when), .. },
                            Some((value, recursive)),
                        ) => Some(Marked { name, site, when, value, recursive }),
                        _ => None,
                    },
                    _ => None,
                };
                remarks.extend(marked.and_then(|marked| marked.warning(arguments.len(), *call)));
            }
            _ => {}
        });
    }
    remarks
}

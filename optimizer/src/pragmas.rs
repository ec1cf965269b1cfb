//! Warns of each call of an `INLINE` binding that is still there, with the reason.
//!
//! [`check`] runs when inlining is over, and before worker/wrapper marks its wrappers `INLINE`. By then a
//! recursive function may have become a local loop of its caller, so [`check_recursion`] comes first.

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
            Marked { recursive: true, .. } => (self.site, RECURSIVE),
            _ if !self.when.is_active(0) => (call, "this call only showed after its last phase"),
            _ if arity == 0 => (self.site, "it takes work to compute, which a copy would repeat"),
            _ => (call, "this call is past the limit of growth"),
        };
        Some(warning(self.name, site, reason))
    }
}

const RECURSIVE: &str = "it is recursive, so its calls are only specialised";

fn warning(name: Symbol, site: Site, reason: &str) -> Remark {
    Remark { site, message: format!("`{name}` is marked INLINE, but {reason}"), warning: true }
}

/// The warnings for the globals that mention themselves.
pub fn check_recursion(program: &Program) -> Vec<Remark> {
    let recursive = |(id, body): (GlobalId, &Body)| {
        let Global { name, attributes, .. } = &program.globals[id];
        matches!(attributes.inline, Inline::Always(_)).then_some(())?;
        let mut mentions_itself = false;
        body.expr.for_each_global(|mentioned| mentions_itself |= mentioned == id);
        mentions_itself.then(|| warning(name.name, attributes.site, RECURSIVE))
    };
    program.definitions().filter_map(recursive).collect()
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

//! Finds the line of a function that makes it lazy in a parameter.
//!
//! It reads Core as the desugarer left it, which still has the shape of the source. It only looks for
//! words to give to what the optimiser has decided, so it may find none.

use lazuli_core::{Expr, JoinPoint, Program, Site, Var};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::costs::source::{Place, UserCode};

/// What one path through a function does with a parameter, and the site where it ends.
#[derive(Clone, Copy)]
pub enum Neglect {
    Ignores(Site),
    Stores(Site),
}

pub struct Laziness<'p> {
    program: &'p Program,
    /// Each parameter that the user wrote, with the body of its function.
    parameters: FxHashMap<Place, (Var, &'p Expr)>,
    known: FxHashMap<Place, Option<Neglect>>,
}

impl<'p> Laziness<'p> {
    pub fn new(program: &'p Program, user: &UserCode) -> Laziness<'p> {
        let mut parameters = FxHashMap::default();
        for (_, body) in program.definitions() {
            body.expr.walk(&mut |expr| {
                let (vars, inside) = expr.split_lambda();
                for &var in vars {
                    let place = user.written(&program.sites, body[var].site);
                    parameters.extend(place.map(|place| (place, (var, inside))));
                }
            });
        }
        Laziness { program, parameters, known: FxHashMap::default() }
    }

    pub fn is_parameter(&self, place: Place) -> bool {
        self.parameters.contains_key(&place)
    }

    /// A path that does not evaluate the parameter written at `place`.
    pub fn neglect(&mut self, place: Place) -> Option<Neglect> {
        let &(var, body) = self.parameters.get(&place)?;
        *self.known.entry(place).or_insert_with(|| {
            let users = FxHashSet::from_iter([var]);
            Search { program: self.program, users, labels: FxHashMap::default() }.path(body)
        })
    }
}

struct Search<'p> {
    program: &'p Program,
    /// The parameter, and the variables that are defined in terms of it.
    users: FxHashSet<Var>,
    /// The join points that have not been followed yet.
    labels: FxHashMap<Var, &'p JoinPoint>,
}

impl<'p> Search<'p> {
    fn mentions(&self, expr: &Expr) -> bool {
        let mut found = false;
        expr.walk(&mut |part| found |= matches!(part, Expr::Var(var) if self.users.contains(var)));
        found
    }

    fn path(&mut self, expr: &'p Expr) -> Option<Neglect> {
        match expr {
            Expr::Case(case) if self.mentions(&case.scrutinee) => None,
            Expr::Case(case) => case.alternatives.iter().find_map(|each| self.path(&each.body)),
            Expr::Let(var, value, body) => {
                if self.mentions(value) {
                    self.users.insert(*var);
                }
                self.path(body)
            }
            Expr::LetRec(bindings, body) => {
                if bindings.iter().any(|(_, value)| self.mentions(value)) {
                    self.users.extend(bindings.iter().map(|(var, _)| var));
                }
                self.path(body)
            }
            Expr::Join(point, body) => {
                self.labels.insert(point.label, point);
                self.path(body)
            }
            Expr::Jump(label, _) => self.labels.remove(label).and_then(|to| self.path(&to.body)),
            Expr::Refined(body) => self.path(body),
            Expr::Construct(.., site) if self.mentions(expr) => Some(Neglect::Stores(*site)),
            Expr::Construct(.., site) => Some(Neglect::Ignores(*site)),
            Expr::Apply(function, _, site) => {
                let name = match **function {
                    Expr::Global(id) => self.program.globals[id].name.name.as_str(),
                    _ => "",
                };
                let fails =
                    name.starts_with("error") || name.ends_with("Error") || name == "undefined";
                match self.mentions(expr) {
                    true => matches!(name, "return" | "pure").then_some(Neglect::Stores(*site)),
                    false => (!fails).then_some(Neglect::Ignores(*site)),
                }
            }
            Expr::Var(_) | Expr::Global(_) if !self.mentions(expr) => {
                Some(Neglect::Ignores(Site::UNKNOWN))
            }
            _ => None,
        }
    }
}

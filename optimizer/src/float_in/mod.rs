//! Moves each `let` into the branch that needs it, so that the other branches don't allocate.
//!
//! ```text
//!     let x = e in case c of { A -> f x x; B -> 0 }
//!  => case c of { A -> let x = e in f x x; B -> 0 }
//! ```
//!
//! A binding goes to the innermost region that holds all of its uses. It never enters a lambda or a
//! loop, where it would be built many times. Then [`paths`] copies those that several branches need.

mod paths;

use cranelift_entity::SecondaryMap;
use lazuli_core::*;

pub fn run(program: &mut Program) {
    float(program, true);
}

/// Before demand analysis, a thunk that several paths need may yet turn out to be strict. So none
/// becomes a function, which would hide what it builds.
pub fn before_demand(program: &mut Program) {
    float(program, false);
}

fn float(program: &mut Program, may_abstract: bool) {
    for body in program.globals.values_mut().filter_map(|global| global.body.as_mut()) {
        let mut sinker = Sinker {
            variables: &body.variables,
            regions: vec![Region { parent: 0, jump: 0, depth: 0, bindings: vec![] }],
            first_region: SecondaryMap::new(),
            level: SecondaryMap::new(),
            target: SecondaryMap::new(),
            barriers: vec![],
            moved: false,
        };
        sinker.lift(&mut body.expr, 0);
        if sinker.moved {
            sinker.lower(&mut body.expr);
        }
        paths::run(&mut body.expr, &mut body.variables, may_abstract);
    }
}

/// A scrutinee, an alternative, the body of a join point, or a thunk.
struct Region {
    parent: usize,
    /// An ancestor, chosen so that any other is reached in a logarithmic number of steps.
    jump: usize,
    depth: usize,
    /// What has moved here, innermost first, each with its body missing.
    bindings: Vec<Expr>,
}

struct Sinker<'a> {
    variables: &'a Variables,
    regions: Vec<Region>,
    /// For a case binder, a label or a thunk: the first of its regions, or 0.
    first_region: SecondaryMap<Var, usize>,
    /// For a variable of a `let`: how many barriers are around it.
    level: SecondaryMap<Var, Option<usize>>,
    /// The innermost region that holds its uses so far.
    target: SecondaryMap<Var, Option<usize>>,
    /// The region that holds each enclosing lambda or loop.
    barriers: Vec<usize>,
    moved: bool,
}

impl Sinker<'_> {
    fn add_regions(&mut self, owner: Var, parent: usize, count: usize) -> usize {
        let first = self.regions.len();
        self.first_region[owner] = first;
        let up = &self.regions[parent];
        let above = &self.regions[up.jump];
        let even = up.depth - above.depth == above.depth - self.regions[above.jump].depth;
        let (jump, depth) = (if even { above.jump } else { parent }, up.depth + 1);
        self.regions.extend((0..count).map(|_| Region { parent, jump, depth, bindings: vec![] }));
        first
    }

    fn common_ancestor(&self, mut left: usize, mut right: usize) -> usize {
        while left != right {
            if self.regions[left].depth < self.regions[right].depth {
                std::mem::swap(&mut left, &mut right);
            }
            let (deep, other) = (&self.regions[left], &self.regions[right]);
            (left, right) = if deep.depth > other.depth {
                (
                    if self.regions[deep.jump].depth >= other.depth {
                        deep.jump
                    } else {
                        deep.parent
                    },
                    right,
                )
            } else if deep.jump != other.jump {
                (deep.jump, other.jump)
            } else {
                (deep.parent, other.parent)
            };
        }
        left
    }

    fn merge(&self, known: Option<usize>, region: usize) -> usize {
        known.map_or(region, |known| self.common_ancestor(known, region))
    }

    fn behind_barrier(&mut self, expr: &mut Expr, region: usize) {
        self.barriers.push(region);
        self.lift(expr, region);
        self.barriers.pop();
    }

    /// Takes out the bindings that can move, and hands them to their regions.
    fn lift(&mut self, expr: &mut Expr, region: usize) {
        match expr {
            Expr::Var(var) => {
                if let Some(level) = self.level[*var] {
                    let region = self.barriers.get(level).copied().unwrap_or(region);
                    self.target[*var] = Some(self.merge(self.target[*var], region));
                }
            }
            Expr::Lambda(parameters, body)
                if !parameters.iter().all(|&v| self.variables[v].one_shot) =>
            {
                self.behind_barrier(body, region)
            }
            Expr::JoinRec(points, body) => {
                points.iter_mut().for_each(|point| self.behind_barrier(&mut point.body, region));
                self.lift(body, region);
            }
            Expr::Join(point, body) => {
                let first = self.add_regions(point.label, region, 2);
                self.lift(&mut point.body, first);
                self.lift(body, first + 1);
            }
            Expr::Case(case) => {
                let first = self.add_regions(case.binder, region, 1 + case.alternatives.len());
                let calls = matches!(case.scrutinee, Expr::Apply(..));
                self.lift(&mut case.scrutinee, if calls { first } else { region });
                for (index, alternative) in case.alternatives.iter_mut().enumerate() {
                    self.lift(&mut alternative.body, first + 1 + index);
                }
            }
            Expr::Let(..) | Expr::LetRec(..) => self.lift_binding(expr, region),
            _ => expr.for_each_child_mut(|child| self.lift(child, region)),
        }
    }

    fn lift_binding(&mut self, expr: &mut Expr, region: usize) {
        let mut vars = vec![];
        expr.for_each_binder(|var| vars.push(var));
        vars.iter().for_each(|&var| self.level[var] = Some(self.barriers.len()));
        let (values, body): (Vec<&mut Expr>, _) = match expr {
            Expr::Let(_, value, body) => (vec![value], body),
            Expr::LetRec(bindings, body) => {
                (bindings.iter_mut().map(|(_, value)| value).collect(), body)
            }
            _ => return,
        };
        self.lift(body, region);
        let targets = vars.iter().filter_map(|&var| self.target[var]);
        let target = targets.reduce(|a, b| self.common_ancestor(a, b)).unwrap_or(region);
        for (var, value) in vars.into_iter().zip(values) {
            let is_thunk =
                !matches!(value, Expr::Lambda(..) | Expr::Construct(..) | Expr::Apply(..));
            let inner = if is_thunk && !value.is_atom() {
                self.add_regions(var, target, 1)
            } else {
                target
            };
            self.lift(value, inner);
        }
        if target != region {
            let body = std::mem::take(&mut **body);
            self.regions[target].bindings.push(std::mem::replace(expr, body));
            self.moved = true;
        }
    }

    fn fill(&mut self, expr: &mut Expr, region: usize) {
        for mut binding in std::mem::take(&mut self.regions[region].bindings) {
            if let Expr::Let(_, _, body) | Expr::LetRec(_, body) = &mut binding {
                **body = std::mem::take(expr);
            }
            *expr = binding;
        }
    }

    /// Puts the bindings of each region around it.
    fn lower(&mut self, expr: &mut Expr) {
        expr.walk_mut(&mut |node| match node {
            Expr::Case(case) => {
                let first = self.first_region[case.binder];
                self.fill(&mut case.scrutinee, first);
                for (index, alternative) in case.alternatives.iter_mut().enumerate() {
                    self.fill(&mut alternative.body, first + 1 + index);
                }
            }
            Expr::Join(point, body) => {
                let first = self.first_region[point.label];
                self.fill(&mut point.body, first);
                self.fill(body, first + 1);
            }
            Expr::Let(var, value, _) => self.fill(value, self.first_region[*var]),
            Expr::LetRec(bindings, _) => bindings
                .iter_mut()
                .for_each(|(var, value)| self.fill(value, self.first_region[*var])),
            _ => {}
        });
    }
}

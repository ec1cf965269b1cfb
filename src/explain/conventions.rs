//! What has become of each of the user's functions, and how its machine code is called.

use indexmap::IndexMap;
use lazuli_core::{Binder, Expr, GlobalId, Program, Rep, Results, Site, Var};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::costs::source::Place;
use crate::costs::{Costs, names};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// `main` does not reach it.
    Unused,
    /// It has no code of its own: it has been inlined, or worked out at compile time.
    Inlined,
    Compiled,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Convention {
    pub name: &'static str,
    /// The instances that this copy was made for.
    pub instances: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// `None` for a loop inside another function, which is jumped to and not called.
    pub result: Option<Returned>,
    /// How many copies are called in this way.
    pub copies: usize,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Parameter {
    pub name: &'static str,
    pub passing: Passing,
    /// More than one where a constructor's fields travel apart.
    pub parts: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Passing {
    Unboxed,
    Evaluated,
    Lazy,
    Dictionary,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Returned {
    Nothing,
    Unboxed,
    /// Several values in registers.
    Parts,
    Boxed,
}

/// The fate of each definition that is used, by its extent.
pub fn fates(linked: &Program, costs: &Costs) -> FxHashMap<Place, Fate> {
    let (user, mut fates) = (costs.user, FxHashMap::default());
    for site in (0..linked.sites.origins().count() as u32).map(Site::from_u32) {
        let around = user.written(&linked.sites, site).into_iter().flat_map(|at| user.around(at));
        fates.extend(around.map(|(extent, _)| (extent, Fate::Inlined)));
    }
    for (id, _) in costs.program.definitions() {
        let name = names::global(costs.program, id);
        let site = costs.program.globals[id].attributes.site;
        let place = user.written(&costs.program.sites, site);
        for (extent, definition) in place.into_iter().flat_map(|at| user.around(at)) {
            let is_part = costs.program.globals[id].name.name.as_str().contains("..");
            if definition.name.as_str() == name && !is_part {
                fates.insert(extent, Fate::Compiled);
            }
        }
    }
    fates
}

/// Those of the user's functions, local ones too, each with the place of its definition.
pub fn conventions(costs: &Costs) -> Vec<(Place, Convention)> {
    let (program, mut found) = (costs.program, IndexMap::<(Place, Convention), usize>::new());
    for (id, body) in program.definitions() {
        let global = &program.globals[id];
        let instances = global.attributes.specialised_for.map_or("", |names| names.as_str());
        let instances: Vec<String> =
            instances.split_whitespace().map(|name| names::instance(program, name)).collect();
        let mut add = |name: &str, site: Site, parameters: &[Var], result: Option<Returned>| {
            let place = costs.user.written(&program.sites, site)?;
            let (extent, definition) = costs.user.around(place).next()?;
            let own = definition.name.as_str();
            let is_named =
                name.trim_end_matches(".worker").ends_with(own) && !parameters.is_empty();
            is_named.then_some(())?;
            let parameters = passings(program, parameters.iter().map(|&var| &body[var]));
            let convention = Convention {
                name: own,
                instances: instances.clone(),
                parameters,
                result,
                copies: 0,
            };
            *found.entry((extent, convention)).or_default() += 1;
            Some(())
        };
        let (parameters, inside) = body.expr.split_lambda();
        if !is_wrapper(program, id) {
            let result = Some(returned(program, id, inside));
            add(global.name.name.as_str(), global.attributes.site, parameters, result);
        }
        inside.walk(&mut |expr| {
            let mut local = |var: Var, value: &Expr| {
                if let Expr::Lambda(parameters, inside) = value {
                    add(
                        body[var].name.as_str(),
                        body[var].site,
                        parameters,
                        Some(returned(program, id, inside)),
                    );
                }
            };
            match expr {
                Expr::Let(var, value, _) => local(*var, value),
                Expr::LetRec(bindings, _) => {
                    bindings.iter().for_each(|(var, value)| local(*var, value))
                }
                Expr::JoinRec(points, _) => {
                    for point in points {
                        let Binder { name, site, .. } = body[point.label];
                        add(name.as_str(), site, &point.parameters, None);
                    }
                }
                _ => {}
            }
        });
    }
    found.sort_by_key(|(place, _), _| *place);
    found
        .into_iter()
        .map(|((place, convention), copies)| (place, Convention { copies, ..convention }))
        .collect()
}

/// Whether a global only unboxes its arguments for a worker, on behalf of unknown callers.
fn is_wrapper(program: &Program, id: GlobalId) -> bool {
    let (global, mut calls_worker) = (&program.globals[id], false);
    let worker = format!("{}.worker", global.name.name);
    if let Some(body) = &global.body {
        body.expr.for_each_global(|callee| {
            calls_worker |= program.globals[callee].name.name.as_str() == worker
        });
    }
    calls_worker
}

fn passings<'b>(program: &Program, binders: impl Iterator<Item = &'b Binder>) -> Vec<Parameter> {
    let (mut parameters, mut last_site) = (Vec::<Parameter>::new(), None);
    for binder in binders {
        let (name, passing) = match (binder.shape.rep, binder.shape.data) {
            (Rep::Void, _) => continue,
            (_, Some(class)) if program.is_dictionary(binder.shape) => {
                (names::data_type(program, class), Passing::Dictionary)
            }
            (Rep::Lifted, _) if binder.by_value || binder.evaluated => {
                (binder.name.as_str(), Passing::Evaluated)
            }
            (Rep::Lifted, _) => (binder.name.as_str(), Passing::Lazy),
            _ => (binder.name.as_str(), Passing::Unboxed),
        };
        match parameters.last_mut() {
            Some(last)
                if last.name == name && last_site == Some(binder.site) && name != "argument" =>
            {
                (last.passing, last.parts) = (Passing::Unboxed, last.parts + 1);
            }
            _ => parameters.push(Parameter { name, passing, parts: 1 }),
        }
        last_site = Some(binder.site);
    }
    parameters
}

/// All paths of a function return in the same way, so the first that shows how will do.
fn returned(program: &Program, global: GlobalId, body: &Expr) -> Returned {
    let (mut pending, mut seen) = (vec![(global, body)], FxHashSet::default());
    while let Some((global, expr)) = pending.pop() {
        let Some(owner) = &program.globals[global].body else { continue };
        let reps: Vec<Rep> = match expr {
            Expr::Var(_) | Expr::Literal(_) | Expr::Construct(..) | Expr::Lambda(..) => {
                vec![expr.argument_rep(&owner.variables)]
            }
            Expr::Values(values) => {
                values.iter().map(|value| value.argument_rep(&owner.variables)).collect()
            }
            Expr::Primitive(primitive, ..) => match primitive.row().results {
                Results::One(rep) => vec![rep],
                Results::Values(reps) => reps.to_vec(),
                Results::Any => continue,
            },
            _ => {
                match expr {
                    Expr::Case(case) => {
                        pending.extend(case.alternatives.iter().map(|each| (global, &each.body)))
                    }
                    Expr::Let(_, _, body) | Expr::LetRec(_, body) => pending.push((global, body)),
                    Expr::Join(..) | Expr::JoinRec(..) | Expr::Refined(_) => {
                        expr.for_each_child(|child| pending.push((global, child)))
                    }
                    Expr::Apply(function, ..) => {
                        if let Expr::Global(callee) = **function
                            && seen.insert(callee)
                            && let Some(body) = &program.globals[callee].body
                        {
                            pending.push((callee, body.expr.split_lambda().1));
                        }
                    }
                    _ => {}
                }
                continue;
            }
        };
        return match reps.into_iter().filter(|&rep| rep != Rep::Void).collect::<Vec<_>>()[..] {
            [] => Returned::Nothing,
            [Rep::Lifted] => Returned::Boxed,
            [_] => Returned::Unboxed,
            _ => Returned::Parts,
        };
    }
    Returned::Boxed
}

//! `lazuli explain`: what is left of each function after optimisation, and why.
//!
//! [`reasons`] puts one event into words, with the help of [`laziness`]. [`conventions`] says how a
//! function is called. This gathers both by function, with the worst first, for [`text`] to show.

mod conventions;
mod laziness;
mod reasons;
mod text;

use std::cmp::Reverse;

use indexmap::IndexMap;
use lazuli_backend::survey::{Action, Event};
use lazuli_core::{Expr, Primitive, Program};
use lazuli_frontend::spelling::closest;
use lazuli_optimizer::Remark;
use serde::Serialize;

use crate::costs::Costs;
use crate::costs::flow::{Frequencies, Frequency, Paths};
use crate::costs::source::{Chains, Location, Place, UserCode};
use crate::failure::Failure;
use conventions::{Convention, Fate};
use reasons::{Finding, Kind, Reasons};

#[derive(Serialize)]
pub struct Explanation {
    functions: Vec<Function>,
}

#[derive(Serialize)]
struct Function {
    name: String,
    #[serde(flatten)]
    location: Location,
    fate: Fate,
    conventions: Vec<Convention>,
    costs: Vec<Cost>,
    /// The optimiser's limits that it has met, and pragmas that were not honoured.
    remarks: Vec<Note>,
}

#[derive(Serialize)]
struct Cost {
    #[serde(flatten)]
    location: Location,
    #[serde(skip)]
    place: Place,
    /// The text of its line.
    source: String,
    runs: Runs,
    loop_depth: usize,
    #[serde(flatten)]
    finding: Finding,
}

#[derive(Serialize)]
struct Note {
    #[serde(flatten)]
    location: Location,
    message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Runs {
    InALoop,
    /// In a function that is passed as a value.
    OnEachCall,
    Once,
}

impl Cost {
    /// What repeats comes first; of that, what is easiest to avoid; and of that, what is deepest.
    fn rank(&self) -> impl Ord + use<> {
        let (kind, is_rare) = (self.finding.kind, self.finding.kind == Kind::WideNumber);
        (is_rare, self.runs == Runs::Once, kind, Reverse(self.loop_depth), self.place)
    }
}

/// Explains the functions called `name`, or all of them. `linked` is the program before optimisation.
pub fn explain(
    linked: &Program,
    costs: &Costs,
    remarks: &[Remark],
    name: Option<&str>,
) -> Result<Explanation, Failure> {
    let user = costs.user;
    let subjects = subjects(user, name)?;
    let fates = conventions::fates(linked, costs);
    let mut functions = IndexMap::<Place, Function>::new();
    for (extent, name) in subjects {
        let fate = fates.get(&extent).copied().unwrap_or(Fate::Unused);
        functions.entry(extent).or_insert_with(|| Function::new(name, user.location(extent), fate));
    }
    // What is in no function is in a derived instance, a record selector or a pattern synonym.
    let owner = |functions: &mut IndexMap<Place, Function>, place: Place| {
        let found = user.around(place).find_map(|(extent, _)| functions.get_index_of(&extent));
        found.or_else(|| {
            name.is_none().then_some(())?;
            let declaration = format!("(declaration on line {})", place.line());
            let known = functions.values().position(|function| {
                function.name == declaration && function.location.file == user.location(place).file
            });
            let function = Function::new(declaration, user.location(place), Fate::Compiled);
            Some(known.unwrap_or_else(|| functions.insert_full(place, function).0))
        })
    };
    for cost in find_costs(linked, costs) {
        if let Some(index) = owner(&mut functions, cost.place) {
            functions[index].costs.push(cost);
        }
    }
    for (place, convention) in conventions::conventions(costs) {
        if let Some(index) = owner(&mut functions, place) {
            functions[index].conventions.push(convention);
        }
    }
    let mut chains = Chains::new(&costs.program.sites, user);
    for remark in remarks {
        if let Some(&place) = chains.frames(remark.site).first()
            && let Some(index) = owner(&mut functions, place)
        {
            let note = Note { location: user.location(place), message: remark.message.clone() };
            functions[index].remarks.push(note);
        }
    }
    let mut functions: Vec<Function> = functions.into_values().collect();
    functions.sort_by_key(|function| {
        (function.costs.is_empty(), function.costs.first().map(Cost::rank))
    });
    Ok(Explanation { functions })
}

impl Function {
    fn new(name: String, location: Location, fate: Fate) -> Function {
        Function { name, location, fate, conventions: vec![], costs: vec![], remarks: vec![] }
    }
}

/// The extents and names of the definitions to explain.
fn subjects(user: &UserCode, name: Option<&str>) -> Result<Vec<(Place, String)>, Failure> {
    let wanted = name.map(|name| name.trim_start_matches('(').trim_end_matches(')'));
    let mut found = vec![];
    for (extent, definition) in user.definitions() {
        let (own, module) = (definition.name.as_str(), user.files[extent.file].module);
        let is_subject = match wanted {
            Some(name) => name == own || name == format!("{module}.{own}"),
            None => user.function(extent).is_some_and(|(outermost, _)| outermost == extent),
        };
        found.extend(is_subject.then(|| (extent, own.to_owned())));
    }
    match wanted {
        Some(name) if found.is_empty() => {
            let known = user.definitions().map(|(_, definition)| definition.name.as_str());
            let hint = closest(name, known).map(|known| format!("; did you mean `{known}`?"));
            let hint = hint.unwrap_or_default();
            Err(Failure::new(format!("your modules define no function `{name}`{hint}")))
        }
        _ => Ok(found),
    }
}

/// Every cost that has a place in the user's source, worst first. Copies of one count once.
fn find_costs(linked: &Program, costs: &Costs) -> Vec<Cost> {
    // `throwIO` is left alone, or a `main` that ends with `exitWith` would have no costs at all.
    let is_error = |event: &Event| {
        let expr = costs.context(event).map(|context| context.expr);
        event.action == Action::Throw && matches!(expr, Some(Expr::Primitive(Primitive::Raise, ..)))
    };
    let paths = Paths::new(&costs.survey, is_error);
    let (frequencies, mut reasons) =
        (Frequencies::new(&paths), Reasons::new(linked, costs, &paths));
    let mut found = vec![];
    for event in paths.routines().into_iter().flat_map(|routine| paths.events(routine)) {
        let Some(place) = costs.place(event) else { continue };
        for finding in reasons.findings(event) {
            let Frequency { depth, escapes } = frequencies.of(event);
            let loop_depth = depth + usize::from(finding.repeats);
            let runs = match (loop_depth, escapes) {
                (1.., _) => Runs::InALoop,
                (0, true) => Runs::OnEachCall,
                (0, false) => Runs::Once,
            };
            let (location, source) =
                (costs.user.location(place), costs.user.line(place).to_owned());
            found.push(Cost { location, place, source, runs, loop_depth, finding });
        }
    }
    found.sort_by_key(Cost::rank);
    let mut distinct = IndexMap::<_, Cost>::new();
    for cost in found {
        let what = (cost.finding.kind != Kind::Library).then(|| cost.finding.what.clone());
        match distinct.get_mut(&(cost.place, what.clone())) {
            Some(first) => first.finding.absorb(cost.finding),
            None => drop(distinct.insert((cost.place, what), cost)),
        }
    }
    distinct.into_values().collect()
}

//! The order of the passes, and the runner that times, dumps and checks them.

use std::time::Instant;

use lazuli_core::{Program, activity, lint, text};

use crate::share::Stage;
use crate::simplify::{self, Memory, Mode};
use crate::*;

#[derive(Clone, Debug)]
pub struct Options {
    /// Without it, dead code is dropped and no more.
    pub optimise: bool,
    pub inline: bool,
    pub specialise: bool,
    pub spec_constr: bool,
    pub worker_wrapper: bool,
    pub eta: bool,
    /// Whether to check Core's invariants after each pass.
    pub lint: bool,
    /// The passes after which to print the program; `all` stands for each of them.
    pub dump: Vec<String>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            optimise: true,
            inline: true,
            specialise: true,
            spec_constr: true,
            worker_wrapper: true,
            eta: true,
            lint: false,
            dump: vec![],
        }
    }
}

impl Options {
    /// The names that [`Options::dump`] takes.
    pub fn pass_names() -> Vec<&'static str> {
        let names: indexmap::IndexSet<_> = PIPELINE.iter().map(|pass| pass.name()).collect();
        names.into_iter().chain(["all"]).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Prune,
    GuardTags,
    UnpackFields,
    EvaluatedFields,
    /// The simplifier with the rules of this phase, specialising on dictionaries.
    Phase(u8),
    DropRules,
    /// The simplifier, specialising on functions too.
    Simplify,
    /// The simplifier, specialising on constructors too.
    SpecConstr,
    /// The simplifier, reusing values that would be built again.
    Tidy,
    CheckRecursion,
    CheckPragmas,
    Arity,
    Demand,
    DemandOnResults,
    WorkerWrapper,
    /// Unboxes sums, before or after the last turn of results.
    Flatten {
        results_follow: bool,
    },
    FirstFloatIn,
    FloatIn,
    FloatComputations,
    FloatValues,
    MarkInvariants,
    ReviewInvariants,
    Share,
    LambdaLift,
    Optimistic,
}

use Pass::*;

const UNOPTIMISED: &[Pass] = &[DropRules];

const PIPELINE: &[Pass] = &[
    Prune,
    CheckRecursion,
    GuardTags,
    UnpackFields,
    MarkInvariants,
    // Lists fuse in phase 2, turn back into calls in phase 1 if they did not, and become loops in 0.
    Phase(2),
    FloatComputations,
    Phase(1),
    Phase(0),
    DropRules,
    // Eta expansion saturates calls, whose inlining shows more arity: a fused `foldl` in a monad
    // needs a turn for each.
    Arity,
    Simplify,
    Arity,
    // By now it shows what has fused, and which lambdas are only called once.
    ReviewInvariants,
    Simplify,
    CheckPragmas,
    FirstFloatIn,
    DemandOnResults,
    WorkerWrapper,
    Simplify,
    // What worker/wrapper left boxed is lazy or a sum. The copies for it have new strict parameters.
    Arity,
    SpecConstr,
    FloatIn,
    Demand,
    EvaluatedFields,
    UnpackFields,
    Flatten { results_follow: true },
    WorkerWrapper,
    Tidy,
    // The results that came apart have left their constructors at the calls.
    Flatten { results_follow: false },
    Tidy,
    FloatValues,
    FloatIn,
    Demand,
    Share,
    LambdaLift,
    Prune,
    Optimistic,
];

impl Pass {
    fn name(self) -> &'static str {
        match self {
            Prune => "prune",
            GuardTags => "guard-tags",
            UnpackFields => "unpack-fields",
            EvaluatedFields => "evaluated-fields",
            Phase(2) => "phase-2",
            Phase(1) => "phase-1",
            Phase(_) => "phase-0",
            DropRules => "drop-rules",
            Simplify => "simplify",
            SpecConstr => "spec-constr",
            Tidy => "tidy",
            CheckRecursion | CheckPragmas => "check-pragmas",
            Arity => "arity",
            Demand | DemandOnResults => "demand",
            WorkerWrapper => "worker-wrapper",
            Flatten { .. } => "flatten",
            FirstFloatIn | FloatIn => "float-in",
            FloatComputations | FloatValues => "float-out",
            MarkInvariants | ReviewInvariants => "mark-invariants",
            Share => "share",
            LambdaLift => "lambda-lift",
            Optimistic => "optimistic",
        }
    }

    fn is_enabled(self, options: &Options) -> bool {
        match self {
            CheckRecursion | CheckPragmas => options.inline,
            Arity => options.eta,
            WorkerWrapper => options.worker_wrapper,
            Flatten { .. } => options.worker_wrapper && options.spec_constr,
            _ => true,
        }
    }

    fn run(self, program: &mut Program, memory: &mut Memory, options: &Options) {
        let early =
            Mode { inline: options.inline, dictionaries: options.specialise, ..Mode::default() };
        let late = Mode { functions: options.spec_constr, ..early };
        match self {
            Prune => drop(prune::run(program)),
            Phase(phase) => simplify::run(program, memory, Mode { phase, ..early }),
            DropRules => {
                program.rules.clear();
                prune::run(program);
            }
            Simplify => simplify::run(program, memory, late),
            SpecConstr => {
                simplify::run(program, memory, Mode { constructors: late.functions, ..late })
            }
            Tidy => simplify::run(program, memory, Mode { last: true, ..late }),
            GuardTags => memory.tags_are_guarded = guard_tags::run(program),
            UnpackFields => unpack_fields::run(program, memory.tags_are_guarded),
            CheckRecursion => memory.remarks.extend(pragmas::check_recursion(program)),
            CheckPragmas => memory.remarks.extend(pragmas::check(program)),
            Arity => memory.remarks.extend(arity::run(program)),
            EvaluatedFields => demand::mark_evaluated_fields(program),
            Demand => demand::run(program),
            DemandOnResults => demand::with_results(program),
            WorkerWrapper => memory.remarks.extend(worker_wrapper::run(program)),
            Flatten { results_follow } => {
                memory.remarks.extend(worker_wrapper::flatten::run(program, results_follow))
            }
            FirstFloatIn => float_in::before_demand(program),
            FloatIn => float_in::run(program),
            FloatComputations => float_out::computations(program, |id| memory.diverges(id)),
            FloatValues => float_out::values(program, |id| memory.diverges(id)),
            MarkInvariants => share::run(program, Stage::Mark, |id| memory.diverges(id)),
            ReviewInvariants => share::run(program, Stage::Review, |id| memory.diverges(id)),
            Share => share::run(program, Stage::Share, |id| memory.diverges(id)),
            LambdaLift => lambda_lift::run(program),
            Optimistic => optimistic::run(program),
        }
    }
}

/// Optimises a linked program. It ends with no rules and no dead definitions.
pub fn optimise(program: &mut Program, options: &Options) -> Result<Report, LintFailure> {
    let (mut report, mut memory) = (Report::default(), Memory::default());
    let passes = if options.optimise { PIPELINE } else { UNOPTIMISED };
    for pass in passes.iter().filter(|pass| pass.is_enabled(options)) {
        activity::start_pass(pass.name());
        let start = Instant::now();
        pass.run(program, &mut memory, options);
        let pass = pass.name();
        report.timings.push((pass, start.elapsed()));
        if options.dump.iter().any(|name| name == pass || name == "all") {
            report.dumps.push((pass, text::print(program)));
        }
        if options.lint {
            lint::lint(program).map_err(|error| LintFailure { pass, error })?;
        }
    }
    report.remarks.extend(memory.remarks);
    Ok(report)
}

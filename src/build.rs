//! One build, from a source file to what `--emit` asks for.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use lazuli_backend::Profiling;
use lazuli_backend::survey::Survey;
use lazuli_core::{Attributes, Body, Expr, GlobalName, Program, Root, Site, Symbol, link, text};
use lazuli_frontend::known;
use lazuli_optimizer::{Remark, Report};
use target_lexicon::Triple;

use crate::costs::no_alloc;
use crate::costs::source::UserCode;
use crate::failure::Failure;
use crate::modules::{self, OwnModule, SourceOptions};
use crate::timings::Timings;
use crate::{cc, interrupt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Emit {
    /// An executable
    #[default]
    Exe,
    /// An object file, not linked with the runtime
    Obj,
    /// Assembly code
    Asm,
    /// Cranelift's intermediate language
    Clif,
    /// Core, after optimisation
    Core,
}

/// An optimisation to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Without {
    #[value(name = "no-inline")]
    Inline,
    #[value(name = "no-specialise", alias = "no-specialize")]
    Specialise,
    #[value(name = "no-spec-constr")]
    SpecConstr,
    #[value(name = "no-worker-wrapper")]
    WorkerWrapper,
    #[value(name = "no-eta")]
    Eta,
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct BuildOptions {
    #[command(flatten)]
    pub sources: SourceOptions,
    /// -O0 turns the optimiser off; -O, -O1 and -O2 all mean the default, which is everything
    #[arg(short = 'O', value_name = "LEVEL", value_parser = clap::value_parser!(u8).range(0..=2))]
    pub level: Option<u8>,
    /// Leave one optimisation out, as in -fno-inline
    #[arg(short = 'f', value_name = "FLAG")]
    pub without: Vec<Without>,
    /// Keep symbols and line tables, for perf and gdb. The code is the same
    #[arg(short = 'g')]
    pub debug: bool,
    /// Check Core's invariants after every pass
    #[arg(long)]
    pub lint: bool,
    /// Show Core on standard error after this pass
    #[arg(long, value_name = "PASS", value_parser = PossibleValuesParser::new(lazuli_optimizer::Options::pass_names()))]
    pub dump: Vec<String>,
    /// Show how long each stage took
    #[arg(long)]
    pub timings: bool,
    /// Compile for another machine, such as aarch64-unknown-linux-gnu
    #[arg(long, value_name = "TRIPLE", value_parser = |text: &str| text.parse::<Triple>().map_err(|e| e.to_string()))]
    pub target: Option<Triple>,
}

impl BuildOptions {
    pub fn optimises(&self) -> bool {
        self.level != Some(0)
    }

    fn optimizer(&self) -> lazuli_optimizer::Options {
        let keeps = |optimisation| !self.without.contains(&optimisation);
        lazuli_optimizer::Options {
            optimise: self.optimises(),
            inline: keeps(Without::Inline),
            specialise: keeps(Without::Specialise),
            spec_constr: keeps(Without::SpecConstr),
            worker_wrapper: keeps(Without::WorkerWrapper),
            eta: keeps(Without::Eta),
            lint: self.lint,
            dump: self.dump.clone(),
        }
    }
}

/// What a build has made so far, and has to say.
#[derive(Default)]
pub struct Build {
    own: Vec<OwnModule>,
    /// All that the optimiser had to say.
    pub remarks: Vec<Remark>,
    /// The files that the modules `#include`.
    included: Vec<PathBuf>,
    /// Tells this version of all the sources from any other.
    pub(crate) fingerprint: modules::Hash,
    /// Warnings and dumps, for standard error.
    pub messages: String,
    pub timings: Timings,
}

/// The exceptions that the runtime throws, which `GHC.TopHandler` defines.
const RUNTIME_EXCEPTIONS: [(Root, &str); 5] = [
    (Root::StackOverflow, "stackOverflowException"),
    (Root::HeapOverflow, "heapOverflowException"),
    (Root::UserInterrupt, "userInterruptException"),
    (Root::NonTermination, "nonTerminationException"),
    (Root::AllocationLimit, "allocationLimitException"),
];

fn optimise(program: &mut Program, options: &BuildOptions) -> Result<Report, Failure> {
    lazuli_optimizer::optimise(program, &options.optimizer()).map_err(Failure::internal)
}

impl Build {
    /// The whole program as optimised Core, which keeps the promises of its `NOALLOC` pragmas.
    pub fn core(&mut self, file: &Path, options: &BuildOptions) -> Result<Program, Failure> {
        let linked = self.link(file, options)?;
        self.optimise_and_check(linked, options)
    }

    /// Optimises a program, and holds it to its `NOALLOC` pragmas.
    pub fn optimise_and_check(
        &mut self,
        linked: Program,
        options: &BuildOptions,
    ) -> Result<Program, Failure> {
        let mut definitions = self.own.iter().flat_map(|module| &module.outline);
        // With an optimisation off, a function allocates for no fault of its own.
        let is_complete = options.optimises() && options.without.is_empty();
        if !is_complete || definitions.all(|definition| definition.no_alloc.is_none()) {
            return self.optimise(linked, options);
        }
        let (program, user) = (self.optimise(linked.clone(), options)?, self.user_code(&linked)?);
        let check = || no_alloc::check(&user, linked, &program, |p| optimise(p, options).map(drop));
        self.messages += &self.timings.measure("NOALLOC", check)?;
        Ok(program)
    }

    pub fn user_code(&self, linked: &Program) -> Result<UserCode, Failure> {
        UserCode::read(&self.own, linked)
    }

    fn files(&self) -> impl Iterator<Item = &Path> {
        self.own.iter().map(|module| module.path.as_path())
    }

    /// The whole program as the desugarer made it.
    pub fn link(&mut self, file: &Path, options: &BuildOptions) -> Result<Program, Failure> {
        let modules =
            self.timings.measure("front end", || modules::load(file, &options.sources))?;
        (self.own, self.messages) = (modules.own, modules.warnings);
        (self.included, self.fingerprint) = (modules.included, modules.fingerprint);
        let handler = known::run_main_io();
        let exceptions = RUNTIME_EXCEPTIONS.map(|(_, name)| GlobalName::new(handler.module, name));
        let roots = [&[handler, modules.main?], &exceptions[..]].concat();
        let linked = self
            .timings
            .measure("load Core", || link::link(&modules.core, &roots, options.optimises()));
        let (mut program, roots) = linked.map_err(Failure::new)?;

        let expr = Expr::apply(Expr::Global(roots[0]), vec![Expr::Global(roots[1])], Site::UNKNOWN);
        let body = Body { expr, ..Body::default() };
        let entry = program.define(GlobalName::new("", "main"), Attributes::default(), body);
        program.roots.push((Root::Main, entry));
        program
            .roots
            .extend(RUNTIME_EXCEPTIONS.iter().zip(&roots[2..]).map(|(&(root, _), &id)| (root, id)));
        Ok(program)
    }

    pub fn optimise(
        &mut self,
        mut program: Program,
        options: &BuildOptions,
    ) -> Result<Program, Failure> {
        let report = optimise(&mut program, options)?;
        for (pass, time) in report.timings {
            self.timings.add(pass, time);
        }
        for remark in report.remarks.iter().filter(|remark| remark.warning) {
            // The innermost place that the user wrote: nobody can act on a line of the library.
            let mut chain = program.sites.chain(remark.site).into_iter();
            let is_own = |file: Symbol| self.files().any(|own| own == Path::new(file.as_str()));
            if let Some((file, span)) = chain.find(|&(file, _)| is_own(file)) {
                self.messages += &format!("{file}:{span}: warning: {}\n", remark.message);
            }
        }
        for (pass, text) in report.dumps {
            self.messages += &format!("-- after {pass}\n{text}\n");
        }
        self.remarks = report.remarks;
        Ok(program)
    }

    /// The bytes of the output.
    pub fn compile(
        &mut self,
        file: &Path,
        options: &BuildOptions,
        emit: Emit,
    ) -> Result<Vec<u8>, Failure> {
        let program = self.core(file, options)?;
        let form = match emit {
            Emit::Core => return Ok(text::print(&program).into()),
            Emit::Exe | Emit::Obj => lazuli_backend::Emit::Object,
            Emit::Asm => lazuli_backend::Emit::Asm,
            Emit::Clif => lazuli_backend::Emit::Clif,
        };
        let settings = self.back_end(file, options, form)?;
        let code =
            self.timings.measure("back end", || lazuli_backend::compile(&program, &settings));
        rayon::spawn(move || drop(program));
        let code = code.map_err(|error| match error {
            lazuli_backend::Error::Internal(_) => Failure::internal(error),
            _ => Failure::new(error),
        })?;
        if emit == Emit::Exe {
            self.timings.measure("link", || cc::link(&code, &settings.target, options.debug))
        } else {
            Ok(code)
        }
    }

    /// An executable of `program` that profiles itself, and the survey whose events it counts.
    pub fn profiled(
        &self,
        program: &Program,
        file: &Path,
        options: &BuildOptions,
        profiling: &Profiling,
    ) -> Result<(Vec<u8>, Survey), Failure> {
        let settings = self.back_end(file, options, lazuli_backend::Emit::Object)?;
        let compiled = lazuli_backend::compile_profiled(program, &settings, profiling);
        let (code, survey) = compiled.map_err(Failure::new)?;
        Ok((cc::link(&code, &settings.target, options.debug)?, survey))
    }

    fn back_end(
        &self,
        file: &Path,
        options: &BuildOptions,
        emit: lazuli_backend::Emit,
    ) -> Result<lazuli_backend::Options, Failure> {
        Ok(lazuli_backend::Options {
            target: options.target.clone().unwrap_or_else(Triple::host),
            optimise: options.optimises(),
            emit,
            debug: options.debug.then(|| self.sources(file)).transpose()?,
        })
    }

    fn sources(&self, main: &Path) -> Result<lazuli_backend::Sources, Failure> {
        let name = |file: &Path| Symbol::new(&file.display().to_string());
        Ok(lazuli_backend::Sources {
            folder: std::env::current_dir().map_err(Failure::io("find", Path::new(".")))?,
            main: name(main),
            files: self.files().map(name).collect(),
        })
    }

    /// Puts the output in place all at once, so that a failure leaves an earlier one whole.
    pub fn write(&self, output: &Path, bytes: &[u8], emit: Emit) -> Result<(), Failure> {
        let existing = fs::canonicalize(output).ok();
        let is_source = output.extension().is_some_and(|end| end == "hs" || end == "lhs");
        if is_source
            || self
                .files()
                .chain(self.included.iter().map(|file| file.as_path()))
                .any(|file| existing.is_some() && fs::canonicalize(file).ok() == existing)
        {
            return Err(Failure::new(format!(
                "the output, {}, would be a source file: name another with -o",
                output.display()
            )));
        }
        let replace = || {
            // A device such as /dev/null is written to, not replaced.
            if fs::metadata(output).is_ok_and(|found| !found.is_file()) {
                return fs::write(output, bytes);
            }
            let _interrupts = interrupt::postpone();
            let mode = Permissions::from_mode(if emit == Emit::Exe { 0o777 } else { 0o666 });
            let output = std::path::absolute(output)?;
            let folder = output.parent().unwrap_or(&output);
            let mut file = tempfile::Builder::new().permissions(mode).tempfile_in(folder)?;
            file.write_all(bytes)?;
            Ok(file.into_temp_path().persist(&output)?)
        };
        replace().map_err(Failure::io("write", output))
    }
}

//! First-order functions to machine code, through Cranelift.
//!
//! No value is left to the register allocator across a call that may collect. [`homes`] puts each in
//! a slot of the frame just before the first such call on its path, so a path that makes no call
//! stores nothing, and the slots that hold pointers are the roots.

mod arithmetic;
mod epilogue;
mod homes;
mod translate;

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::{ExternalName, SourceLoc, StackSlot, UserExternalName};
use cranelift_codegen::isa::{self, OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_codegen::{Context, FinalizedRelocTarget, binemit};
use cranelift_entity::EntityRef;
use cranelift_frontend::FunctionBuilderContext;
use lazuli_core::Site;
use lazuli_core::{GlobalName, activity};
use rayon::prelude::*;
use target_lexicon::{Architecture, OperatingSystem};

use crate::ir::{FunctionId, Lowered, Region, StaticId, Unit};
use crate::tables::StaticLayout;
use crate::{Emit, Error, Options};

/// What a relocation refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Function(FunctionId),
    External(usize),
    Region(Region),
    Statics,
}

impl Target {
    const REGIONS: [Region; 4] =
        [Region::Registers, Region::Scratch, Region::Literals, Region::Image];

    fn name(self) -> UserExternalName {
        match self {
            Target::Function(function) => UserExternalName::new(0, function.as_u32()),
            Target::External(index) => UserExternalName::new(1, index as u32),
            Target::Region(region) => UserExternalName::new(2, region as u32),
            Target::Statics => UserExternalName::new(3, 0),
        }
    }

    fn from_name(name: &UserExternalName) -> Target {
        match name.namespace {
            0 => Target::Function(FunctionId::from_u32(name.index)),
            1 => Target::External(name.index as usize),
            2 => Target::Region(Target::REGIONS[name.index as usize]),
            _ => Target::Statics,
        }
    }
}

pub struct Relocation {
    pub offset: u32,
    pub kind: binemit::Reloc,
    pub target: Target,
    pub addend: i64,
}

/// What a stretch of code between calls mentions or leads to.
#[derive(Clone, Copy)]
pub enum Reference {
    /// Another stretch of the same function.
    Stretch(usize),
    Function(FunctionId),
    Static(StaticId),
}

/// A call during which the collector may run.
pub struct Safepoint {
    /// The return address, from the start of the function.
    pub offset: u32,
    /// How far below the frame pointer each root is.
    pub roots: Vec<u32>,
    /// The stretch that starts when it returns.
    pub stretch: usize,
    /// Some of [`lazuli_layout::frame_flags`].
    pub flags: u32,
}

#[derive(Default)]
pub struct Compiled {
    pub code: Vec<u8>,
    pub relocations: Vec<Relocation>,
    pub safepoints: Vec<Safepoint>,
    /// The first stretch starts at the entry.
    pub stretches: Vec<Vec<Reference>>,
    /// The offsets at which the code of a site starts.
    pub sites: Vec<(u32, Site)>,
    pub listing: String,
}

/// What a source location of Cranelift's stands for. That is an index into a list of these.
struct Mark {
    site: Site,
    role: Role,
}

enum Role {
    Plain,
    Safepoint(PlannedSafepoint),
    /// A return or a tail call.
    Departure,
}

/// A safepoint before the frame is laid out.
struct PlannedSafepoint {
    roots: Vec<StackSlot>,
    stretch: usize,
    flags: u32,
}

pub fn machine(options: &Options) -> Result<OwnedTargetIsa, Error> {
    let unsupported = || Error::UnsupportedTarget(options.target.clone());
    let features: &[&str] = match (options.target.operating_system, options.target.architecture) {
        (OperatingSystem::Linux, Architecture::X86_64) => {
            &["has_sse3", "has_ssse3", "has_sse41", "has_sse42", "has_popcnt"]
        }
        (OperatingSystem::Linux, Architecture::Aarch64(_)) => &[],
        _ => return Err(unsupported()),
    };
    let mut machine = isa::lookup(options.target.clone()).map_err(|_| unsupported())?;
    let mut flags = settings::builder();
    let shared = [
        ("opt_level", if options.optimise { "speed" } else { "none" }),
        ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
        ("enable_pinned_reg", "true"),
        ("preserve_frame_pointers", "true"),
        ("unwind_info", "false"),
        ("is_pic", "false"),
    ];
    shared.iter().try_for_each(|(name, value)| flags.set(name, value)).map_err(internal)?;
    features.iter().try_for_each(|name| machine.enable(name)).map_err(internal)?;
    machine.finish(settings::Flags::new(flags)).map_err(internal)
}

pub fn internal(error: impl std::fmt::Debug) -> Error {
    Error::Internal(format!("{error:?}"))
}

/// The code of each function, in order.
pub fn compile(
    lowered: &Lowered,
    machine: &dyn TargetIsa,
    emit: Emit,
) -> Result<Vec<Compiled>, Error> {
    let (unit, statics) = (&lowered.unit, StaticLayout::new(&lowered.unit));
    let scratch = || (Context::new(), FunctionBuilderContext::new());
    let one = |scratch: &mut _, index| {
        compile_function(unit, &statics, FunctionId::new(index), machine, emit, scratch)
    };
    (0..unit.functions.len()).into_par_iter().map_init(scratch, one).collect()
}

fn compile_function(
    unit: &Unit,
    statics: &StaticLayout,
    id: FunctionId,
    machine: &dyn TargetIsa,
    emit: Emit,
    (context, building): &mut (Context, FunctionBuilderContext),
) -> Result<Compiled, Error> {
    let name = &unit.functions[id].name;
    activity::start_pass("generate code");
    activity::work_on(GlobalName::new("", name.as_str()));
    context.clear();
    let (marks, stretches) =
        translate::function(unit, statics, id, machine, &mut context.func, building);
    if emit == Emit::Clif {
        let listing = format!("; {name}\n{}\n", context.func.display());
        return Ok(Compiled { listing, ..Compiled::default() });
    }
    context.set_disasm(emit == Emit::Asm);
    let failed = |error| Error::Internal(format!("{}: {error:?}", activity::describe()));
    context.compile(machine, &mut ControlPlane::default()).map_err(|error| failed(error.inner))?;
    let code = context.compiled_code().expect("it was just compiled");
    let buffer = &code.buffer;

    let mut relocations = vec![];
    for relocation in buffer.relocs() {
        let FinalizedRelocTarget::ExternalName(ExternalName::User(user)) = relocation.target else {
            return Err(internal(relocation));
        };
        let target = Target::from_name(&context.func.params.user_named_funcs()[user]);
        let (offset, kind, addend) = (relocation.offset, relocation.kind, relocation.addend);
        relocations.push(Relocation { offset, kind, target, addend });
    }

    let frame = buffer.frame_layout().expect("every function has a frame");
    let (locations, mut safepoints) = (buffer.get_srclocs_sorted(), vec![]);
    let mark = |location: SourceLoc| marks.get(location.bits() as usize);
    for call in buffer.call_sites() {
        let index = locations.partition_point(|location| location.end < call.ret_addr);
        let location = locations.get(index).filter(|location| location.start < call.ret_addr);
        if let Some(Mark { role: Role::Safepoint(plan), .. }) = location.and_then(|at| mark(at.loc))
        {
            let distance = |&slot| frame.frame_to_fp_offset - frame.stackslots[slot].offset;
            safepoints.push(Safepoint {
                offset: call.ret_addr,
                roots: plan.roots.iter().map(distance).collect(),
                stretch: plan.stretch,
                flags: plan.flags,
            });
        }
    }
    let listing = code.vcode.as_ref().map(|text| format!("{name}:\n{text}\n")).unwrap_or_default();
    let sites = locations.iter().filter_map(|at| Some((at.start, mark(at.loc)?.site))).collect();
    let mut code = buffer.data().to_vec();
    if machine.triple().architecture == Architecture::X86_64 {
        for location in locations {
            if let Some(Mark { role: Role::Departure, .. }) = mark(location.loc) {
                let range = location.start as usize..location.end as usize;
                epilogue::shorten(&mut code[range], frame.frame_to_fp_offset);
            }
        }
    }
    Ok(Compiled { code, relocations, safepoints, stretches, sites, listing })
}

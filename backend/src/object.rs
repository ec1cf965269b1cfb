//! Writes the code, the static objects and the tables as an ELF object.

use std::mem::offset_of;

use cranelift_codegen::ir::Signature;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_entity::EntityRef;
use cranelift_module::{
    DataDescription, DataId, FuncId, Linkage, Module, ModuleReloc, ModuleRelocTarget,
    default_libcall_names,
};
use cranelift_object::{ObjectBuilder, ObjectModule};
use lazuli_core::Sites;
use lazuli_layout::{Image, Info, WORD};
use rustc_hash::FxHashMap;

use crate::Error;
use crate::codegen::{Compiled, Target, internal};
use crate::debug::{self, Placed, Sources};
use crate::ir::{FunctionId, Lowered, Operand, Region};
use crate::tables::{Frames, References, StaticLayout};

/// Every function starts at a multiple of this, and so does an [`Info`].
const CODE_ALIGNMENT: usize = 16;

pub fn write(
    lowered: &Lowered,
    compiled: &[Compiled],
    machine: OwnedTargetIsa,
    debug: Option<(&Sites, &Sources)>,
) -> Result<Vec<u8>, Error> {
    let unit = &lowered.unit;
    let mut writer = Writer::new(lowered, machine)?;
    let references = References::new(unit, compiled, &writer.statics);
    let (starts, code_size) = writer.define_code(compiled, &references)?;
    let frames = Frames::new(compiled, &starts, &references);

    let mut statics = Words::new(writer.statics.size);
    for (id, object) in unit.statics.iter() {
        for (index, &word) in object.words.iter().enumerate() {
            writer.put(&mut statics, writer.statics.offsets[id] + index * WORD, word);
        }
    }
    writer.define(Target::Statics, statics)?;
    writer.define(Target::Region(Region::Literals), Words::of(unit.literals.clone()))?;
    writer.define(Target::Region(Region::Scratch), Words::new(unit.scratch_words * WORD))?;
    writer.define_image(&frames, &references, (starts[0], code_size))?;

    // The frame table rests on the functions being laid end to end.
    let (last, last_start) = (writer.functions[starts.len() - 1], starts[starts.len() - 1]);
    let first = writer.functions[0];
    let mut product = writer.module.finish();
    if product.object.symbol(product.function_symbol(last)).value != last_start as u64 {
        return Err(internal("the functions are not where the frame table expects them"));
    }
    if let Some(debug) = debug {
        let mut functions = vec![];
        for ((function, compiled), start) in unit.functions.values().zip(compiled).zip(&starts) {
            let (name, site, sites) = (&function.name, function.site, &compiled.sites);
            let (offset, size) = (start - starts[0], compiled.code.len());
            functions.push(Placed { name, site, offset, size, sites });
        }
        let first = product.function_symbol(first);
        debug::describe(&mut product.object, first, &functions, debug)?;
    }
    product.emit().map_err(internal)
}

/// The contents of a data symbol.
struct Words {
    bytes: Vec<u8>,
    /// The offset of each address in it, what that points to, and an addend.
    addresses: Vec<(usize, ModuleRelocTarget, i64)>,
}

impl Words {
    fn new(size: usize) -> Words {
        Words::of(vec![0; size])
    }

    fn of(bytes: Vec<u8>) -> Words {
        Words { bytes, addresses: vec![] }
    }
}

struct Writer<'a> {
    lowered: &'a Lowered,
    statics: StaticLayout,
    module: ObjectModule,
    /// The module wants a signature for each function, but never uses it.
    signature: Signature,
    functions: Vec<FuncId>,
    externals: Vec<FuncId>,
    data: FxHashMap<Target, DataId>,
}

impl<'a> Writer<'a> {
    fn new(lowered: &'a Lowered, machine: OwnedTargetIsa) -> Result<Writer<'a>, Error> {
        let signature = Signature::new(machine.default_call_conv());
        let builder = ObjectBuilder::new(machine, "program", default_libcall_names());
        let mut module = ObjectModule::new(builder.map_err(internal)?);
        let (mut functions, mut externals, mut data) = (vec![], vec![], FxHashMap::default());
        let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
        for (id, function) in lowered.unit.functions.iter() {
            let uses = uses.entry(&function.name).or_default();
            *uses += 1;
            // No C identifier has a dot or a space in it, so these names clash with none.
            let (name, linkage) = match *uses {
                _ if id == lowered.main => ("main".to_owned(), Linkage::Export),
                1 if function.name.contains('.') => (function.name.clone(), Linkage::Local),
                copy => (format!("{} #{copy}", function.name), Linkage::Local),
            };
            functions.push(module.declare_function(&name, linkage, &signature).map_err(internal)?);
        }
        for name in &lowered.unit.externals {
            let declared = module.declare_function(name.as_str(), Linkage::Import, &signature);
            externals.push(declared.map_err(internal)?);
        }
        for (target, name, linkage, writable) in [
            (Target::Region(Region::Registers), "lazuli_registers", Linkage::Import, true),
            (Target::Region(Region::Scratch), "lazuli.scratch", Linkage::Local, true),
            (Target::Region(Region::Literals), "lazuli.literals", Linkage::Local, false),
            (Target::Region(Region::Image), "lazuli.image", Linkage::Local, false),
            (Target::Statics, "lazuli.statics", Linkage::Local, true),
        ] {
            let declared = module.declare_data(name, linkage, writable, false);
            data.insert(target, declared.map_err(internal)?);
        }
        let statics = StaticLayout::new(&lowered.unit);
        Ok(Writer { lowered, statics, module, signature, functions, externals, data })
    }

    fn symbol(&self, target: Target) -> ModuleRelocTarget {
        match target {
            Target::Function(function) => self.functions[function.index()].into(),
            Target::External(index) => self.externals[index].into(),
            Target::Region(_) | Target::Statics => self.data[&target].into(),
        }
    }

    /// Gives the offset of each function, and the size of all of them.
    fn define_code(
        &mut self,
        compiled: &[Compiled],
        references: &References,
    ) -> Result<(Vec<usize>, usize), Error> {
        let (mut starts, mut size, alignment) = (vec![], 0, CODE_ALIGNMENT as u64);
        for (index, function) in compiled.iter().enumerate() {
            size = usize::next_multiple_of(size, CODE_ALIGNMENT);
            if let Some(info) = self.lowered.unit.functions[FunctionId::new(index)].info {
                let bytes = Info { references: references.set(index, 0), ..info }.to_bytes();
                let id = self.module.declare_anonymous_function(&self.signature);
                let id = id.map_err(internal)?;
                self.module.define_function_bytes(id, alignment, &bytes, &[]).map_err(internal)?;
                size += Info::SIZE;
            }
            let relocations = function.relocations.iter().map(|relocation| ModuleReloc {
                offset: relocation.offset,
                kind: relocation.kind,
                name: self.symbol(relocation.target),
                addend: relocation.addend,
            });
            let (id, relocations) = (self.functions[index], relocations.collect::<Vec<_>>());
            let code = &function.code;
            self.module
                .define_function_bytes(id, alignment, code, &relocations)
                .map_err(internal)?;
            starts.push(size);
            size += code.len();
        }
        Ok((starts, size))
    }

    fn put(&self, words: &mut Words, offset: usize, word: Operand) {
        let mut number = |bits: u64| {
            words.bytes[offset..offset + WORD].copy_from_slice(&bits.to_le_bytes());
        };
        let (target, addend) = match word {
            Operand::Word(word) => return number(word as u64),
            Operand::Float(bits) => return number(bits.into()),
            Operand::Double(bits) => return number(bits),
            Operand::Static(id, tag) => (Target::Statics, self.statics.offsets[id] + tag as usize),
            Operand::Code(function) => (Target::Function(function), 0),
            Operand::Address(region, offset) => (Target::Region(region), offset as usize),
            Operand::External(index) => (Target::External(index), 0),
            Operand::Local(_) => unreachable!("static data is constant"),
        };
        words.addresses.push((offset, self.symbol(target), addend as i64));
    }

    fn define(&mut self, target: Target, words: Words) -> Result<(), Error> {
        self.define_data(self.data[&target], words)
    }

    fn define_data(&mut self, id: DataId, words: Words) -> Result<(), Error> {
        let mut description = DataDescription::new();
        description.define(words.bytes.into());
        description.set_align(2 * WORD as u64);
        for (offset, target, addend) in words.addresses {
            let symbol = description.import_global_value(target);
            description.write_data_addr(offset as u32, symbol, addend);
        }
        self.module.define_data(id, &description).map_err(internal)
    }

    fn define_table(&mut self, name: &str, table: &[u32]) -> Result<ModuleRelocTarget, Error> {
        let id = self.module.declare_data(name, Linkage::Local, false, false).map_err(internal)?;
        let bytes = table.iter().flat_map(|number| number.to_le_bytes()).collect();
        self.define_data(id, Words::of(bytes))?;
        Ok(id.into())
    }

    fn define_image(
        &mut self,
        frames: &Frames,
        references: &References,
        (first_start, code_size): (usize, usize),
    ) -> Result<(), Error> {
        let entries = frames.table.iter().flat_map(|entry| [entry.offset, entry.description]);
        let frame_table = self.define_table("lazuli.frame_table", &entries.collect::<Vec<_>>())?;
        let descriptions = self.define_table("lazuli.frames", &frames.descriptions)?;
        let sets = self.define_table("lazuli.references", &references.table)?;
        let mut image = Words::new(size_of::<Image>());
        image.addresses = vec![
            (offset_of!(Image, code), self.functions[0].into(), -(first_start as i64)),
            (offset_of!(Image, statics), self.symbol(Target::Statics), 0),
            (offset_of!(Image, frame_table), frame_table, 0),
            (offset_of!(Image, frames), descriptions, 0),
            (offset_of!(Image, references), sets, 0),
        ];
        let (lowered, number) = (self.lowered, |number: usize| Operand::Word(number as i64));
        for (offset, word) in [
            (offset_of!(Image, entry), Operand::Code(lowered.entry)),
            (offset_of!(Image, code_size), number(code_size)),
            (offset_of!(Image, statics_size), number(self.statics.size)),
            (offset_of!(Image, frame_mask), number(frames.table.len() - 1)),
            (offset_of!(Image, references_length), number(references.table.len())),
            (offset_of!(Image, raise_code), Operand::Code(lowered.raise_code)),
            (offset_of!(Image, forward_code), Operand::Code(lowered.forward_code)),
            (offset_of!(Image, largest_allocation), number(lowered.unit.largest_allocation)),
        ] {
            self.put(&mut image, offset, word);
        }
        for (index, &exception) in lowered.exceptions.iter().enumerate() {
            self.put(&mut image, offset_of!(Image, exceptions) + index * WORD, exception);
        }
        self.define(Target::Region(Region::Image), image)
    }
}

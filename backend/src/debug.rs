//! DWARF for debuggers and profilers: the name of each function, and the source line of each
//! instruction.
//!
//! Library code that was inlined is charged to the line of the user's that called it, since the
//! libraries' sources are not on disk.

use std::path::PathBuf;

use cranelift_object::object::write::{self, Object, SymbolId};
use cranelift_object::object::{RelocationEncoding, RelocationFlags, RelocationKind, SectionKind};
use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, FileId, LineProgram, LineString, RelocateWriter,
    Relocation, RelocationTarget, Sections,
};
use gimli::{Encoding, Format, LineEncoding, LittleEndian};
use lazuli_core::{Site, Sites, Symbol};
use rustc_hash::FxHashMap;

use crate::Error;
use crate::codegen::internal;

const ENCODING: Encoding = Encoding { address_size: 8, format: Format::Dwarf32, version: 4 };

/// The user's source files, as sites name them.
#[derive(Clone, Debug)]
pub struct Sources {
    /// What relative paths start from.
    pub folder: PathBuf,
    pub main: Symbol,
    pub files: Vec<Symbol>,
}

/// A function, once it has its place in the code.
pub struct Placed<'a> {
    pub name: &'a str,
    pub site: Site,
    /// From the first function.
    pub offset: usize,
    pub size: usize,
    /// The offsets in the function at which the site changes.
    pub sites: &'a [(u32, Site)],
}

/// Adds the debugging sections to `object`, whose code starts at the symbol `first`.
pub fn describe(
    object: &mut Object,
    first: SymbolId,
    functions: &[Placed],
    (sites, sources): (&Sites, &Sources),
) -> Result<(), Error> {
    let folder = sources.folder.as_os_str().as_encoded_bytes();
    let main = sources.main.as_str().as_bytes();
    let [folder_name, main_name] = [folder, main].map(|name| LineString::String(name.to_vec()));
    let program =
        LineProgram::new(ENCODING, LineEncoding::default(), folder_name, None, main_name, None);
    let mut lines = Lines { program, sites, sources, files: FxHashMap::default() };

    let mut dwarf = DwarfUnit::new(ENCODING);
    let (root, size) = (dwarf.unit.root(), functions.last().map_or(0, |f| f.offset + f.size));
    let unit = dwarf.unit.get_mut(root);
    unit.set(gimli::DW_AT_producer, AttributeValue::String(b"lazuli".into()));
    unit.set(gimli::DW_AT_language, AttributeValue::Language(gimli::DW_LANG_Haskell));
    unit.set(gimli::DW_AT_name, AttributeValue::String(main.to_vec()));
    unit.set(gimli::DW_AT_comp_dir, AttributeValue::String(folder.to_vec()));
    unit.set(gimli::DW_AT_low_pc, AttributeValue::Address(address(0)));
    unit.set(gimli::DW_AT_high_pc, AttributeValue::Udata(size as u64));
    for function in functions {
        let id = dwarf.unit.add(root, gimli::DW_TAG_subprogram);
        let entry = dwarf.unit.get_mut(id);
        entry.set(gimli::DW_AT_name, AttributeValue::String(function.name.into()));
        entry.set(gimli::DW_AT_low_pc, AttributeValue::Address(address(function.offset)));
        entry.set(gimli::DW_AT_high_pc, AttributeValue::Udata(function.size as u64));
        if let Some((file, line)) = lines.add(function) {
            entry.set(gimli::DW_AT_decl_file, AttributeValue::FileIndex(Some(file)));
            entry.set(gimli::DW_AT_decl_line, AttributeValue::Udata(line.into()));
        }
    }
    dwarf.unit.line_program = lines.program;
    let empty = Section { bytes: EndianVec::new(LittleEndian), relocations: vec![] };
    let mut sections = Sections::new(empty);
    dwarf.write(&mut sections).map_err(internal)?;
    add_sections(object, first, &sections)
}

fn address(offset: usize) -> Address {
    Address::Symbol { symbol: 0, addend: offset as i64 }
}

struct Lines<'a> {
    program: LineProgram,
    sites: &'a Sites,
    sources: &'a Sources,
    files: FxHashMap<Symbol, FileId>,
}

impl Lines<'_> {
    /// The innermost place that the user wrote, or else the outermost in a library.
    fn locate(&mut self, site: Site) -> Option<(FileId, u32)> {
        let chain = self.sites.chain(site);
        let own = chain.iter().find(|(file, _)| self.sources.files.contains(file));
        let &(file, span) = own.or(chain.last())?;
        let file = *self.files.entry(file).or_insert_with(|| {
            let name = LineString::String(file.as_str().into());
            self.program.add_file(name, self.program.default_directory(), None)
        });
        Some((file, span.start.line))
    }

    /// Adds the rows of a function. Gives the place where it starts, unless it has no source.
    fn add(&mut self, function: &Placed) -> Option<(FileId, u32)> {
        let sites = [(0, function.site)].into_iter().chain(function.sites.iter().copied());
        let mut rows: Vec<_> =
            sites.filter_map(|(offset, site)| Some((offset, self.locate(site)?))).collect();
        rows.dedup_by_key(|row| row.1);
        let start = rows.first_mut()?;
        start.0 = 0;
        self.program.begin_sequence(Some(address(function.offset)));
        for &(offset, (file, line)) in &rows {
            let row = self.program.row();
            (row.address_offset, row.file, row.line) = (offset.into(), file, line.into());
            self.program.generate_row();
        }
        self.program.end_sequence(function.size as u64);
        Some(rows[0].1)
    }
}

#[derive(Clone)]
struct Section {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Section {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

fn add_sections(
    object: &mut Object,
    code: SymbolId,
    sections: &Sections<Section>,
) -> Result<(), Error> {
    let mut added = FxHashMap::default();
    sections.for_each(|name, section| -> Result<(), Error> {
        if !section.bytes.slice().is_empty() {
            let id = object.add_section(vec![], name.name().into(), SectionKind::Debug);
            object.append_section_data(id, section.bytes.slice(), 1);
            added.insert(name, id);
        }
        Ok(())
    })?;
    sections.for_each(|name, section| {
        for &Relocation { offset, size, target, addend, .. } in &section.relocations {
            let symbol = match target {
                RelocationTarget::Symbol(_) => code,
                RelocationTarget::Section(other) => object.section_symbol(added[&other]),
            };
            let (kind, encoding) = (RelocationKind::Absolute, RelocationEncoding::Generic);
            let flags = RelocationFlags::Generic { kind, encoding, size: 8 * size };
            let relocation = write::Relocation { offset: offset as u64, symbol, addend, flags };
            object.add_relocation(added[&name], relocation).map_err(internal)?;
        }
        Ok(())
    })
}

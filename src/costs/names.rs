//! The names that the user knows, in place of those that the compiler has made.

use lazuli_core::{Boxing, ConstructorId, DataId, GlobalId, Program, Rep};
use lazuli_frontend::known;

/// A name without the suffixes of workers, lifted functions and floated parts.
pub fn stem(name: &str) -> &str {
    let is_suffix = |&at: &usize| {
        let rest = name[at + 1..].strip_prefix('.').unwrap_or(&name[at + 1..]);
        at > 0 && rest.starts_with(|first: char| first.is_alphanumeric() || first == '_')
    };
    let dots = name.match_indices('.').map(|(at, _)| at);
    &name[..{ dots }.find(is_suffix).unwrap_or(name.len())]
}

/// The function or method that a global is, or is a part of.
pub fn global(program: &Program, id: GlobalId) -> String {
    let name = stem(program.globals[id].name.name.as_str());
    let method = match name.strip_prefix("$f") {
        Some(rest) => rest.split_once('$').map(|(_, method)| {
            let unnumbered = method.trim_start_matches(|c: char| c.is_ascii_digit());
            if unnumbered == method { method } else { unnumbered.trim_start_matches('$') }
        }),
        None => name.strip_prefix("$dm"),
    };
    method.filter(|method| !method.is_empty()).unwrap_or(name).to_owned()
}

/// `Show Int` for `$fShowInt`.
pub fn instance(program: &Program, name: &str) -> String {
    let name = name.trim_start_matches("$f").split('$').next().unwrap_or(name);
    let classes = program.data_types.values().filter(|data| data.dictionary);
    let fitting = classes.map(|data| data.name.name.as_str()).filter(|c| name.starts_with(c));
    let (class, types) = name.split_at(fitting.map(str::len).max().unwrap_or(0));
    format!("{class} {types}").trim().to_owned()
}

pub fn data_type(program: &Program, id: DataId) -> &'static str {
    program.data_types[id].name.name.as_str()
}

/// Whether a constructor only wraps a machine number, as those of `Int` and `Double` do.
pub fn is_number_box(program: &Program, id: ConstructorId) -> bool {
    let constructor = &program.constructors[id];
    constructor.boxing != Boxing::Heap
        || constructor.name.name.as_str().ends_with('#')
            && matches!(&constructor.fields[..], [field] if !matches!(field.shape.rep, Rep::Lifted | Rep::Unlifted))
}

/// What one object of a constructor is called.
pub fn constructor(program: &Program, id: ConstructorId) -> String {
    let constructor = &program.constructors[id];
    let data = data_type(program, constructor.data);
    match known::tuple_size(constructor.name) {
        _ if constructor.name == known::cons_con() => "list cell".to_owned(),
        _ if program.data_types[constructor.data].dictionary => format!("`{data}` dictionary"),
        _ if is_number_box(program, id) => format!("boxed `{data}`"),
        _ if constructor.name.module.as_str().starts_with("GHC.Num") => format!("big `{data}`"),
        Some(2) => "pair".to_owned(),
        Some(size) => format!("tuple of {size}"),
        None => format!("`{}`", constructor.name.name),
    }
}

/// A noun with `a` or `an`.
pub fn one(noun: &str) -> String {
    if noun.starts_with('`') && noun.ends_with('`') {
        return format!("a constructor {noun}");
    }
    let first = noun.trim_start_matches('`').chars().next().unwrap_or(' ');
    let article = if "aeiou".contains(first.to_ascii_lowercase()) { "an" } else { "a" };
    format!("{article} {noun}")
}

#[cfg(test)]
mod tests {
    use super::stem;

    #[test]
    fn suffixes_go_and_the_dots_of_operators_stay() {
        let names = ["go", "go.worker", "main..3.go", ".", ".&.", "<.>.worker", "$fEqT$==.worker"];
        assert_eq!(names.map(stem), ["go", "go", "main", ".", ".&.", "<.>", "$fEqT$=="]);
    }
}

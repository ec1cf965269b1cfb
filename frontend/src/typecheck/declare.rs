//! Declarations of types, classes and instances, and the types that the programmer writes.

mod ambiguity;
mod class;
mod context;
mod data;
mod deriving;
mod family;
mod foreign;
mod group;
mod instance;
mod kind;
mod method;
mod overlap;
mod role;
mod source_type;

use lazuli_core::{GlobalName, Span, Symbol};
use rustc_hash::FxHashMap;

pub(super) use instance::Unchecked;

use super::Checker;
use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::types::{Kind, Quantifier, Type};

/// What the checker of declarations keeps between calls.
#[derive(Debug, Default)]
pub struct DeclarationState {
    /// The kinds of the variables bound since kinds were last settled.
    open_kinds: Vec<Kind>,
    /// While the kinds of a recursive group are being inferred, none is settled.
    inferring_kinds: bool,
    wildcards: source_type::Wildcards,
    /// Inside an argument of a synonym, under `LiberalTypeSynonyms`.
    allows_partial_synonyms: bool,
    invented_variables: u32,
    fixities: FxHashMap<ast::Name, ast::Fixity>,
    /// How often each name has been given to an instance.
    invented_names: FxHashMap<Symbol, u32>,
    /// The name of each instance of a data family, by its place.
    data_instances: FxHashMap<Span, GlobalName>,
}

fn as_type(quantifier: &Quantifier) -> Type {
    Type::Variable(quantifier.variable)
}

impl Checker {
    fn refuse(&mut self, span: Span, message: String) {
        self.error(Diagnostic::error(span, message));
    }

    /// A new top-level name for an instance, such as `$fShowMaybe`.
    fn invent_name(&mut self, prefix: &str, owner: GlobalName, arguments: &[Type]) -> GlobalName {
        let mut text = format!("{prefix}{}", spelled(owner));
        for (name, _) in arguments.iter().filter_map(Type::as_constructor) {
            text += &spelled(name);
        }
        let uses = self.declarations.invented_names.entry(Symbol::new(&text)).or_default();
        *uses += 1;
        if *uses > 1 {
            // Not `$`, which comes before the name or number of one of an instance's members.
            text += &format!("#{uses}");
        }
        GlobalName::new(self.module, text.as_str())
    }
}

/// A type's name with no punctuation in it.
fn spelled(name: GlobalName) -> String {
    match (name.name.as_str().trim_start_matches('\''), crate::known::tuple_size(name)) {
        (_, Some(size)) => format!("Tuple{size}"),
        ("[]", _) => "List".to_owned(),
        ("->", _) => "Function".to_owned(),
        (text, _) if text.starts_with(char::is_alphabetic) => text.to_owned(),
        _ => "Operator".to_owned(),
    }
}

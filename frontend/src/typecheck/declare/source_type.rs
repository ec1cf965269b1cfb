//! Turns a type as written into a [`Type`]: checks its kind and expands its synonyms.

use lazuli_core::{GlobalName, Span, symbol};

use super::kind::{mentions_representation, variable_of};
use crate::ast::{self, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::environment::Synonym;
use crate::extension::Extension;
use crate::known;
use crate::typecheck::Checker;
use crate::types::{Kind, MAX_TYPE_PARTS, Type, TypeLiteral, promoted};

/// What `_` means in a type.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Wildcards {
    #[default]
    Refused,
    /// In a type application it is left to inference.
    Inferred,
    /// On the left of a family's equation it matches anything.
    Variables,
}

/// Adds a constraint to a context, or each part of it if it is a tuple.
fn flatten(constraint: Type, context: &mut Vec<Type>) {
    match constraint.as_tuple() {
        Some(parts) => parts.iter().for_each(|part| flatten(part.clone(), context)),
        None => context.push(constraint),
    }
}

pub(super) fn expand(synonym: &Synonym, arguments: &[Type]) -> Type {
    let (used, rest) = arguments.split_at(synonym.parameters.len());
    let substitution = synonym.parameters.iter().copied().zip(used.iter().cloned()).collect();
    synonym.body.substitute(&substitution).apply(rest.iter().cloned())
}

impl Checker {
    /// The type in a signature or annotation.
    pub(crate) fn signature_type(&mut self, source: &ast::Type) -> Type {
        let errors = self.diagnostics.len();
        let ty = self.source_type(source, &Type::star());
        if self.diagnostics.len() > errors {
            return self.fresh_meta();
        }
        let ty = self.settled(&ty);
        self.check_ambiguity(&ty, source.span);
        ty
    }

    /// The type in `f @T`. Its kind is checked against the variable's, if that is fully known.
    pub(crate) fn type_argument(&mut self, source: &ast::Type, kind: Option<&Kind>) -> Type {
        let is_open = |part: &Type| !matches!(part, Type::Constructor(..));
        let kind = match kind.filter(|kind| !kind.contains(&mut |part| is_open(part))) {
            Some(kind) if *kind != Type::star() => self.instantiate_kind(kind),
            _ => self.fresh_meta(),
        };
        let errors = self.diagnostics.len();
        let ty = self.with_wildcards(Wildcards::Inferred, |this| this.source_type(source, &kind));
        if self.diagnostics.len() > errors { self.fresh_meta() } else { self.settled(&ty) }
    }

    pub(super) fn with_wildcards<R>(
        &mut self,
        meaning: Wildcards,
        inside: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let outer = std::mem::replace(&mut self.declarations.wildcards, meaning);
        let result = inside(self);
        self.declarations.wildcards = outer;
        result
    }

    pub(super) fn source_context(&mut self, constraints: &[ast::Type]) -> Vec<Type> {
        let mut context = vec![];
        for source in constraints {
            match self.source_type(source, &Type::constraint()) {
                Type::Forall(_) => self.refuse(
                    source.span,
                    "lazuli does not support the extension QuantifiedConstraints".to_owned(),
                ),
                constraint => flatten(constraint, &mut context),
            }
        }
        context
    }

    pub(super) fn source_type(&mut self, source: &ast::Type, expected: &Kind) -> Type {
        let star = Type::star();
        let (ty, kind) = match &source.kind {
            TypeKind::Function(argument, result) => {
                let argument = self.source_type(argument, &star);
                (Type::function(argument, self.source_type(result, &star)), star)
            }
            TypeKind::List(element) => (Type::list(self.source_argument(element, &star)), star),
            TypeKind::Tuple(components) => self.source_tuple(components, expected),
            TypeKind::Constructor(name) if name.as_global() == Some(known::unit_type()) => {
                self.source_tuple(&[], expected)
            }
            TypeKind::UnboxedTuple(components) => {
                let components = components.iter().map(|c| self.source_type(c, &star)).collect();
                (Type::unboxed_tuple(components), star)
            }
            TypeKind::Forall { binders, body, .. } => {
                let variables = self.bind_binders(binders);
                let is_quantified = matches!(body.kind, TypeKind::Forall { .. });
                return match self.source_type(body, expected) {
                    Type::Forall(inner) if inner.variables.is_empty() && !is_quantified => {
                        Type::forall(variables, inner.context.clone(), inner.body.clone())
                    }
                    body => Type::forall(variables, vec![], body),
                };
            }
            TypeKind::Qualified(context, body) => {
                let context = self.source_context(context);
                return Type::forall(vec![], context, self.source_type(body, expected));
            }
            TypeKind::Annotated(inner, kind) => {
                let kind = self.source_kind(kind);
                let kind = self.instantiate_kind(&kind);
                (self.source_type(inner, &kind), kind)
            }
            TypeKind::Natural(number) => {
                let number = u128::try_from(number).unwrap_or_else(|_| {
                    self.refuse(source.span, "a number in a type must be below 2^128".to_owned());
                    0
                });
                (Type::Literal(TypeLiteral::Natural(number)), Type::constant(known::nat_kind()))
            }
            TypeKind::String(text) => {
                (Type::Literal(TypeLiteral::Symbol(*text)), Type::constant(known::symbol_kind()))
            }
            TypeKind::Wildcard => return self.source_wildcard(source.span),
            TypeKind::Variable(_)
            | TypeKind::Constructor(_)
            | TypeKind::Promoted(_)
            | TypeKind::Apply(..)
            | TypeKind::KindApply(..) => return self.source_application(source, expected),
            TypeKind::Operators(..) | TypeKind::Bang(..) => {
                unreachable!("the renamer removes operators and bangs from types")
            }
        };
        self.expect_kind(source.span, &ty, &kind, expected);
        ty
    }

    fn source_wildcard(&mut self, span: Span) -> Type {
        match self.declarations.wildcards {
            Wildcards::Variables => return Type::Variable(self.invent_variable(symbol!("_"))),
            Wildcards::Inferred => {}
            Wildcards::Refused => self.error(
                Diagnostic::error(span, "a wildcard `_` is not allowed in this type")
                    .note("lazuli does not support the extension PartialTypeSignatures"),
            ),
        }
        self.fresh_meta()
    }

    /// A tuple holds types, unless it or one of its parts is known to be a constraint.
    fn source_tuple(&mut self, components: &[ast::Type], expected: &Kind) -> (Type, Kind) {
        let mut kind = self.resolve(expected);
        if kind != Type::star() && kind != Type::constraint() {
            kind = self.fresh_meta();
        }
        let parts: Vec<Type> = components.iter().map(|c| self.source_argument(c, &kind)).collect();
        if self.resolve(&kind) != Type::constraint()
            && let Some((first, source)) = parts.first().zip(components.first())
        {
            self.expect_kind(source.span, first, &kind, &Type::star());
        }
        let is_constraint = self.resolve(&kind) == Type::constraint();
        (Type::tuple(parts), if is_constraint { Type::constraint() } else { Type::star() })
    }

    /// A type for which a variable of this kind could stand.
    fn source_argument(&mut self, source: &ast::Type, kind: &Kind) -> Type {
        let must_be_lifted = self.resolve(kind) == Type::star();
        let ty = self.source_monotype(source, kind);
        if must_be_lifted && ty.is_unlifted() {
            self.refuse(source.span, format!("`{ty}` is unlifted, but a lifted type is expected"));
        }
        ty
    }

    pub(super) fn source_monotype(&mut self, source: &ast::Type, kind: &Kind) -> Type {
        let ty = self.source_type(source, kind);
        fn is_polymorphic(ty: &Type) -> bool {
            let parts = ty.as_function();
            matches!(ty, Type::Forall(_))
                || parts.is_some_and(|(from, to)| is_polymorphic(from) || is_polymorphic(to))
        }
        if is_polymorphic(&ty) {
            self.error(
                Diagnostic::error(
                    source.span,
                    format!("the polymorphic type `{ty}` is not allowed here"),
                )
                .help("wrap it in a newtype: lazuli does not support ImpredicativeTypes"),
            );
        }
        ty
    }

    fn source_application(&mut self, source: &ast::Type, expected: &Kind) -> Type {
        let (head, sources) = source.split_application();
        let (function, declared) = match &head.kind {
            TypeKind::Variable(name) => self.scoped_variable(*name),
            TypeKind::Constructor(name) => {
                let name = name.at(head.span).global();
                (Type::constant(name), self.declared_kind(name))
            }
            TypeKind::Promoted(name) => self.promoted_constructor(name.at(head.span)),
            _ => {
                let kind = self.fresh_meta();
                (self.source_type(head, &kind), kind)
            }
        };
        let name = match head.kind {
            TypeKind::Constructor(name) => name.as_global(),
            _ => None,
        };
        let synonym = name.and_then(|name| self.environment.synonym(name));
        let takes_anything = synonym.is_some()
            || name.is_some_and(|n| {
                n == known::arrow_type() || known::unboxed_tuple_size(n).is_some()
            });
        let takes_unlifted = mentions_representation(&declared);
        let is_liberal = synonym.is_some() && self.extensions.has(Extension::LiberalTypeSynonyms);
        let was_liberal = self.declarations.allows_partial_synonyms;
        self.declarations.allows_partial_synonyms |= is_liberal;
        let mut kind = self.instantiate_kind(&declared);
        let mut arguments = Vec::with_capacity(sources.len());
        for argument in sources {
            let Some((parameter, result)) = self.split_kind(&kind) else {
                let so_far = function.clone().apply(arguments.iter().cloned());
                let (kind, message) =
                    (self.zonk(&kind), format!("`{function}` has too many arguments"));
                let note = format!("`{so_far}` has kind `{kind}`, so it cannot be applied");
                self.error(Diagnostic::error(source.span, message).note(note));
                self.declarations.allows_partial_synonyms = was_liberal;
                return so_far;
            };
            arguments.push(match (takes_anything, takes_unlifted) {
                (true, _) => self.source_type(argument, &parameter),
                (_, true) => self.source_monotype(argument, &parameter),
                _ => self.source_argument(argument, &parameter),
            });
            kind = result;
        }
        self.declarations.allows_partial_synonyms = was_liberal;
        let written = function.apply(arguments.iter().cloned());
        self.expect_kind(source.span, &written, &kind, expected);
        let Some(name) = name else { return written };
        let ty = self.apply_named(name, arguments, source.span);
        if is_liberal { self.expand_late(&ty, source.span) } else { ty }
    }

    /// A type constructor, synonym or family with these arguments.
    fn apply_named(&mut self, name: GlobalName, mut arguments: Vec<Type>, span: Span) -> Type {
        let (sort, arity) = if let Some(synonym) = self.environment.synonym(name) {
            if arguments.len() >= synonym.parameters.len() {
                let expanded = expand(&synonym, &arguments);
                if expanded.size() <= MAX_TYPE_PARTS {
                    return expanded;
                }
                self.refuse(
                    span,
                    format!(
                        "`{}` expands to a type of more than {MAX_TYPE_PARTS} parts",
                        name.name
                    ),
                );
                return self.fresh_meta();
            }
            ("synonym", synonym.parameters.len())
        } else if let Some(family) = self.environment.family(name).filter(|f| !f.is_data) {
            if arguments.len() >= family.parameters.len() {
                let rest = arguments.split_off(family.parameters.len());
                return Type::Family(name, arguments.into()).apply(rest);
            }
            ("family", family.parameters.len())
        } else {
            return Type::constructor(name, arguments);
        };
        if !self.declarations.allows_partial_synonyms {
            let (name, given) = (name.name, arguments.len());
            let plural = if arity == 1 { "" } else { "s" };
            let message =
                format!("the type {sort} `{name}` needs {arity} argument{plural}, but has {given}");
            let note = format!("a type {sort} cannot be applied in part");
            self.error(Diagnostic::error(span, message).note(note));
        }
        Type::constructor(name, arguments)
    }

    /// Expands the synonyms that got their last arguments from the expansion of another.
    fn expand_late(&mut self, ty: &Type, span: Span) -> Type {
        ty.replace(&mut |part| {
            let (name, arguments) = part.as_constructor()?;
            self.environment.synonym(name)?;
            let expanded = self.apply_named(name, arguments.to_vec(), span);
            Some(if expanded == *part { expanded } else { self.expand_late(&expanded, span) })
        })
    }

    fn scoped_variable(&mut self, name: ast::Name) -> (Type, Kind) {
        let variable = variable_of(name);
        match self.type_variables.get(&variable.id) {
            Some(found) => found.clone(),
            // Its binder was in a signature that has been reported as wrong.
            None => (self.fresh_meta(), self.fresh_meta()),
        }
    }

    fn promoted_constructor(&mut self, name: ast::Ident) -> (Type, Kind) {
        let ty = Type::constant(promoted(name.global()));
        let problem = match self.environment.constructor(name.global()) {
            Some(constructor) if constructor.dictionaries() == 0 => {
                return (ty, constructor.ty.clone());
            }
            Some(_) => "it has a context",
            None => "it is not a constructor of a data type that is declared before this one",
        };
        self.refuse(name.span, format!("`{name}` cannot be used as a type: {problem}"));
        (ty, self.fresh_meta())
    }

    /// The arguments of a class or family in the head of an instance, and the kind that is left.
    pub(super) fn source_arguments(
        &mut self,
        head: ast::Ident,
        sources: &[ast::Type],
    ) -> Option<(Vec<Type>, Kind)> {
        let declared = self.declared_kind(head.global());
        let mut kind = self.instantiate_kind(&declared);
        let mut arguments = vec![];
        for source in sources {
            let Some((parameter, result)) = self.split_kind(&kind) else {
                self.refuse(source.span, format!("`{head}` has too many arguments"));
                return None;
            };
            let ty = self.source_monotype(source, &parameter);
            if ty.contains(&mut |part| matches!(part, Type::Family(..))) {
                let message =
                    format!("`{ty}` applies a type family, which an instance cannot match");
                self.refuse(source.span, message);
            }
            arguments.push(ty);
            kind = result;
        }
        Some((arguments, kind))
    }
}

//! Remembers why each type is expected, so that an error can point at the reason too.

use lazuli_core::Span;
use rustc_hash::FxHashMap;

use super::Checker;
use crate::ast::{self, Name, TypeKind};
use crate::environment::match_types;
use crate::types::Type;

#[derive(Default)]
pub(super) struct Blame {
    /// That of the innermost term that has a role.
    pub expectation: Option<Expectation>,
    /// The signatures of this module's values, methods, fields and constructors, as written.
    pub signatures: FxHashMap<Name, ast::Type>,
    /// The head of the derived instance whose methods are being checked.
    pub derived: Option<Type>,
    /// Each `_`, to be reported once its type is known.
    pub holes: Vec<(Span, Type)>,
    /// The top-level bindings to warn about, once their types are known.
    pub unsigned: Vec<ast::Ident>,
}

#[derive(Clone)]
pub(super) struct Expectation {
    pub ty: Type,
    pub role: Role,
}

/// The part that an expression or a pattern plays. Positions start at 0.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Argument(Name, usize),
    /// A pattern of an equation.
    Parameter(Name, usize),
    /// The right side of an equation with this many patterns.
    Result(Name, usize),
    /// The expression in front of the type that is written here.
    Annotated(Span),
    /// A pattern for the value of this expression.
    Alternative(Span),
    Condition,
    Statement,
    Main,
}

/// What has the type that was found.
#[derive(Clone, Copy)]
pub(super) enum Found {
    /// A name with this many arguments.
    Call(Name, usize),
    Pattern,
    Other,
}

/// Two types that could not be made equal on the spot.
pub(super) struct Mismatch {
    pub actual: Type,
    pub expected: Type,
    pub expectation: Option<Expectation>,
    pub found: Found,
}

/// What brings the rigid variables and the givens of a scope.
#[derive(Clone, Copy, Default)]
pub(super) enum Binder {
    /// The polymorphic type that something is checked against.
    #[default]
    Demand,
    Signature(Name),
    Pattern(Name),
    /// A class or an instance.
    Declaration,
}

fn unquantified(mut ty: &ast::Type) -> &ast::Type {
    while let TypeKind::Forall { body, .. } | TypeKind::Qualified(_, body) = &ty.kind {
        ty = body;
    }
    ty
}

impl Blame {
    /// What is left of a signature after this many parameters.
    pub fn result(&self, name: Name, parameters: usize) -> Option<&ast::Type> {
        let step = |ty, _| match &unquantified(ty).kind {
            TypeKind::Function(_, result) => Some(&**result),
            _ => None,
        };
        let rest = unquantified((0..parameters).try_fold(self.signatures.get(&name)?, step)?);
        Some(rest).filter(|rest| !matches!(rest.kind, TypeKind::Wildcard))
    }

    pub fn parameter(&self, name: Name, position: usize) -> Option<&ast::Type> {
        match &self.result(name, position)?.kind {
            TypeKind::Function(parameter, _) => Some(parameter),
            _ => None,
        }
    }

    /// Enters a constructor and its fields. A wildcard stands for what the source does not spell.
    pub fn declare_constructor(&mut self, constructor: &ast::Constructor) {
        let unwritten = ast::Type::new(constructor.span, TypeKind::Wildcard);
        let arrow = |from: &ast::Type, to| {
            ast::Type::new(
                constructor.span,
                TypeKind::Function(Box::new(from.clone()), Box::new(to)),
            )
        };
        let mut ty = constructor.result.clone().unwrap_or_else(|| unwritten.clone());
        for field in constructor.fields.iter().rev() {
            ty = arrow(&field.ty, ty);
            if let Some(label) = field.name {
                self.signatures.insert(label.name, arrow(&unwritten, field.ty.clone()));
            }
        }
        self.signatures.insert(constructor.name.name, ty);
    }
}

impl Checker {
    /// Checks a term that has this role, and so this type.
    pub(super) fn expecting<R>(
        &mut self,
        role: Option<Role>,
        ty: &Type,
        check: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let Some(role) = role else { return check(self) };
        let outer = self.blame.expectation.replace(Expectation { ty: ty.clone(), role });
        let result = check(self);
        self.blame.expectation = outer;
        result
    }

    /// A type with its synonyms back where `written`, which it is an instance of, has them.
    pub(super) fn as_written(&self, ty: &Type, written: &ast::Type) -> Type {
        let (head, arguments) = written.split_application();
        let parts: Vec<&ast::Type> = match &head.kind {
            TypeKind::Function(parameter, result) => vec![parameter, result],
            TypeKind::List(element) => vec![element],
            TypeKind::Tuple(components) => components.iter().collect(),
            _ => arguments,
        };
        let ty = match head.kind {
            TypeKind::Constructor(Name::Global(name)) => self.folded(ty, name, parts.len()),
            _ => None,
        }
        .unwrap_or_else(|| ty.clone());
        match ty.as_constructor() {
            Some((name, arguments)) if arguments.len() == parts.len() => Type::constructor(
                name,
                arguments.iter().zip(parts).map(|(a, p)| self.as_written(a, p)),
            ),
            _ => ty,
        }
    }

    /// A type as an application of this synonym to so many arguments.
    fn folded(&self, ty: &Type, name: lazuli_core::GlobalName, arguments: usize) -> Option<Type> {
        let synonym = self.environment.synonym(name)?;
        let (mut function, mut surplus) = (ty.clone(), vec![]);
        for _ in synonym.parameters.len()..arguments {
            let last;
            (function, last) = function.split_application()?;
            surplus.insert(0, last);
        }
        let found = match_types(std::slice::from_ref(&synonym.body), &[function])?;
        let argument =
            |parameter| found.get(parameter).cloned().unwrap_or(Type::Variable(*parameter));
        Some(Type::constructor(name, synonym.parameters.iter().map(argument).chain(surplus)))
    }
}

//! Renames types, and makes their quantification explicit.

use lazuli_core::Symbol;

use super::Renamer;
use super::fixity::Tree;
use crate::ast::*;
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::interface::Map;

/// The variables of the `forall` that a renamed signature was written with.
pub fn explicit_variables(ty: &Type) -> Vec<Name> {
    match &ty.kind {
        TypeKind::Forall { binders, implicit: false, .. } => {
            binders.iter().map(|binder| binder.name.name).collect()
        }
        _ => vec![],
    }
}

/// Adds the variables of a type that is not yet renamed, but for those in `bound`.
fn collect_variables(ty: &Type, bound: &mut Vec<Symbol>, found: &mut Map<Symbol, Ident>) {
    match &ty.kind {
        TypeKind::Variable(name) if !bound.contains(&name.symbol()) => {
            found.entry(name.symbol()).or_insert(name.at(ty.span));
        }
        TypeKind::Forall { binders, body, .. } => {
            let outer = bound.len();
            for binder in binders {
                binder.kind.iter().for_each(|kind| collect_variables(kind, bound, found));
                bound.push(binder.name.symbol());
            }
            collect_variables(body, bound, found);
            bound.truncate(outer);
        }
        // The variables of a kind come before those that have that kind.
        TypeKind::Annotated(inner, kind) => {
            collect_variables(kind, bound, found);
            collect_variables(inner, bound, found);
        }
        _ => ty.for_each_child(|child| collect_variables(child, bound, found)),
    }
}

/// The free variables of types that are not yet renamed, in order of first mention.
pub fn free_variables<'t>(types: impl IntoIterator<Item = &'t Type>) -> Vec<Ident> {
    let mut found = Map::default();
    types.into_iter().for_each(|ty| collect_variables(ty, &mut vec![], &mut found));
    found.into_values().collect()
}

fn combine(left: Option<Type>, operator: Type, right: Type) -> Type {
    operator.apply(left.into_iter().chain([right]))
}

impl Renamer<'_> {
    /// Binds those of the variables that are not in scope, and gives them.
    pub(super) fn bind_new(&mut self, mut variables: Vec<Ident>) -> Vec<Ident> {
        variables.retain(|variable| self.locals.get(Namespace::Type, variable.name).is_none());
        variables.iter_mut().for_each(|variable| self.bind(Namespace::Type, variable));
        variables
    }

    pub(super) fn bind_free_variables<'t>(
        &mut self,
        types: impl IntoIterator<Item = &'t Type>,
    ) -> Vec<Ident> {
        self.bind_new(free_variables(types))
    }

    /// Binds the variables of a `forall`, or if none is written, those that the types need.
    pub(super) fn quantify<'t>(
        &mut self,
        binders: &mut Vec<TypeBinder>,
        types: impl IntoIterator<Item = &'t Type>,
    ) {
        if binders.is_empty() {
            binders.extend(self.bind_free_variables(types).into_iter().map(TypeBinder::plain));
        } else {
            self.type_binders(binders);
        }
    }

    pub(super) fn type_binders(&mut self, binders: &mut [TypeBinder]) {
        self.check_distinct(binders.iter().map(|binder| binder.name), "is bound twice");
        for binder in binders {
            self.types(&mut binder.kind);
            self.bind(Namespace::Type, &mut binder.name);
        }
    }

    /// Renames the type of a signature. Unless it starts with `forall`, it gets one.
    pub(super) fn signature_type(&mut self, ty: &mut Type) {
        self.scoped(|this| {
            let is_explicit = matches!(ty.kind, TypeKind::Forall { .. });
            let variables = if is_explicit { vec![] } else { this.bind_free_variables([&*ty]) };
            this.ty(ty);
            if !variables.is_empty() {
                let binders = variables.into_iter().map(TypeBinder::plain).collect();
                let body = Box::new(Type::new(
                    ty.span,
                    std::mem::replace(&mut ty.kind, TypeKind::Wildcard),
                ));
                ty.kind = TypeKind::Forall { binders, implicit: true, body };
            }
        });
    }

    /// Brings the variables of a signature or an instance into the scope of what it describes.
    pub(super) fn open_signature(&mut self, variables: &[Name]) {
        if self.extensions.has(Extension::ScopedTypeVariables) {
            variables.iter().for_each(|&variable| self.locals.insert(Namespace::Type, variable));
        }
    }

    pub(super) fn with_wildcards(&mut self, rename: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.allows_wildcards, true);
        rename(self);
        self.allows_wildcards = outer;
    }

    pub(super) fn type_variable(&mut self, variable: Ident) -> Name {
        self.locals.get(Namespace::Type, variable.name).unwrap_or_else(|| {
            let message = format!("the type variable `{variable}` is not in scope");
            let known = self.locals.names().filter(|(namespace, _)| *namespace == Namespace::Type);
            let error = Diagnostic::error(variable.span, message)
                .or_did_you_mean(variable.symbol().as_str(), known.map(|(_, name)| name.as_str()));
            self.report(error);
            variable.name
        })
    }

    /// Notes that the current declaration depends on the one that declares this name.
    fn mention(&mut self, namespace: Namespace, name: Name) {
        let mut declared = name.as_global().filter(|name| name.module == self.own.module);
        let mut namespace = namespace;
        // From a constructor to its family to its class. Names defined twice could form a cycle.
        for _ in 0..3 {
            let Some(name) = declared else { break };
            let Some((entity, _)) = self.globals.declared.get(&(namespace, name.name)) else {
                break;
            };
            declared = entity.parent.filter(|parent| parent.module == name.module);
            if declared.is_none() && namespace == Namespace::Type {
                self.mentions.insert(name.into());
            }
            namespace = Namespace::Type;
        }
    }

    pub(super) fn types<'t>(&mut self, types: impl IntoIterator<Item = &'t mut Type>) {
        types.into_iter().for_each(|ty| self.ty(ty));
    }

    pub(super) fn ty(&mut self, ty: &mut Type) {
        let span = ty.span;
        match &mut ty.kind {
            TypeKind::Variable(name) => *name = self.type_variable(name.at(span)),
            &mut TypeKind::Constructor(name) => ty.kind = self.type_constructor(name.at(span)),
            TypeKind::Promoted(name) => {
                if !self.extensions.has(Extension::DataKinds) {
                    self.report(Extension::DataKinds.missing(span, "a constructor used as a type"));
                }
                *name = self.global(Namespace::Value, name.at(span));
                self.mention(Namespace::Value, *name);
            }
            TypeKind::Apply(left, right)
            | TypeKind::Function(left, right)
            | TypeKind::Annotated(left, right) => self.types([&mut **left, right]),
            TypeKind::KindApply(function, kind) => {
                self.ty(function);
                self.with_wildcards(|this| this.ty(kind));
            }
            TypeKind::List(element) => self.ty(element),
            TypeKind::Tuple(parts) | TypeKind::UnboxedTuple(parts) => self.types(parts),
            TypeKind::Forall { binders, body, .. } => self.scoped(|this| {
                this.type_binders(binders);
                this.ty(body);
            }),
            TypeKind::Qualified(context, body) => {
                self.types(context);
                self.ty(body);
            }
            TypeKind::Natural(_) | TypeKind::String(_) => {}
            TypeKind::Wildcard if self.allows_wildcards => {}
            TypeKind::Wildcard => {
                self.error(
                    span,
                    "`_` cannot stand for a type here: `PartialTypeSignatures` is not supported",
                );
            }
            TypeKind::Bang(..) => {
                self.error(span, "only the field of a constructor can have `!` or `~`")
            }
            TypeKind::Operators(first, rest) => {
                let first = std::mem::replace(&mut **first, Type::new(span, TypeKind::Wildcard));
                ty.kind = self.type_operators(first, std::mem::take(rest)).kind;
            }
        }
    }

    fn type_constructor(&mut self, name: Ident) -> TypeKind {
        let is_known = |namespace| !self.globals.candidates(namespace, name.name).is_empty();
        if !is_known(Namespace::Type) && is_known(Namespace::Value) && is_constructor(name.symbol())
        {
            if !self.extensions.has(Extension::DataKinds) {
                let what = format!("`{name}` is a constructor, not a type: using it as one");
                self.report(Extension::DataKinds.missing(name.span, &what));
            }
            let promoted = self.global(Namespace::Value, name);
            self.mention(Namespace::Value, promoted);
            return TypeKind::Promoted(promoted);
        }
        let resolved = self.global(Namespace::Type, name);
        self.mention(Namespace::Type, resolved);
        TypeKind::Constructor(resolved)
    }

    fn type_operators(&mut self, mut last: Type, rest: Vec<(Type, Type)>) -> Type {
        self.ty(&mut last);
        let mut tree = Tree::new(combine);
        for (mut operator, mut operand) in rest {
            self.types([&mut operator, &mut operand]);
            let (TypeKind::Variable(name) | TypeKind::Constructor(name) | TypeKind::Promoted(name)) =
                operator.kind
            else {
                unreachable!("an operator is a name");
            };
            if !self.extensions.has(Extension::TypeOperators) && name != builtin::equality().into()
            {
                self.report(
                    Extension::TypeOperators.missing(operator.span, "an operator in a type"),
                );
            }
            tree.push(self, Some(last), self.operator(name.at(operator.span)), operator);
            last = operand;
        }
        tree.finish(last).0
    }
}

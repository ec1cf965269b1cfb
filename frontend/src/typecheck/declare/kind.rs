//! The kinds of type variables and type constructors: binding, instantiating and generalising.
//!
//! Kinds are compared with `TYPE r` read as `Type`. That an unlifted type goes only where it may
//! is checked apart from them.

use lazuli_core::{GlobalName, Span, Symbol, symbol};

use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::known;
use crate::typecheck::Checker;
use crate::types::{Kind, Quantifier, Substitution, Type, TypeVariable};

/// Invented variables are numbered from here, above those of the renamer.
const FIRST_INVENTED: u32 = 0x4000_0000;

/// The name of a kind variable that stands for a kind which nothing constrained.
fn unconstrained() -> Symbol {
    symbol!("k?")
}

pub(super) fn variable_of(name: ast::Name) -> TypeVariable {
    let ast::Name::Local(name, id) = name else { unreachable!("a type variable is local") };
    TypeVariable { name, id }
}

pub(super) fn mentions_representation(kind: &Kind) -> bool {
    kind.contains(&mut |part| is_represented(part))
}

fn is_represented(kind: &Kind) -> bool {
    matches!(kind.as_constructor(), Some((name, [_])) if name == known::represented_kind())
}

/// The kinds of the arguments that a type of this kind takes.
pub(super) fn parameter_kinds(mut kind: &Kind) -> (Vec<Kind>, &Kind) {
    let mut parameters = vec![];
    while let Some((parameter, result)) = kind.as_function() {
        parameters.push(parameter.clone());
        kind = result;
    }
    (parameters, kind)
}

impl Checker {
    /// Whether this variable stands for a kind that nothing constrained.
    pub(in crate::typecheck) fn is_unconstrained_kind(variable: TypeVariable) -> bool {
        variable.name == unconstrained()
    }

    pub(super) fn invent_variable(&mut self, name: Symbol) -> TypeVariable {
        self.declarations.invented_variables += 1;
        TypeVariable { name, id: FIRST_INVENTED + self.declarations.invented_variables }
    }

    /// Brings a variable into scope, standing for itself.
    pub(super) fn bind_variable(&mut self, name: ast::Name, kind: Kind) -> Quantifier {
        let variable = variable_of(name);
        self.type_variables.insert(variable.id, (Type::Variable(variable), kind.clone()));
        self.declarations.open_kinds.push(kind.clone());
        Quantifier::new(variable, kind)
    }

    pub(super) fn bind_binders(&mut self, binders: &[ast::TypeBinder]) -> Vec<Quantifier> {
        let bind = |binder: &ast::TypeBinder| {
            let kind = self.kind_or_meta(binder.kind.as_ref());
            Quantifier { specified: binder.specified, ..self.bind_variable(binder.name.name, kind) }
        };
        binders.iter().map(bind).collect()
    }

    pub(super) fn bind_implicit(&mut self, names: &[ast::Ident]) -> Vec<Quantifier> {
        let binders: Vec<_> = names.iter().copied().map(ast::TypeBinder::plain).collect();
        self.bind_binders(&binders)
    }

    pub(super) fn kind_or_meta(&mut self, kind: Option<&ast::Type>) -> Kind {
        match kind {
            Some(kind) => self.source_kind(kind),
            None => self.fresh_meta(),
        }
    }

    /// A kind as written. The variables of an outermost `forall` are left free.
    pub(super) fn source_kind(&mut self, source: &ast::Type) -> Kind {
        let kind = self.source_type(source, &Type::star());
        let lifted = Type::constant(crate::types::promoted(known::lifted_rep_con()));
        let lifted = Type::constructor(known::represented_kind(), [lifted]);
        let kind = kind.split_forall().2.replace(&mut |part| (*part == lifted).then(Type::star));
        let has_family = kind.contains(&mut |part| matches!(part, Type::Family(..)));
        if has_family { self.normalise(&kind) } else { kind }
    }

    /// A declared kind, made ready to be unified at one use.
    pub(in crate::typecheck) fn instantiate_kind(&mut self, kind: &Kind) -> Kind {
        let kind = self.zonk(kind);
        let (variables, _, body) = kind.split_forall();
        let mut fresh: Substitution =
            variables.iter().map(|v| (v.variable, self.fresh_meta())).collect();
        body.replace(&mut |part| match part {
            Type::Variable(v) if v.name == unconstrained() => {
                Some(fresh.entry(*v).or_insert_with(|| self.fresh_meta()).clone())
            }
            Type::Variable(v) => fresh.get(v).cloned(),
            _ => is_represented(part).then(Type::star),
        })
    }

    /// The declared kind of a type constructor, synonym, family or class.
    pub(in crate::typecheck) fn declared_kind(&mut self, name: GlobalName) -> Kind {
        if name == known::equality_class() || name == known::coercible_class() {
            let kind = self.fresh_meta();
            return Type::functions([kind.clone(), kind], Type::constraint());
        }
        self.environment.kind(name).unwrap_or_else(|| self.fresh_meta())
    }

    /// Records the kind of one of this module's types, generalised over its variables.
    pub(super) fn declare_kind(&mut self, name: GlobalName, kind: &Kind) {
        let kind = self.zonk(kind);
        let variables = kind.free_variables().into_iter();
        let variables = variables.map(|v| Quantifier::new(v, Type::star())).collect();
        self.environment.own.kinds.insert(name.name, Type::forall(variables, vec![], kind));
    }

    /// Decides the kinds that nothing has constrained: each is any kind under `PolyKinds`, and
    /// otherwise `Type`.
    pub(super) fn settle_kinds(&mut self) {
        if self.declarations.inferring_kinds {
            return;
        }
        for kind in std::mem::take(&mut self.declarations.open_kinds) {
            self.settle_kind(&kind);
        }
    }

    fn settle_kind(&mut self, kind: &Kind) {
        match self.resolve(kind) {
            Type::Meta(meta) if self.extensions.has(Extension::PolyKinds) => {
                let variable = self.invent_variable(unconstrained());
                self.bind_meta(meta, Type::Variable(variable));
            }
            Type::Meta(meta) => self.bind_meta(meta, Type::star()),
            kind => kind.for_each_part(|part| self.settle_kind(part)),
        }
    }

    /// A type that has been read in full, with its kinds settled.
    pub(super) fn settled(&mut self, ty: &Type) -> Type {
        self.settle_kinds();
        self.zonk(ty)
    }

    pub(super) fn settled_variables(&mut self, variables: &[Quantifier]) -> Vec<Quantifier> {
        let settle = |v: &Quantifier| Quantifier { kind: self.settled(&v.kind), ..v.clone() };
        variables.iter().map(settle).collect()
    }

    /// Reports it if `ty`, which has the kind `actual`, cannot have the kind `expected`.
    pub(super) fn expect_kind(&mut self, span: Span, ty: &Type, actual: &Kind, expected: &Kind) {
        self.place = span;
        if self.unify_kinds(actual, expected) || self.is_oversized() {
            return;
        }
        let readable = |kind: &Kind| {
            self.zonk(kind).replace(&mut |part| match part {
                Type::Meta(_) => Some(Type::Variable(TypeVariable { name: symbol!("k"), id: 0 })),
                Type::Variable(v) if v.name == unconstrained() => {
                    Some(Type::Variable(TypeVariable { name: symbol!("k"), id: 0 }))
                }
                _ => None,
            })
        };
        let (actual, expected) = (readable(actual), readable(expected));
        let ((has, result), (wants, goal)) = (parameter_kinds(&actual), parameter_kinds(&expected));
        let kinds = format!("`{ty}` has kind `{actual}`, but kind `{expected}` is expected here");
        let problem = match has.len().saturating_sub(wants.len()) {
            1 if result == goal => format!("`{ty}` needs one more argument"),
            missing @ 2.. if result == goal => format!("`{ty}` needs {missing} more arguments"),
            _ if actual == Type::constraint() && expected == Type::star() => {
                format!("`{ty}` is a constraint, but a type is expected here")
            }
            _ if actual == Type::star() && expected == Type::constraint() => {
                format!("`{ty}` is a type, but a constraint is expected here")
            }
            _ => return self.refuse(span, kinds),
        };
        self.error(Diagnostic::error(span, problem).note(kinds));
    }

    /// The kinds of the argument and the result, if a type of this kind can be applied.
    pub(in crate::typecheck) fn split_kind(&mut self, kind: &Kind) -> Option<(Kind, Kind)> {
        if let Some((parameter, result)) = self.resolve(kind).as_function() {
            return Some((parameter.clone(), result.clone()));
        }
        let (parameter, result) = (self.fresh_meta(), self.fresh_meta());
        let function = Type::function(parameter.clone(), result.clone());
        self.unify_kinds(kind, &function).then_some((parameter, result))
    }
}

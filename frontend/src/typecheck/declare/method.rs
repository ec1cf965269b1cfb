//! The bodies of instances and of default methods.
//!
//! ```text
//!    instance Ord a => Ord [a] where compare = e
//! => $fOrdList         = \d -> C:Ord ($fOrdList$1 d) ($fOrdList$compare d) ($fOrdList$max d) ..
//!    $fOrdList$1       = \d -> $fEqList (the superclass of d)
//!    $fOrdList$compare = \d -> e
//!    $fOrdList$max     = \d -> $dmmax ($fOrdList d)
//! ```

use std::borrow::Cow;

use lazuli_core::{Activation, GlobalName, Inline, Span};
use rustc_hash::FxHashMap;

use super::instance::{Methods, Unchecked};
use super::role::Uses;
use crate::ast::{self, PragmaKind};
use crate::diagnostic::{Diagnostic, listed};
use crate::environment::{Class, Instance, Method};
use crate::extension::Extension;
use crate::known;
use crate::typecheck::Checker;
use crate::typed::{Definition, Expr, ExprKind, Role, Var};
use crate::types::{Substitution, Type};
use crate::warning::Warning;

pub(super) fn inline_pragmas(bindings: &ast::Bindings) -> FxHashMap<GlobalName, Inline> {
    let activation = |source| match source {
        ast::Activation::Always => Activation::Always,
        ast::Activation::Never => Activation::Never,
        ast::Activation::From(phase) => Activation::From(phase),
        ast::Activation::Before(phase) => Activation::Before(phase),
    };
    let read = |pragma: &ast::Pragma| {
        let inline = match pragma.kind {
            PragmaKind::Inline(when) => Inline::Always(activation(when)),
            PragmaKind::NoInline(when) => Inline::Restricted(activation(when)),
            PragmaKind::Specialise { inline: true, .. } => Inline::Always(Activation::Always),
            _ => return None,
        };
        Some((pragma.name.global(), inline))
    };
    bindings.pragmas.iter().filter_map(read).collect()
}

fn by_name(bindings: &ast::Bindings) -> FxHashMap<GlobalName, &ast::Binding> {
    let named =
        |binding| ast::Binding::binders(binding).into_iter().map(move |b| (b.global(), binding));
    bindings.bindings.iter().flat_map(named).collect()
}

fn class_substitution(class: &Class, arguments: &[Type]) -> Substitution {
    class.variables.iter().map(|v| v.variable).zip(arguments.iter().cloned()).collect()
}

fn missing_method(method: &Method, ty: Type, span: Span) -> Expr {
    let message =
        format!("No instance nor default method for class operation {}", method.name.name);
    Expr::new(ExprKind::Failure(known::no_method_error().name, message), ty, span)
}

/// A superclass or method of an instance, in the scope of the dictionaries of its context.
struct Member {
    suffix: String,
    inline: Inline,
    body: Body,
}

enum Body {
    Checked(Expr),
    /// A default method of this type, to be applied to the instance's own dictionary.
    Default(GlobalName, Type),
}

impl Checker {
    fn define(
        &mut self,
        name: GlobalName,
        role: Role,
        inline: Inline,
        parameters: &[Var],
        body: Expr,
    ) {
        let (span, ty) = (body.span, body.ty.clone());
        let value = Expr::lambda(parameters.to_vec(), body, ty);
        self.output.definitions.push(Definition { name, span, role, inline, value });
    }

    pub(in crate::typecheck) fn check_default_methods(&mut self, types: &[ast::TypeDeclaration]) {
        for declaration in types {
            let ast::TypeBody::Class(source) = &declaration.body else { continue };
            let Some(class) = self.environment.class(declaration.head.name.global()) else {
                continue;
            };
            let bindings = by_name(&source.defaults);
            for method in &class.methods {
                let Some((name, ty)) = &method.default else { continue };
                let binding = bindings[&method.name];
                let check = |this: &mut Self, skolems: &Substitution| {
                    this.check_binding(binding, &ty.substitute(skolems), true)
                };
                let (dictionary, body) =
                    self.with_givens(&class.variables, &[class.head()], true, binding.span, check);
                self.define(*name, Role::Member, method.default_inline, &dictionary, body);
            }
        }
    }

    pub(in crate::typecheck) fn check_instance(&mut self, unchecked: &Unchecked) {
        let (instance, span) = (&*unchecked.instance, unchecked.instance.span);
        let Some(class) = self.environment.class(instance.class) else { return };
        let extensions = self.extensions;
        let is_derived = matches!(unchecked.methods, Methods::Bindings(Cow::Owned(_)));
        if is_derived {
            self.extensions.disable(Extension::OverloadedStrings);
            self.blame.derived = Some(instance.head());
        }
        let check = |this: &mut Self, skolems: &Substitution| {
            let arguments: Vec<Type> =
                instance.arguments.iter().map(|ty| ty.substitute(skolems)).collect();
            let mut members = this.superclasses_of_instance(&class, &arguments, span);
            members.extend(match &unchecked.methods {
                Methods::Bindings(source) if is_derived => {
                    this.generated(|this| this.written_methods(&class, &arguments, source, span))
                }
                Methods::Bindings(source) => this.written_methods(&class, &arguments, source, span),
                Methods::Via(via) => {
                    this.borrowed_methods(&class, &arguments, via.substitute(skolems), span)
                }
            });
            members
        };
        let (parameters, members) =
            self.with_givens(&instance.variables, &instance.context, true, span, check);
        (self.extensions, self.blame.derived) = (extensions, None);
        self.define_instance(&class, instance, &parameters, members);
    }

    fn define_instance(
        &mut self,
        class: &Class,
        instance: &Instance,
        parameters: &[Var],
        members: Vec<Member>,
    ) {
        let (span, head) = (instance.span, instance.head());
        let dictionaries: Vec<Expr> = parameters.iter().map(|&var| self.local(var, span)).collect();
        let call = |name, arguments: Vec<Expr>, ty: &Type| {
            let function = Type::functions(arguments.iter().map(|a| a.ty.clone()), ty.clone());
            Expr::new(ExprKind::Global(name), function, span).apply(arguments, ty.clone(), span)
        };
        let mut fields = vec![];
        for Member { suffix, inline, body } in members {
            let body = match body {
                Body::Checked(body) => body,
                Body::Default(default, ty) => {
                    call(default, vec![call(instance.dictionary, dictionaries.clone(), &head)], &ty)
                }
            };
            let name = format!("{}${suffix}", instance.dictionary.name);
            let name = GlobalName::new(self.module, name.as_str());
            fields.push(call(name, dictionaries.clone(), &body.ty));
            self.define(name, Role::Member, inline, parameters, body);
        }
        let function = Type::functions(fields.iter().map(|field| field.ty.clone()), head.clone());
        let constructor = Expr::new(ExprKind::Constructor(class.constructor()), function, span);
        let dictionary = constructor.apply(fields, head, span);
        self.define(instance.dictionary, Role::Instance, Inline::Default, parameters, dictionary);
    }

    fn superclasses_of_instance(
        &mut self,
        class: &Class,
        arguments: &[Type],
        span: Span,
    ) -> Vec<Member> {
        let substitution = class_substitution(class, arguments);
        let mut members = vec![];
        for superclass in &class.superclasses {
            let wanted = superclass.substitute(&substitution);
            let why = format!("the class `{}`", class.name.name);
            let body = Body::Checked(self.want(wanted, span, &why));
            if superclass.has_evidence() {
                let suffix = (members.len() + 1).to_string();
                members.push(Member { suffix, inline: Inline::Default, body });
            }
        }
        members
    }

    fn written_methods(
        &mut self,
        class: &Class,
        arguments: &[Type],
        source: &ast::Bindings,
        span: Span,
    ) -> Vec<Member> {
        let substitution = class_substitution(class, arguments);
        let (bindings, pragmas) = (by_name(source), inline_pragmas(source));
        let signatures: FxHashMap<GlobalName, &ast::Type> =
            source.signatures.iter().map(|s| (s.name.global(), &s.ty)).collect();
        let is_missing =
            |method: &&Method| method.default.is_none() && !bindings.contains_key(&method.name);
        self.warn_of_missing(class.methods.iter().filter(is_missing), span);
        let check = |method: &Method| {
            let expected = method.ty.substitute(&substitution);
            let mut inline = pragmas.get(&method.name).copied().unwrap_or_default();
            let body = match (bindings.get(&method.name), &method.default) {
                (Some(binding), _) => Body::Checked(self.check_method(
                    binding,
                    signatures.get(&method.name).copied(),
                    &expected,
                )),
                (None, Some((default, ty))) => {
                    inline = method.default_inline;
                    if *ty == method.ty {
                        Body::Default(*default, expected)
                    } else {
                        let head = Type::constructor(class.name, arguments.iter().cloned());
                        let ty = ty.substitute(&substitution);
                        Body::Checked(self.special_default(*default, head, ty, &expected, span))
                    }
                }
                (None, None) => Body::Checked(missing_method(method, expected, span)),
            };
            Member { suffix: method.name.name.to_string(), inline, body }
        };
        class.methods.iter().map(check).collect()
    }

    fn check_method(
        &mut self,
        binding: &ast::Binding,
        signature: Option<&ast::Type>,
        expected: &Type,
    ) -> Expr {
        let Some(signature) = signature else {
            return self.check_binding(binding, expected, false);
        };
        let ty = self.signature_type(signature);
        let is_explicit = matches!(signature.kind, ast::TypeKind::Forall { implicit: false, .. });
        let body = self.check_binding(binding, &ty, is_explicit);
        self.subsume(Expr { ty, span: signature.span, ..body }, expected)
    }

    /// Uses a default method whose own signature is `ty`.
    fn special_default(
        &mut self,
        default: GlobalName,
        head: Type,
        ty: Type,
        expected: &Type,
        span: Span,
    ) -> Expr {
        let function =
            Expr::new(ExprKind::Global(default), Type::function(head.clone(), ty.clone()), span);
        let dictionary = self.want(head, span, "a default method");
        self.subsume(function.apply(vec![dictionary], ty, span), expected)
    }

    fn warn_of_missing<'m>(&mut self, methods: impl Iterator<Item = &'m Method>, span: Span) {
        let names =
            methods.map(|method| method.name.name).filter(|name| !name.as_str().starts_with('_'));
        let names: Vec<String> = names.map(|name| format!("`{name}`")).collect();
        if !names.is_empty() {
            let message = format!("this instance does not define {}", listed(&names, "or"));
            let warning = Diagnostic::flagged(Warning::MissingMethods, span, message);
            self.diagnostics
                .push(warning.note("the class has no default, so a call throws an exception"));
        }
    }

    /// Takes each method from the instance for a type with the same representation.
    fn borrowed_methods(
        &mut self,
        class: &Class,
        arguments: &[Type],
        via: Type,
        span: Span,
    ) -> Vec<Member> {
        let (Some(last), Some((_, first))) = (class.variables.last(), arguments.split_last())
        else {
            return vec![];
        };
        let borrowed = [first, &[via]].concat();
        let (to, from) =
            (class_substitution(class, arguments), class_substitution(class, &borrowed));
        let borrow = |(position, method): (usize, &Method)| {
            let (ty, mut uses) = (method.ty.substitute(&to), Uses::default());
            let (variables, context, body) = method.ty.split_forall();
            self.record_uses(body, crate::environment::Role::Representational, &mut uses);
            if uses.get(&last.variable) == Some(&crate::environment::Role::Nominal) {
                let context: Vec<Type> = context.iter().map(|p| p.substitute(&to)).collect();
                self.with_givens(variables, &context, false, span, |this, skolems| {
                    let body = body.substitute(skolems);
                    let wanted = Type::coercible(body.substitute(&from), body.substitute(&to));
                    this.want(wanted, span, &format!("deriving the method `{}`", method.name.name));
                });
            }
            let wanted = Type::constructor(class.name, borrowed.iter().cloned());
            let dictionary = Box::new(self.want(wanted, span, "a derived instance"));
            let select = ExprKind::Select(class.name, class.first_method() + position, dictionary);
            let body = Body::Checked(Expr::new(select, ty, span));
            Member { suffix: method.name.name.to_string(), inline: Inline::Default, body }
        };
        class.methods.iter().enumerate().map(borrow).collect()
    }
}

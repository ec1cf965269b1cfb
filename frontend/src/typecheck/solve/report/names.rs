//! Spells the types of one message, and says where their variables come from.

use lazuli_core::{GlobalName, Span, Symbol};

use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::interface::Set;
use crate::typecheck::blame::Binder;
use crate::typecheck::checker::Checker;
use crate::typecheck::solve::Scope;
use crate::types::{Meta, Skolem, Type, TypeVariable};

/// How much of a type a message shows.
const LONGEST_TYPE: usize = 300;

/// Metas are numbered in order, and skolems and constructors are told apart from their namesakes.
pub(super) struct Names<'c> {
    pub checker: &'c Checker,
    metas: Set<Meta>,
    skolems: Set<Skolem>,
    constructors: Set<GlobalName>,
}

impl<'c> Names<'c> {
    pub fn new(checker: &'c Checker) -> Names<'c> {
        Names {
            checker,
            metas: Set::default(),
            skolems: Set::default(),
            constructors: Set::default(),
        }
    }

    /// Notes the constructors of a type before anything is shown, so that all namesakes are known.
    pub fn meet(&mut self, ty: &Type) {
        self.checker.zonk(ty).contains(&mut |part| {
            self.constructors.extend(part.as_constructor().map(|(name, _)| name));
            false
        });
    }

    /// A type in backquotes.
    pub fn show(&mut self, ty: &Type) -> String {
        format!("`{}`", self.spell(ty))
    }

    pub fn spell(&mut self, ty: &Type) -> String {
        let ty = self.checker.zonk(ty);
        if self.checker.is_oversized() {
            return "...".to_owned();
        }
        let text = self.named(&ty).to_string();
        match text.char_indices().nth(LONGEST_TYPE) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }

    /// The type of a name, without its outermost `forall`, as most signatures are written.
    pub fn show_signature(&mut self, ty: &Type) -> String {
        let ty = self.checker.zonk(ty);
        let (_, context, body) = ty.split_forall();
        self.show(&Type::forall(vec![], context.to_vec(), body.clone()))
    }

    fn named(&mut self, ty: &Type) -> Type {
        ty.replace(&mut |part| {
            let name = match part {
                Type::Meta(meta) => format!("t{}", self.metas.insert_full(*meta).0),
                Type::Skolem(skolem) => self.skolem(*skolem),
                Type::Constructor(name, arguments) if self.has_namesake(*name) => {
                    let arguments: Vec<Type> = arguments.iter().map(|ty| self.named(ty)).collect();
                    let qualified = GlobalName::new(name.module, name.to_string().as_str());
                    return Some(Type::constructor(qualified, arguments));
                }
                _ => return None,
            };
            Some(Type::Variable(TypeVariable { name: Symbol::new(&name), id: 0 }))
        })
    }

    fn has_namesake(&self, name: GlobalName) -> bool {
        self.constructors.iter().any(|other| other.name == name.name && *other != name)
    }

    fn skolem(&mut self, skolem: Skolem) -> String {
        let earlier = self.skolems.insert_full(skolem).0;
        match self.skolems.iter().take(earlier).filter(|other| other.name == skolem.name).count() {
            0 => skolem.name.to_string(),
            count => format!("{}{count}", skolem.name),
        }
    }

    pub fn scope_of(&self, skolem: Skolem) -> Option<&'c Scope> {
        self.checker.solver.scopes.iter().find(|scope| scope.skolems.contains(&skolem))
    }

    /// Where the variables and the context of a scope are written.
    pub fn place_of(&self, scope: &Scope) -> Span {
        match scope.binder {
            Binder::Signature(name) => {
                self.checker.blame.signatures.get(&name).map_or(scope.span, |ty| ty.span)
            }
            _ => scope.span,
        }
    }

    /// Says of each rigid variable shown so far why it is rigid.
    pub fn explain_variables(mut self, mut diagnostic: Diagnostic) -> Diagnostic {
        let mut groups: Vec<(&Scope, Vec<String>)> = vec![];
        let mut signed = vec![];
        for skolem in self.skolems.clone().into_iter().take(4) {
            let Some(scope) = self.scope_of(skolem) else { continue };
            let name = format!("`{}`", self.skolem(skolem));
            match groups.iter_mut().find(|(other, _)| std::ptr::eq(*other, scope)) {
                Some((_, names)) => names.push(name),
                None => groups.push((scope, vec![name])),
            }
            if matches!(scope.binder, Binder::Signature(_) | Binder::Declaration | Binder::Demand) {
                signed.push(skolem.name);
            }
        }
        for (scope, names) in groups {
            let names = crate::diagnostic::listed(&names, "and");
            let remark = match scope.binder {
                Binder::Signature(name) => format!("the caller of `{name}` chooses {names}"),
                Binder::Pattern(name) => format!("`{name}` hides the type {names}"),
                Binder::Declaration => format!("this must work for every {names}"),
                Binder::Demand => format!("this is required to work for every {names}"),
            };
            diagnostic = match self.place_of(scope) {
                place if place == Span::default() => diagnostic,
                place if place.start.line == place.end.line => diagnostic.label(place, remark),
                _ => diagnostic.note(remark),
            };
        }
        if let Some(name) =
            signed.iter().find(|name| signed.iter().filter(|n| n == name).count() > 1)
        {
            let mut help = format!(
                "each signature has an `{name}` of its own: to share one, start the outer signature with `forall`"
            );
            if !self.checker.extensions.has(Extension::ScopedTypeVariables) {
                help += &format!(", and {}", Extension::ScopedTypeVariables.advice());
            }
            diagnostic = diagnostic.help(help);
        }
        diagnostic
    }
}

//! The heads of instances, and the `default` declaration.

use std::borrow::Cow;
use std::sync::Arc;

use lazuli_core::{GlobalName, Span};

use super::overlap::{Overlap, overlap, renamed_apart};
use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::environment::{Instance, kind_heads, match_types};
use crate::extension::Extension;
use crate::known;
use crate::typecheck::Checker;
use crate::types::{Quantifier, Type};

/// An instance whose head is in the environment and whose methods have yet to be checked.
pub struct Unchecked<'a> {
    pub(super) instance: Arc<Instance>,
    pub(super) methods: Methods<'a>,
}

pub(super) enum Methods<'a> {
    /// Borrowed from the source, or else derived.
    Bindings(Cow<'a, ast::Bindings>),
    /// Those of the instance for this type in place of the last argument.
    Via(Type),
}

fn select(arguments: &[Type], positions: &[usize]) -> Vec<Type> {
    positions.iter().map(|&at| arguments[at].clone()).collect()
}

impl Checker {
    /// Declares the instances of classes and families that the programmer wrote out.
    pub(in crate::typecheck) fn declare_instances<'a>(
        &mut self,
        module: &'a ast::Declarations,
    ) -> Vec<Unchecked<'a>> {
        module.type_instances.iter().for_each(|source| self.declare_type_instance(source, None));
        module.data_instances.iter().for_each(|source| self.declare_data_instance(source, None));
        let mut unchecked = vec![];
        for source in &module.instances {
            let Some(instance) = self.read_instance_head(&source.head) else { continue };
            let Some(instance) = self.add_instance(instance) else { continue };
            self.check_dependencies(&instance);
            let (types, data) = (&source.type_instances, &source.data_instances);
            types.iter().for_each(|source| self.declare_type_instance(source, Some(&instance)));
            data.iter().for_each(|source| self.declare_data_instance(source, Some(&instance)));
            let is_given = |family| types.iter().any(|given| given.head.family.global() == family);
            self.declare_family_defaults(&instance, is_given);
            let methods = Methods::Bindings(Cow::Borrowed(&source.methods));
            unchecked.push(Unchecked { instance, methods });
        }
        unchecked
    }

    pub(super) fn read_instance_head(&mut self, head: &ast::InstanceHead) -> Option<Instance> {
        let errors = self.diagnostics.len();
        let variables = self.bind_binders(&head.binders);
        let (arguments, kind) = self.source_arguments(head.class, &head.arguments)?;
        let mut written = Type::constructor(head.class.global(), arguments.iter().cloned());
        self.expect_kind(head.span, &written, &kind, &Type::constraint());
        let context = self.source_context(&head.context);
        let variables = self.settled_variables(&variables);
        if self.diagnostics.len() > errors {
            return None;
        }
        if let Some(synonym) = self.environment.synonym(head.class.global()) {
            written = super::source_type::expand(&synonym, &arguments);
        }
        let mut instance = self.new_instance(head.span, variables, &written)?;
        instance.context = context;
        if let Some(pragma) = head.overlap {
            instance.overlappable = pragma != ast::Overlap::Overlapping;
            instance.overlapping = pragma != ast::Overlap::Overlappable;
            instance.incoherent = pragma == ast::Overlap::Incoherent;
        }
        Some(instance)
    }

    /// An instance with no context and no pragma.
    pub(super) fn new_instance(
        &mut self,
        span: Span,
        variables: Vec<Quantifier>,
        head: &Type,
    ) -> Option<Instance> {
        let is_class = |&(name, _): &(GlobalName, _)| self.environment.class(name).is_some();
        let Some((class, arguments)) = head.as_constructor().filter(is_class) else {
            self.refuse(span, format!("`{head}` is not a class, so it has no instances"));
            return None;
        };
        let incoherent = self.extensions.has(Extension::IncoherentInstances);
        let overlaps = incoherent || self.extensions.has(Extension::OverlappingInstances);
        Some(Instance {
            dictionary: self.invent_name("$f", class, arguments),
            span,
            class,
            variables,
            context: vec![],
            arguments: arguments.to_vec(),
            overlappable: overlaps,
            overlapping: overlaps,
            incoherent,
        })
    }

    /// Enters an instance, unless it clashes with another.
    pub(super) fn add_instance(&mut self, instance: Instance) -> Option<Arc<Instance>> {
        let (name, span, head) = (instance.class, instance.span, instance.head());
        let built_in = [known::typeable_class(), known::has_call_stack_class()];
        if built_in.contains(&name) || !head.has_evidence() {
            self.refuse(span, format!("only the compiler makes instances of `{}`", name.name));
            return None;
        }
        let arguments = instance.arguments.clone();
        let is_same = |other: &&Arc<Instance>| {
            let (kinds, other) = (kind_heads(&other.variables), &other.arguments);
            match_types(other, &arguments).and(match_types(&arguments, other)).is_some()
                && !self.kinds_part(other, &kinds, &arguments, &kind_heads(&instance.variables))
        };
        if let Some(other) = self.environment.instances(name, &arguments).iter().find(is_same) {
            let error = Diagnostic::error(span, format!("duplicate instance `{head}`"));
            self.error(self.point_at(error, other));
            return None;
        }

        let instance = Arc::new(instance);
        self.environment.own.instances.insert(name, &arguments, instance.clone());
        Some(instance)
    }

    fn point_at(&self, error: Diagnostic, other: &Instance) -> Diagnostic {
        match other.dictionary.module {
            module if module == self.module => error.label(other.span, "the other instance"),
            module => error.note(format!("the other instance is in the module `{module}`")),
        }
    }

    /// Checks that the determining arguments fix the determined ones, here and across instances.
    pub(super) fn check_dependencies(&mut self, instance: &Instance) {
        let Some(class) = self.environment.class(instance.class) else { return };
        let (arguments, head) = (&instance.arguments, instance.head());
        for (from, to) in &class.dependencies {
            let mut known = select(arguments, from);
            known.extend(instance.context.iter().filter(|p| self.may_improve(p, 0)).cloned());
            let determined = Type::tuple(select(arguments, to)).free_variables();
            if let Some(free) = determined.iter().find(|&&v| !known.iter().any(|ty| ty.mentions(v)))
            {
                let message = format!("`{head}` breaks a functional dependency of its class");
                let note = format!("the determining arguments do not fix `{}`", free.name);
                return self.error(Diagnostic::error(instance.span, message).note(note));
            }
            let mut query = arguments.clone();
            for at in (0..query.len()).filter(|at| !from.contains(at)) {
                query[at] = Type::Variable(class.variables[at].variable);
            }
            for other in self.environment.instances(class.name, &query) {
                let others: Vec<Type> = other.arguments.iter().map(renamed_apart).collect();
                let all = [&from[..], to].concat();
                let under = |at: &[usize]| overlap(&select(arguments, at), &select(&others, at));
                if matches!((under(from), under(&all)), (Overlap::Under(_), Overlap::Apart)) {
                    let message =
                        format!("`{head}` and `{}` break a functional dependency", other.head());
                    return self
                        .error(self.point_at(Diagnostic::error(instance.span, message), &other));
                }
            }
        }
    }

    pub(in crate::typecheck) fn declare_default_types(&mut self, declarations: &[ast::Defaults]) {
        let Some(declaration) = declarations.first() else { return };
        let mut types = vec![];
        for source in &declaration.types {
            let ty = self.source_monotype(source, &Type::star());
            let mut classes = vec![known::num_class()];
            if self.extensions.has(Extension::OverloadedStrings) {
                classes.push(known::is_string_class());
            }
            let holds = |class| {
                self.reduce_predicates(vec![Type::constructor(class, [ty.clone()])]).is_empty()
            };
            if !classes.into_iter().any(holds) {
                self.refuse(
                    source.span,
                    format!("the default type `{ty}` has no instance of `Num`"),
                );
            }
            types.push(ty);
        }
        self.default_types = Some(types);
    }
}

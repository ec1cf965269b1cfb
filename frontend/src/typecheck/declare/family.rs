//! Type and data families, and their instances.

use std::sync::Arc;

use lazuli_core::{GlobalName, Span};

use super::as_type;
use super::group::Header;
use super::overlap::{BY_KIND, Overlap, overlap, renamed_apart};
use super::source_type::Wildcards;
use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::environment::{
    Class, DataType, Equation, Family, Instance, Role, kind_head, kind_heads, match_types,
};
use crate::typecheck::Checker;
use crate::types::{Kind, Quantifier, Substitution, Type, TypeVariable};

/// Whether the two agree wherever both apply.
fn are_compatible(first: &Equation, second: &Equation) -> bool {
    let arguments: Vec<Type> = second.arguments.iter().map(renamed_apart).collect();
    match overlap(&first.arguments, &arguments) {
        Overlap::Apart => true,
        Overlap::Perhaps => false,
        Overlap::Under(unifier) => {
            first.result.substitute(&unifier) == renamed_apart(&second.result).substitute(&unifier)
        }
    }
}

pub(super) fn equation(
    family: GlobalName,
    span: Span,
    arguments: Vec<Type>,
    result: Type,
) -> Equation {
    let variables = Type::constructor(family, arguments.iter().cloned()).free_variables();
    Equation {
        family,
        span,
        variables,
        arguments,
        result,
        incompatible: vec![],
        kinds: vec![],
        by_kind: false,
    }
}

/// The arguments of an associated family in an instance of its class. The others stay variables.
pub(super) fn associated_arguments(family: &Family, class: &Class, instance: &[Type]) -> Vec<Type> {
    let known: Substitution =
        class.variables.iter().map(|v| v.variable).zip(instance.iter().cloned()).collect();
    let argument = |p| known.get(p).cloned().unwrap_or_else(|| renamed_apart(&Type::Variable(*p)));
    family.parameters.iter().map(argument).collect()
}

impl Checker {
    pub(super) fn declare_family(
        &mut self,
        header: &Header,
        source: &ast::Family,
        class: Option<GlobalName>,
    ) {
        let family = Family {
            name: header.name,
            parameters: header.parameters.iter().map(|p| p.variable).collect(),
            is_data: source.is_data,
            closed: source.equations.as_ref().map(|_| vec![]),
            class,
            default: None,
        };
        self.environment.own.families.insert(header.name.name, Arc::new(family));
    }

    fn own_family(&mut self, name: GlobalName) -> Option<&mut Family> {
        let family = self.environment.own.families.get_mut(&name.name);
        family.filter(|family| family.name == name).map(Arc::make_mut)
    }

    pub(super) fn declare_closed_equations(&mut self, name: GlobalName, source: &ast::Family) {
        let Some(sources) = &source.equations else { return };
        let mut equations: Vec<Arc<Equation>> = vec![];
        for source in sources {
            if source.head.family.global() != name {
                self.refuse(source.span, format!("this is not an equation of `{}`", name.name));
            } else if let Some(mut equation) = self.read_equation(source) {
                let earlier = 0..equations.len();
                equation.incompatible =
                    earlier.filter(|&at| !are_compatible(&equations[at], &equation)).collect();
                equation.by_kind = equation
                    .incompatible
                    .iter()
                    .any(|&at| self.is_hidden_but_for_kinds(&equations[at], &equation));
                equations.push(Arc::new(equation));
            }
        }
        if let Some(family) = self.own_family(name) {
            family.closed = Some(equations);
        }
    }

    fn differ_in_kind(&self, first: &Equation, second: &Equation) -> bool {
        self.kinds_part(&first.arguments, &first.kinds, &second.arguments, &second.kinds)
    }

    /// `F (a :: Type)` does not hide a later `F (a :: Bool)`, nor a later `F a` at any kind.
    fn is_hidden_but_for_kinds(&self, earlier: &Equation, later: &Equation) -> bool {
        self.differ_in_kind(earlier, later)
            || earlier.kinds.len() > later.kinds.len()
                && match_types(&earlier.arguments, &later.arguments).is_some()
    }

    pub(super) fn declare_family_default(&mut self, source: &ast::Equation) {
        let Some(equation) = self.read_equation(source) else { return };
        let name = source.head.family;
        let are_variables = equation.arguments.iter().all(|ty| matches!(ty, Type::Variable(_)));
        if !are_variables || equation.variables.len() != equation.arguments.len() {
            self.refuse(
                source.span,
                format!("the default for `{name}` must be on distinct variables"),
            );
        } else if let Some(family) = self.own_family(name.global()).filter(|f| f.class.is_some()) {
            family.default = Some(Arc::new(equation));
        } else {
            self.refuse(name.span, format!("`{name}` is not an associated type of this class"));
        }
    }

    /// The family, its arguments, and the kind of their application.
    fn read_family_head(
        &mut self,
        head: &ast::FamilyHead,
        is_data: bool,
    ) -> Option<(Arc<Family>, Vec<Type>, Kind)> {
        let family = self.environment.family(head.family.global());
        let Some(family) = family.filter(|family| family.is_data == is_data) else {
            let sort = if is_data { "data" } else { "type" };
            self.refuse(head.family.span, format!("`{}` is not a {sort} family", head.family));
            return None;
        };
        self.bind_binders(&head.binders);
        let read = |this: &mut Self| this.source_arguments(head.family, &head.arguments);
        let (arguments, kind) = self.with_wildcards(Wildcards::Variables, read)?;
        Some((family, arguments, kind))
    }

    fn read_equation(&mut self, source: &ast::Equation) -> Option<Equation> {
        let (family, arguments, kind) = self.read_family_head(&source.head, false)?;
        if arguments.len() != family.parameters.len() {
            let (name, wanted, given) =
                (source.head.family, family.parameters.len(), arguments.len());
            let message =
                format!("an equation of `{name}` needs {wanted} arguments, but has {given}");
            self.refuse(source.span, message);
            return None;
        }
        let result = self.source_monotype(&source.rhs, &kind);
        let mut equation = equation(family.name, source.span, arguments, self.settled(&result));
        let kind = |v: &TypeVariable| {
            Some((*v, kind_head(&self.zonk(&self.type_variables.get(&v.id)?.1))?))
        };
        equation.kinds = equation.variables.iter().filter_map(kind).collect();
        let free = equation.result.free_variables();
        if let Some(unbound) = free.iter().find(|v| !equation.variables.contains(v)) {
            let message =
                format!("no argument on the left of this equation binds `{}`", unbound.name);
            let note = "lazuli does not support a variable that only their kinds mention";
            self.error(Diagnostic::error(source.rhs.span, message).note(note));
        }
        Some(equation)
    }

    /// Checks that an instance of a family stands where it may, and agrees with its class instance.
    fn check_placement(
        &mut self,
        family: &Family,
        arguments: &[Type],
        inside: Option<&Instance>,
        span: Span,
    ) {
        let name = family.name.name;
        if family.closed.is_some() {
            return self
                .refuse(span, format!("the family `{name}` is closed, so it takes no instances"));
        } else if family.class != inside.map(|instance| instance.class) {
            let place = match family.class {
                Some(class) => format!("in an instance of `{}`", class.name),
                None => "at the top level".to_owned(),
            };
            return self.refuse(span, format!("an instance of `{name}` belongs {place}"));
        }
        let Some(instance) = inside else { return };
        let Some(class) = self.environment.class(instance.class) else { return };
        for (variable, expected) in class.variables.iter().zip(&instance.arguments) {
            let position = family.parameters.iter().position(|p| *p == variable.variable);
            let Some(actual) = position.and_then(|at| arguments.get(at)) else { continue };
            let (a, b) = (std::slice::from_ref(actual), std::slice::from_ref(expected));
            if match_types(a, b).and(match_types(b, a)).is_none() {
                let message =
                    format!("`{name}` has the argument `{actual}` in an instance for `{expected}`");
                self.refuse(span, message);
            }
        }
    }

    pub(super) fn declare_type_instance(
        &mut self,
        source: &ast::Equation,
        inside: Option<&Instance>,
    ) {
        if let Some(equation) = self.read_equation(source)
            && let Some(family) = self.environment.family(equation.family)
        {
            self.check_placement(&family, &equation.arguments, inside, source.span);
            self.add_equation(equation);
        }
    }

    pub(super) fn add_equation(&mut self, mut equation: Equation) {
        let (family, arguments) = (equation.family, equation.arguments.clone());
        let mut others = self.environment.equations(family, &arguments);
        others.retain(|other| !are_compatible(other, &equation));
        equation.by_kind = !others.is_empty();
        if let Some(other) = others.iter().find(|other| !self.differ_in_kind(other, &equation)) {
            let head = |e: &Equation| Type::Family(family, e.arguments.as_slice().into());
            let message = format!("conflicting instances of the type family `{}`", family.name);
            let (first, second) = (head(other), head(&equation));
            let note =
                format!("`{first} = {}` overlaps `{second} = {}`", other.result, equation.result);
            let mut error = Diagnostic::error(equation.span, message).note(note);
            let kind = self.declared_kind(family);
            if !kind.split_forall().0.is_empty() {
                error = error.note(BY_KIND);
            }
            return self.error(error);
        }
        self.environment.own.equations.insert(family, &arguments, Arc::new(equation));
    }

    /// Gives an instance the default of each associated type that `is_given` does not hold of.
    pub(super) fn declare_family_defaults(
        &mut self,
        instance: &Instance,
        is_given: impl Fn(GlobalName) -> bool,
    ) {
        let Some(class) = self.environment.class(instance.class) else { return };
        for &name in class.families.iter().filter(|&&name| !is_given(name)) {
            let Some(family) = self.environment.family(name) else { continue };
            let arguments = associated_arguments(&family, &class, &instance.arguments);
            if let Some(default) = &family.default
                && let Some(substitution) = match_types(&default.arguments, &arguments)
            {
                let result = default.result.substitute(&substitution);
                self.add_equation(equation(name, instance.span, arguments, result));
            }
        }
    }

    pub(super) fn declare_data_instance(
        &mut self,
        source: &ast::DataInstance,
        inside: Option<&Instance>,
    ) {
        let Some((family, mut arguments, kind)) = self.read_family_head(&source.head, true) else {
            return;
        };
        self.check_placement(&family, &arguments, inside, source.span);
        let written = Type::constructor(family.name, arguments.iter().cloned());
        if let Some(annotation) = &source.data.kind {
            let annotation = self.source_kind(annotation);
            self.expect_kind(source.span, &written, &kind, &annotation);
        }
        let mut variables = vec![];
        for variable in written.free_variables() {
            let kind = self.type_variables.get(&variable.id).map(|(_, kind)| kind.clone());
            variables.push(Quantifier::new(variable, kind.unwrap_or_else(Type::star)));
        }
        let remaining = self.remaining_parameters(&kind, source.span);
        arguments.extend(remaining.iter().map(as_type));
        variables.extend(remaining);
        self.declarations.open_kinds.extend(variables.iter().map(|v| v.kind.clone()));
        let mut declared = DataType {
            name: self.invent_name("R:", family.name, &arguments),
            span: source.span,
            roles: vec![Role::Nominal; variables.len()],
            variables,
            head: Type::constructor(family.name, arguments.iter().cloned()),
            constructors: vec![],
            is_newtype: source.data.is_newtype,
        };
        declared.variables = self.settled_variables(&declared.variables);
        let apart: Vec<Type> = arguments.iter().map(renamed_apart).collect();
        for other in self.environment.data_instances(family.name, &arguments) {
            let others = other.head.as_constructor().map_or(&[][..], |(_, others)| others);
            // Nothing but its constructors shows which instance a value has, and a newtype's is erased.
            let by_kind = self.kinds_part(
                others,
                &kind_heads(&other.variables),
                &arguments,
                &kind_heads(&declared.variables),
            );
            let is_parted = by_kind && !other.is_newtype && !declared.is_newtype;
            if !is_parted && !matches!(overlap(others, &apart), Overlap::Apart) {
                let message =
                    format!("conflicting instances of the data family `{}`", family.name.name);
                let note = match by_kind {
                    true => {
                        "lazuli does not support a newtype instance that differs only in a kind"
                            .to_owned()
                    }
                    false => format!("`{}` overlaps `{}`", other.head, declared.head),
                };
                return self.error(Diagnostic::error(source.span, message).note(note));
            }
        }
        self.declarations.data_instances.insert(source.span, declared.name);
        let declared = self.declare_constructors(declared, &[], &source.data);
        self.environment.own.data_instances.insert(family.name, &arguments, declared);
    }
}

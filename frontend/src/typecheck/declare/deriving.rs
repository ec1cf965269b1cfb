//! Derived instances: their heads, the choice of a strategy, and what their methods will need.

use std::borrow::Cow;
use std::sync::Arc;

use super::family::{associated_arguments, equation};
use super::instance::{Methods, Unchecked};
use super::kind::parameter_kinds;
use super::overlap::{Overlap, overlap, renamed_apart};
use crate::ast::{self, NameSupply, Strategy};
use crate::derive::{self, Stock, Subject, Variant};
use crate::diagnostic::Diagnostic;
use crate::environment::{DataType, Instance};
use crate::extension::Extension;
use crate::known;
use crate::typecheck::Checker;
use crate::types::{Substitution, Type};

/// An instance to be derived.
struct Request<'a> {
    instance: Instance,
    strategy: Option<&'a Strategy>,
    via: Option<Type>,
    /// It is standalone, so its context is not inferred.
    has_context: bool,
}

/// The methods of an instance and the constraints that they need, or why there are none.
type Plan = Result<(Methods<'static>, Vec<Type>), String>;

fn with_last(instance: &Instance, last: Type) -> Vec<Type> {
    let mut arguments = instance.arguments.clone();
    arguments.pop();
    arguments.push(last);
    arguments
}

impl Checker {
    pub(in crate::typecheck) fn declare_derived_instances(
        &mut self,
        module: &ast::Declarations,
        mut names: NameSupply,
    ) -> Vec<Unchecked<'static>> {
        let mut derived = vec![];
        for request in self.deriving_requests(module) {
            let (span, head) = (request.instance.span, request.instance.head());
            // Every type is `Typeable` already.
            if request.instance.class == known::typeable_class() {
                continue;
            }
            match self.plan(&request, &mut names) {
                Err(reason) => {
                    self.error(Diagnostic::error(span, format!("cannot derive `{head}`: {reason}")))
                }
                Ok((methods, mut needs)) => {
                    let Some(instance) = self.add_instance(request.instance) else { continue };
                    self.derive_families(&instance, &methods);
                    needs.extend(self.direct_superclasses(&head));
                    let needs = if request.has_context { vec![] } else { needs };
                    derived.push((Unchecked { instance, methods }, needs));
                }
            }
        }
        self.infer_contexts(&mut derived);
        derived.iter().for_each(|(unchecked, _)| self.check_dependencies(&unchecked.instance));
        derived.into_iter().map(|(unchecked, _)| unchecked).collect()
    }

    fn deriving_requests<'a>(&mut self, module: &'a ast::Declarations) -> Vec<Request<'a>> {
        let mut clauses = vec![];
        for declaration in &module.types {
            if let ast::TypeBody::Data(data) = &declaration.body {
                clauses.push((declaration.head.name.global(), &data.deriving));
            }
        }
        let associated = module.instances.iter().flat_map(|instance| &instance.data_instances);
        for source in module.data_instances.iter().chain(associated) {
            clauses.push((self.declarations.data_instances[&source.span], &source.data.deriving));
        }
        // In dependency order, most contexts are right after one round of inference.
        clauses.sort_by_key(|(name, _)| self.environment.own.data_types.get_index_of(&name.name));
        let mut requests = vec![];
        for (name, classes) in clauses {
            let data = self.environment.own.data_types[&name.name].clone();
            requests.extend(classes.iter().filter_map(|class| self.clause_request(&data, class)));
        }
        requests
            .extend(module.derivings.iter().filter_map(|source| self.standalone_request(source)));
        requests
    }

    fn standalone_request<'a>(
        &mut self,
        source: &'a ast::StandaloneDeriving,
    ) -> Option<Request<'a>> {
        let instance = self.read_instance_head(&source.head)?;
        let via = match &source.strategy {
            Some(Strategy::Via(via)) => Some(self.type_argument(via, None)),
            _ => None,
        };
        Some(Request { instance, strategy: source.strategy.as_ref(), via, has_context: true })
    }

    /// Drops as many arguments from the data type as the class's kind asks for.
    fn clause_request<'a>(
        &mut self,
        data: &DataType,
        source: &'a ast::Deriving,
    ) -> Option<Request<'a>> {
        let (span, errors) = (source.class.span, self.diagnostics.len());
        let mut variables = [self.bind_implicit(&source.implicit), data.variables.clone()].concat();
        let kind = self.fresh_meta();
        let class =
            self.source_type(&source.class, &Type::function(kind.clone(), Type::constraint()));
        let via = match &source.strategy {
            Some(Strategy::Via(via)) => Some(self.source_monotype(via, &kind)),
            _ => None,
        };
        if self.diagnostics.len() > errors {
            return None;
        }
        let (name, arguments) = data.head.as_constructor()?;
        let kind = self.zonk(&kind);
        let Some(kept) = arguments.len().checked_sub(parameter_kinds(&kind).0.len()) else {
            let message = format!(
                "cannot derive `{class}` for `{}`: it needs a type of kind `{kind}`",
                data.head
            );
            self.refuse(span, message);
            return None;
        };
        let target = Type::constructor(name, arguments[..kept].iter().cloned());
        let declared = self.declared_kind(name);
        let mut actual = self.instantiate_kind(&declared);
        for _ in 0..kept {
            actual = self.split_kind(&actual)?.1;
        }
        self.expect_kind(span, &target, &actual, &kind);
        let head = class.apply([target]);
        let is_droppable = |ty: &Type| matches!(ty, Type::Variable(v) if !head.mentions(*v));
        if !arguments[kept..].iter().all(is_droppable) {
            let reason =
                format!("the last arguments of `{}` are not variables of their own", data.head);
            self.refuse(span, format!("cannot derive `{head}`: {reason}"));
        }
        variables.retain(|v| {
            head.mentions(v.variable) || via.as_ref().is_some_and(|via| via.mentions(v.variable))
        });
        let variables = self.settled_variables(&variables);
        let instance = self
            .new_instance(span, variables, &head)
            .filter(|_| self.diagnostics.len() == errors)?;
        Some(Request { instance, strategy: source.strategy.as_ref(), via, has_context: false })
    }

    fn plan(&mut self, request: &Request, names: &mut NameSupply) -> Plan {
        let instance = &request.instance;
        let stock = Stock::of(instance.class);
        let inside = instance.arguments.last().and_then(|ty| self.environment.unwrap_newtype(ty));
        let inside = inside.map(|(_, inside)| inside);
        let borrow = |via: Type| {
            let need = Type::constructor(instance.class, with_last(instance, via.clone()));
            Ok((Methods::Via(via), vec![need]))
        };
        let may_borrow = self.extensions.has(Extension::GeneralizedNewtypeDeriving);
        let may_default = self.extensions.has(Extension::DeriveAnyClass);
        match (request.strategy, stock, inside) {
            (Some(Strategy::Via(_)), ..) => {
                let via = request.via.clone().expect("a request with `via` has its type");
                self.check_via(instance, &via)?;
                borrow(via)
            }
            (Some(Strategy::Newtype), _, Some(inside)) => borrow(inside),
            (Some(Strategy::Newtype), ..) => {
                Err("the strategy `newtype` needs a newtype whose field ends in the same arguments"
                    .to_owned())
            }
            (Some(Strategy::Anyclass), ..) => Ok(self.plan_defaults(instance)),
            (None, Some(Stock::Enum), Some(inside)) if may_borrow => borrow(inside),
            (None, Some(Stock::Functor), Some(inside))
                if may_borrow && !self.is_recursive(instance, &inside) =>
            {
                borrow(inside)
            }
            (_, Some(stock), _) => self.plan_stock(stock, request, names),
            (None, None, _) if may_default => Ok(self.plan_defaults(instance)),
            (None, None, Some(inside)) if may_borrow => borrow(inside),
            _ => Err(format!(
                "`{}` is not one of the classes that can be derived, and neither DeriveAnyClass nor \
                 GeneralizedNewtypeDeriving applies",
                instance.class.name
            )),
        }
    }

    fn is_recursive(&self, instance: &Instance, inside: &Type) -> bool {
        let name = |ty: &Type| ty.as_constructor().map(|(name, _)| name);
        let own = instance.arguments.last().and_then(name);
        inside.contains(&mut |part| name(part) == own)
    }

    /// Wants the two types to have one representation, whatever arguments they are given.
    fn check_via(&mut self, instance: &Instance, via: &Type) -> Result<(), String> {
        let class = self.environment.class(instance.class);
        let last = class.as_ref().and_then(|class| class.variables.last());
        let (last, target) =
            last.zip(instance.arguments.last()).ok_or("the class has no parameter")?;
        let mut variables = instance.variables.clone();
        let mut extra = vec![];
        for kind in parameter_kinds(&last.kind).0 {
            let variable = self.invent_variable(lazuli_core::symbol!("a"));
            variables.push(crate::types::Quantifier::new(variable, kind));
            extra.push(Type::Variable(variable));
        }
        let wanted = Type::coercible(via.clone().apply(extra.clone()), target.clone().apply(extra));
        self.with_givens(&variables, &instance.context, false, instance.span, |this, skolems| {
            this.want(wanted.substitute(skolems), instance.span, "deriving via another type");
        });
        Ok(())
    }

    /// An instance with no methods of its own needs what the default signatures ask of its types.
    fn plan_defaults(&self, instance: &Instance) -> (Methods<'static>, Vec<Type>) {
        let mut needs = vec![];
        if let Some(class) = self.environment.class(instance.class) {
            let variables = class.variables.iter().map(|v| v.variable);
            let substitution: Substitution =
                variables.zip(instance.arguments.iter().cloned()).collect();
            let defaults = class.methods.iter().filter_map(|method| method.default.as_ref());
            for predicate in defaults.flat_map(|(_, ty)| ty.split_forall().1) {
                if predicate.free_variables().iter().all(|v| substitution.contains_key(v)) {
                    needs.push(predicate.substitute(&substitution));
                }
            }
        }
        (Methods::Bindings(Cow::Owned(ast::Bindings::default())), needs)
    }

    fn plan_stock(&mut self, stock: Stock, request: &Request, names: &mut NameSupply) -> Plan {
        let instance = &request.instance;
        let target = instance.arguments.last().ok_or("the class has no parameter")?;
        let data =
            self.environment.data_type_of(target).filter(|data| data.name != known::arrow_type());
        let data = data.ok_or_else(|| format!("`{target}` is not a data type"))?;
        let substitution = data.arguments_for(target).unwrap_or_default();
        let element = match data.head.split_application() {
            Some((_, Type::Variable(last))) if stock.is_on_containers() => Some(last),
            _ => None,
        };
        // The element type has no value in the instance, so it must not be taken for one that has.
        let mut substitution = substitution;
        let element = element.map(|last| {
            let fresh = self.invent_variable(last.name);
            substitution.insert(last, Type::Variable(fresh));
            fresh
        });
        let mut variants = vec![];
        for constructor in data.constructors.iter().filter_map(|&c| self.environment.constructor(c))
        {
            if constructor.span != Default::default()
                && !self.visible_constructors.contains(&constructor.name)
            {
                return Err(format!("the constructor `{}` is not in scope", constructor.name.name));
            }
            let is_plain = constructor.existentials.is_empty() && constructor.context.is_empty();
            if !is_plain && !request.has_context && !stock.is_on_containers() {
                let name = constructor.name.name;
                return Err(format!(
                    "the constructor `{name}` has existentials or constraints, so the instance needs \
                     a standalone `deriving instance` declaration"
                ));
            }
            let equalities = constructor.context.iter().filter_map(Type::as_equality);
            let (left, right): (Vec<Type>, Vec<Type>) = equalities
                .map(|(left, right)| (left.substitute(&substitution), renamed_apart(right)))
                .unzip();
            if !matches!(overlap(&left, &right), Overlap::Apart) {
                let fields =
                    constructor.fields.iter().map(|ty| ty.substitute(&substitution)).collect();
                variants.push(Variant { constructor: Arc::clone(&constructor), fields });
            }
        }
        let name = target.as_constructor().map_or(data.name, |(name, _)| name).name;
        let is_plain = |ty: &Type| {
            let mut bound = instance.variables.iter();
            bound.any(|v| *ty == Type::Variable(v.variable) && self.zonk(&v.kind) == Type::star())
        };
        let arguments = target.as_constructor().map(|(_, arguments)| arguments.to_vec());
        let plain_arguments = arguments.filter(|all| all.iter().all(is_plain)).unwrap_or_default();
        let subject = Subject { name, span: instance.span, variants, element, plain_arguments };
        let (methods, mut needs) = derive::methods(stock, &subject, names)?;
        let is_bound = |v: &_| instance.variables.iter().any(|bound| bound.variable == *v);
        needs.retain(|need| need.free_variables().iter().all(is_bound));
        Ok((Methods::Bindings(Cow::Owned(methods)), needs))
    }

    /// An associated type has its default, or else follows the type whose methods are borrowed.
    fn derive_families(&mut self, instance: &Instance, methods: &Methods) {
        let Methods::Via(via) = methods else {
            return self.declare_family_defaults(instance, |_| false);
        };
        let Some(class) = self.environment.class(instance.class) else { return };
        for &name in &class.families {
            let Some(family) = self.environment.family(name) else { continue };
            if family.is_data {
                let message =
                    format!("cannot derive `{}`: it has an associated data type", instance.head());
                return self.refuse(instance.span, message);
            }
            let arguments = associated_arguments(&family, &class, &instance.arguments);
            let borrowed = associated_arguments(&family, &class, &with_last(instance, via.clone()));
            self.add_equation(equation(
                name,
                instance.span,
                arguments,
                Type::Family(name, borrowed.into()),
            ));
        }
    }
}

//! Data types and newtypes: their constructors, and the fields of their records.

use std::sync::Arc;

use indexmap::IndexMap;
use lazuli_core::{GlobalName, Span, Symbol};
use rustc_hash::FxBuildHasher;

use super::as_type;
use super::group::Header;
use super::kind::parameter_kinds;
use crate::ast::{self, ConstructorStyle, Strictness};
use crate::diagnostic::Diagnostic;
use crate::environment::{Constructor, DataType, Field, Role, match_types};
use crate::extension::Extension;
use crate::typecheck::Checker;
use crate::types::{Kind, Quantifier, Substitution, Type};

/// A constructor's type as the programmer wrote it.
struct Written {
    variables: Vec<Quantifier>,
    context: Vec<Type>,
    fields: Vec<Type>,
    result: Type,
}

/// The fields of one data type, each with the type of its selector.
type Selectors = IndexMap<GlobalName, (Field, Type), FxBuildHasher>;

impl Checker {
    pub(super) fn declare_data(&mut self, span: Span, header: &Header, data: &ast::Data) {
        let mut variables = header.parameters.clone();
        variables.extend(self.remaining_parameters(&header.result, span));
        let declared = DataType {
            name: header.name,
            span,
            head: Type::constructor(header.name, variables.iter().map(as_type)),
            roles: vec![Role::Phantom; variables.len()],
            variables,
            constructors: vec![],
            is_newtype: data.is_newtype,
        };
        self.declare_constructors(declared, &header.implicit, data);
    }

    /// Names the parameters that a declaration leaves to its kind, as `data T :: Type -> Type` does.
    pub(super) fn remaining_parameters(&mut self, kind: &Kind, span: Span) -> Vec<Quantifier> {
        let kind = self.zonk(kind);
        let (parameters, result) = parameter_kinds(&kind);
        let result = self.instantiate_kind(result);
        if !self.unify_kinds(&result, &Type::star()) {
            self.refuse(
                span,
                format!("the kind of a data type must end in `Type`, not `{result}`"),
            );
        }
        let name = |(position, kind)| {
            let name = Symbol::new(&format!("t{}", position + 1_usize));
            Quantifier::new(self.invent_variable(name), kind)
        };
        parameters.into_iter().enumerate().map(name).collect()
    }

    /// Enters a data type, which has no constructors yet, with its constructors and fields.
    pub(super) fn declare_constructors(
        &mut self,
        mut parent: DataType,
        kind_variables: &[Quantifier],
        data: &ast::Data,
    ) -> Arc<DataType> {
        self.source_context(&data.context);
        let mut selectors = Selectors::default();
        for (tag, source) in data.constructors.iter().enumerate() {
            let written = self.read_constructor(&parent, kind_variables, source);
            if self.declarations.inferring_kinds {
                continue;
            }
            let Some(constructor) = self.constructor_of(&parent, tag, source, &written) else {
                continue;
            };
            self.check_newtype(&constructor);
            let allows = |extension| self.extensions.has(extension);
            if constructor.existentials.len() + constructor.context.len() > 0
                && !allows(Extension::GADTs)
                && !allows(Extension::ExistentialQuantification)
            {
                self.error(
                    Extension::GADTs.missing(source.span, "a constructor with a type of its own"),
                );
            }
            self.blame.declare_constructor(source);
            self.collect_fields(&constructor, source, &written, &mut selectors);
            parent.constructors.push(constructor.name);
            self.environment.own.constructors.insert(constructor.name.name, Arc::new(constructor));
        }
        for (name, (field, ty)) in selectors {
            if !field.is_existential {
                self.environment.insert_value(name, ty);
            }
            self.environment.own.fields.insert(name.name, Arc::new(field));
        }
        let parent = Arc::new(parent);
        self.environment.own.data_types.insert(parent.name.name, parent.clone());
        parent
    }

    fn read_constructor(
        &mut self,
        parent: &DataType,
        kind_variables: &[Quantifier],
        source: &ast::Constructor,
    ) -> Written {
        let star = Type::star();
        let own = self.bind_binders(&source.binders);
        let context = self.source_context(&source.context);
        let fields: Vec<Type> =
            source.fields.iter().map(|f| self.source_type(&f.ty, &star)).collect();
        let (variables, result) = match &source.result {
            Some(result) => (own, self.source_monotype(result, &star)),
            None => ([kind_variables, &parent.variables, &own].concat(), parent.head.clone()),
        };
        Written {
            variables: self.settled_variables(&variables),
            context: context.iter().map(|predicate| self.settled(predicate)).collect(),
            fields: fields.iter().map(|field| self.settled(field)).collect(),
            result,
        }
    }

    /// Restates a constructor over its parent's variables. Where the written result has a variable
    /// of its own, that becomes the parent's; anything else there becomes an equality.
    fn constructor_of(
        &mut self,
        parent: &DataType,
        tag: usize,
        source: &ast::Constructor,
        written: &Written,
    ) -> Option<Constructor> {
        let (head, result) = (std::slice::from_ref(&parent.head), &written.result);
        let Some(arguments) = match_types(head, std::slice::from_ref(result)) else {
            let (name, head) = (source.name, &parent.head);
            let message = format!("the constructor `{name}` must return `{head}`, not `{result}`");
            self.refuse(source.span, message);
            return None;
        };
        let (mut renaming, mut context) = (Substitution::default(), vec![]);
        for universal in &parent.variables {
            match arguments.get(&universal.variable) {
                Some(Type::Variable(own)) if !renaming.contains_key(own) => {
                    renaming.insert(*own, as_type(universal));
                }
                Some(ty) => context.push((universal, ty)),
                None => {}
            }
        }
        let rename = |ty: &Type| ty.substitute(&renaming);
        let equalities = context.iter().map(|(u, ty)| Type::equality(as_type(u), rename(ty)));
        let context: Vec<Type> = equalities.chain(written.context.iter().map(rename)).collect();
        let fields: Vec<Type> = written.fields.iter().map(rename).collect();
        if !parent.is_newtype && fields.iter().any(|field| field.as_unboxed_tuple().is_some()) {
            self.refuse(
                source.span,
                "an unboxed tuple as the field of a constructor is not supported".to_owned(),
            );
        }
        let is_existential = |v: &&Quantifier| {
            !renaming.contains_key(&v.variable)
                && context.iter().chain(&fields).any(|ty| ty.mentions(v.variable))
        };
        let existentials = written.variables.iter().filter(is_existential).cloned().collect();
        let function = Type::functions(written.fields.iter().cloned(), result.clone());

        Some(Constructor {
            name: source.name.global(),
            span: source.span,
            parent: parent.name,
            tag,
            universals: parent.variables.clone(),
            existentials,
            context,
            fields,
            strict: source.fields.iter().map(|f| f.strictness == Strictness::Strict).collect(),
            labels: source.fields.iter().filter_map(|f| f.name.map(ast::Ident::global)).collect(),
            result: parent.head.clone(),
            ty: Type::forall(written.variables.clone(), written.context.clone(), function),
            is_newtype: parent.is_newtype,
            is_record: source.style == ConstructorStyle::Record,
            infix: self.infix_precedence(source),
        })
    }

    /// GADT syntax is always prefix, so there a binary operator with a fixity counts as infix.
    fn infix_precedence(&self, source: &ast::Constructor) -> Option<u8> {
        let fixity = self.declarations.fixities.get(&source.name.name).copied();
        let is_binary_operator = source.fields.len() == 2 && ast::is_operator(source.name.symbol());
        match source.style {
            ConstructorStyle::Infix => Some(fixity.unwrap_or_default().precedence),
            ConstructorStyle::Prefix if source.result.is_some() && is_binary_operator => {
                fixity.map(|fixity| fixity.precedence)
            }
            _ => None,
        }
    }

    fn check_newtype(&mut self, constructor: &Constructor) {
        let problem = if !constructor.is_newtype {
            return;
        } else if !constructor.context.is_empty() {
            "a context or a refined result"
        } else if !constructor.existentials.is_empty() {
            "an existential type variable"
        } else if constructor.fields.iter().any(Type::is_unlifted) {
            "an unlifted field: lazuli does not support UnliftedNewtypes"
        } else {
            return;
        };
        let name = constructor.name.name;
        self.refuse(
            constructor.span,
            format!("the newtype constructor `{name}` cannot have {problem}"),
        );
    }

    fn collect_fields(
        &mut self,
        constructor: &Constructor,
        source: &ast::Constructor,
        written: &Written,
        selectors: &mut Selectors,
    ) {
        let visible = written.result.free_variables();
        let mut variables = written.variables.clone();
        variables.retain(|v| visible.contains(&v.variable));
        for (position, (field, ty)) in source.fields.iter().zip(&written.fields).enumerate() {
            let Some(label) = field.name else { continue };
            let selector = Type::function(written.result.clone(), ty.clone());
            let (field, first) = selectors.entry(label.global()).or_insert_with(|| {
                let field = Field {
                    name: label.global(),
                    span: label.span,
                    parent: constructor.parent,
                    constructors: vec![],
                    is_existential: ty.free_variables().iter().any(|v| !visible.contains(v)),
                };
                (field, Type::forall(variables.clone(), vec![], selector.clone()))
            });
            field.constructors.push((constructor.name, position));
            let (first, this) = ([first.split_forall().2.clone()], [selector]);
            let is_polymorphic = ty.contains(&mut |part| matches!(part, Type::Forall(_)));
            let agrees = || match_types(&first, &this).and(match_types(&this, &first)).is_some();
            if !is_polymorphic && !agrees() {
                let message =
                    format!("the field `{label}` has different types in two constructors");
                self.error(
                    Diagnostic::error(label.span, message).label(field.span, "first declared here"),
                );
            }
        }
    }
}

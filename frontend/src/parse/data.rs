//! Parses `data` and `newtype` declarations, and `deriving`.

use lazuli_core::Position;

use super::cursor::{Parse, Parser, binder, fail};
use super::token::Kind;
use super::types::{into_application, into_context, into_head};
use crate::ast::*;
use crate::extension::Extension;

/// Reads a type as the left side of an instance of a family.
pub fn into_family_head(binders: Vec<TypeBinder>, ty: Type) -> Parse<FamilyHead> {
    let (family, arguments) = into_application(ty, "the name of a family")?;
    Ok(FamilyHead { binders, family, arguments })
}

impl Parser {
    /// A whole `data` or `newtype` declaration.
    pub fn data_declaration(&mut self) -> Parse<TypeDeclaration> {
        let (start, is_newtype) = (self.start(), self.peek() == Kind::Newtype);
        self.advance();
        let (context, head) = self.context_and_type()?;
        let head = into_head(head)?;
        let body = TypeBody::Data(self.data_body(start, is_newtype, context)?);
        Ok(TypeDeclaration { span: self.span_from(start), head, body, mentions: vec![] })
    }

    /// A whole `data instance` or `newtype instance`. In an instance that word is optional.
    pub fn data_instance(&mut self) -> Parse<DataInstance> {
        let (start, is_newtype) = (self.start(), self.peek() == Kind::Newtype);
        self.advance_with(Extension::TypeFamilies, "an instance of a data family");
        self.eat(Kind::Instance);
        let binders = self.forall()?;
        let (context, head) = self.context_and_type()?;
        let head = into_family_head(binders, head)?;
        let data = self.data_body(start, is_newtype, context)?;
        Ok(DataInstance { span: self.span_from(start), head, data })
    }

    fn data_body(&mut self, start: Position, is_newtype: bool, context: Vec<Type>) -> Parse<Data> {
        if let Some(constraint) = context.first() {
            self.require(Extension::DatatypeContexts, constraint.span, "a context on a data type");
        }
        let kind = self.kind_annotation()?;
        let unmarked = match self.has(Extension::StrictData) && !is_newtype {
            true => Strictness::Strict,
            false => Strictness::Lazy,
        };
        let mut constructors = vec![];
        if self.eat(Kind::Equals) {
            constructors = self.separated(Kind::Bar, |parser| parser.data_constructor(unmarked))?;
        } else if self.peek() == Kind::Where {
            self.advance_with(Extension::GADTSyntax, "`where` in a data declaration");
            self.block(|parser| parser.gadt_constructors(unmarked, &mut constructors))?;
        }
        if is_newtype {
            let span = self.span_from(start);
            let [Constructor { fields, .. }] = &constructors[..] else {
                return fail(span, "a newtype has exactly one constructor");
            };
            let [field] = &fields[..] else {
                return fail(span, "the constructor of a newtype has exactly one field");
            };
            if field.strictness == Strictness::Strict {
                return fail(field.ty.span, "the field of a newtype cannot be marked strict");
            }
        }
        let mut deriving = vec![];
        while self.eat(Kind::Deriving) {
            self.deriving_clause(&mut deriving)?;
        }
        Ok(Data { is_newtype, context, kind, constructors, deriving })
    }

    fn field(&mut self, name: Option<Ident>, ty: Type, unmarked: Strictness) -> Field {
        match ty.kind {
            TypeKind::Bang(strictness, inner) => {
                if strictness == Strictness::Lazy {
                    self.require(Extension::StrictData, ty.span, "`~` on a field");
                }
                Field { name, strictness, ty: *inner }
            }
            _ => Field { name, strictness: unmarked, ty },
        }
    }

    fn record_fields(&mut self, unmarked: Strictness) -> Parse<Vec<Field>> {
        let signatures = self.bracketed(|parser| parser.signatures(Parser::variable))?;
        let field = |Signature { name, ty }| self.field(Some(name), ty, unmarked);
        Ok(signatures.into_iter().flatten().map(field).collect())
    }

    fn data_constructor(&mut self, unmarked: Strictness) -> Parse<Constructor> {
        let start = self.start();
        let binders = self.forall()?;
        let (context, ty) = self.context_and_type()?;
        if !(binders.is_empty() && context.is_empty() || self.has(Extension::GADTs)) {
            let what = "a constructor with its own type variables or context";
            self.require(Extension::ExistentialQuantification, self.span_from(start), what);
        }
        let is_infix = matches!(ty.kind, TypeKind::Operators(..));
        let (name, types) = into_application(ty, "a data constructor")?;
        if !is_constructor(name.symbol()) {
            let message = match name.symbol().as_str() {
                "!" => "the `!` of a strict field must touch its type, as in `!Int`".to_string(),
                _ => format!("`{name}` cannot be a constructor, as it does not start with `:`"),
            };
            return fail(name.span, message);
        }
        let (style, fields) = if types.is_empty() && self.peek() == Kind::OpenBrace {
            (ConstructorStyle::Record, self.record_fields(unmarked)?)
        } else {
            let style = if is_infix { ConstructorStyle::Infix } else { ConstructorStyle::Prefix };
            (style, types.into_iter().map(|ty| self.field(None, ty, unmarked)).collect())
        };
        let (span, name) = (self.span_from(start), binder(name)?);
        Ok(Constructor { span, name, binders, context, style, fields, result: None })
    }

    /// `C1, C2 :: forall a. Context => Field -> Result`
    fn gadt_constructors(&mut self, unmarked: Strictness, all: &mut Vec<Constructor>) -> Parse<()> {
        let start = self.start();
        let names = self.separated(Kind::Comma, |parser| binder(parser.constructor()?))?;
        self.expect(Kind::DoubleColon)?;
        let binders = self.forall()?;
        let (mut context, mut fields, mut style) = (vec![], vec![], ConstructorStyle::Prefix);
        let mut result = loop {
            if self.peek() == Kind::OpenBrace && fields.is_empty() {
                (style, fields) = (ConstructorStyle::Record, self.record_fields(unmarked)?);
                self.expect(Kind::RightArrow)?;
                break self.operator_type()?;
            }
            let ty = self.operator_type()?;
            if fields.is_empty() && self.eat(Kind::DoubleArrow) {
                context.append(&mut into_context(ty));
            } else if self.eat(Kind::RightArrow) {
                fields.push(self.field(None, ty, unmarked));
            } else {
                break ty;
            }
        };
        // The rest of the signature was in parentheses.
        while let (TypeKind::Function(field, rest), ConstructorStyle::Prefix) =
            (&result.kind, style)
        {
            fields.push(self.field(None, (**field).clone(), unmarked));
            result = (**rest).clone();
        }
        let (span, name, result) = (self.span_from(start), names[0], Some(result));
        let first = Constructor { span, name, binders, context, style, fields, result };
        all.extend(names.into_iter().map(|name| Constructor { name, ..first.clone() }));
        Ok(())
    }

    /// `stock`, `newtype` or `anyclass`, if that is next.
    fn named_strategy(&mut self) -> Option<Strategy> {
        let strategy = match self.peek() {
            Kind::Newtype => Strategy::Newtype,
            kind if kind.is("stock") => Strategy::Stock,
            kind if kind.is("anyclass") => Strategy::Anyclass,
            _ => return None,
        };
        self.advance_with(Extension::DerivingStrategies, "a deriving strategy");
        Some(strategy)
    }

    fn via_strategy(&mut self) -> Parse<Option<Strategy>> {
        if !self.peek().is("via") {
            return Ok(None);
        }
        self.advance_with(Extension::DerivingVia, "`via`");
        Ok(Some(Strategy::Via(self.kinded_type()?)))
    }

    fn deriving_clause(&mut self, deriving: &mut Vec<Deriving>) -> Parse<()> {
        let mut strategy = self.named_strategy();
        let classes = if self.peek() == Kind::OpenParen {
            self.bracketed(Parser::ty)?
        } else {
            let class = self.constructor()?;
            vec![Type::constructor(class.span, class.name)]
        };
        if strategy.is_none() {
            strategy = self.via_strategy()?;
        }
        let one = |class| Deriving { strategy: strategy.clone(), implicit: vec![], class };
        deriving.extend(classes.into_iter().map(one));
        Ok(())
    }

    pub fn standalone_deriving(&mut self) -> Parse<StandaloneDeriving> {
        self.advance_with(Extension::StandaloneDeriving, "a `deriving` declaration");
        let strategy = match self.named_strategy() {
            None => self.via_strategy()?,
            named => named,
        };
        self.expect(Kind::Instance)?;
        Ok(StandaloneDeriving { strategy, head: self.instance_head()? })
    }
}

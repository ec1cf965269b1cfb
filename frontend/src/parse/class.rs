//! Parses classes, instances and families.

use lazuli_core::Position;

use super::binding::Group;
use super::cursor::{Parse, Parser, fail};
use super::data::into_family_head;
use super::token::{Kind, PragmaWord};
use super::types::{into_application, into_head};
use crate::ast::*;
use crate::extension::Extension;

impl Parser {
    pub fn class(&mut self, fixities: &mut Vec<(Ident, Fixity)>) -> Parse<TypeDeclaration> {
        let start = self.start();
        self.advance();
        let (context, head) = self.context_and_type()?;
        let head = into_head(head)?;
        let mut class = Class {
            context,
            dependencies: vec![],
            methods: vec![],
            default_signatures: vec![],
            defaults: Bindings::default(),
            families: vec![],
            family_defaults: vec![],
            minimal: None,
        };
        if self.peek() == Kind::Bar {
            self.advance_with(Extension::FunctionalDependencies, "a functional dependency");
            class.dependencies = self.separated(Kind::Comma, Parser::dependency)?;
        }
        let mut group = Group::default();
        if self.eat(Kind::Where) {
            self.block(|parser| parser.class_item(&mut class, &mut group))?;
        }
        class.defaults = group.bindings;
        class.methods = std::mem::take(&mut class.defaults.signatures);
        fixities.append(&mut class.defaults.fixities);
        let body = TypeBody::Class(class);
        Ok(TypeDeclaration { span: self.span_from(start), head, body, mentions: vec![] })
    }

    fn dependency(&mut self) -> Parse<(Vec<Ident>, Vec<Ident>)> {
        let from = std::iter::from_fn(|| self.eat_variable()).collect();
        self.expect(Kind::RightArrow)?;
        Ok((from, std::iter::from_fn(|| self.eat_variable()).collect()))
    }

    fn class_item(&mut self, class: &mut Class, group: &mut Group) -> Parse<()> {
        let start = self.start();
        match self.peek() {
            Kind::Default => {
                self.advance_with(Extension::DefaultSignatures, "a default signature");
                class.default_signatures.append(&mut self.signatures(Parser::variable)?);
            }
            Kind::Pragma(PragmaWord::Minimal) => {
                self.advance();
                let is_empty = self.token().kind == Kind::ClosePragma;
                class.minimal = Some(if is_empty { Minimal::All(vec![]) } else { self.minimal()? });
                self.close_pragma()?;
            }
            keyword @ (Kind::Type | Kind::Data) => {
                self.advance_with(Extension::TypeFamilies, "an associated type");
                if keyword == Kind::Type && (self.eat(Kind::Instance) || self.at_equation()) {
                    class.family_defaults.push(self.equation()?);
                } else {
                    self.eat_word("family");
                    class.families.push(self.family(start, keyword == Kind::Data)?);
                }
            }
            _ => self.value_declaration(group)?,
        }
        Ok(())
    }

    /// Whether the `type` item of a class that starts here gives a default.
    fn at_equation(&self) -> bool {
        let ends = |kind: &Kind| {
            matches!(kind, Kind::Equals | Kind::Semicolon | Kind::NextItem | Kind::EndOfBlock)
                || kind.is_closer()
        };
        self.outline().map(|index| self.kind_at(index)).find(ends) == Some(Kind::Equals)
    }

    fn minimal(&mut self) -> Parse<Minimal> {
        let atom = |parser: &mut Parser| {
            if parser.variable_length().is_none() && parser.peek() == Kind::OpenParen {
                let open = parser.index;
                parser.advance();
                let inner = parser.nested(Parser::minimal)?;
                return parser.close(open).map(|()| inner);
            }
            parser.variable().map(Minimal::Method)
        };
        let all = |parser: &mut Parser| parser.separated(Kind::Comma, atom).map(Minimal::All);
        self.separated(Kind::Bar, all).map(Minimal::Any)
    }

    /// What follows `type family` or `data family`.
    pub fn family(&mut self, start: Position, is_data: bool) -> Parse<TypeDeclaration> {
        let head = into_head(self.operator_type()?)?;
        let kind = self.kind_annotation()?;
        if self.peek() == Kind::Equals {
            return fail(
                self.token().span,
                "the extension `TypeFamilyDependencies` is not supported",
            );
        }
        let is_closed = !is_data && self.eat(Kind::Where);
        let equations = is_closed.then(|| self.block_of(Parser::equation)).transpose()?;
        let body = TypeBody::Family(Family { is_data, kind, equations });
        Ok(TypeDeclaration { span: self.span_from(start), head, body, mentions: vec![] })
    }

    pub fn equation(&mut self) -> Parse<Equation> {
        let start = self.start();
        let head = into_family_head(self.forall()?, self.operator_type()?)?;
        self.expect(Kind::Equals)?;
        let rhs = self.kinded_type()?;
        Ok(Equation { span: self.span_from(start), head, rhs })
    }

    /// What follows `instance`, up to `where`.
    pub fn instance_head(&mut self) -> Parse<InstanceHead> {
        let mut overlap = None;
        if let Kind::Pragma(PragmaWord::Overlap(given)) = self.peek() {
            self.advance();
            self.close_pragma()?;
            overlap = Some(given);
        }
        let start = self.start();
        let binders = self.forall()?;
        let (context, head) = self.context_and_type()?;
        let (class, arguments) = into_application(head, "the name of a class")?;
        Ok(InstanceHead {
            span: self.span_from(start),
            overlap,
            binders,
            context,
            class,
            arguments,
        })
    }

    pub fn instance(&mut self) -> Parse<Instance> {
        let start = self.start();
        self.advance();
        let head = self.instance_head()?;
        let (mut group, mut type_instances, mut data_instances) =
            (Group::default(), vec![], vec![]);
        if self.eat(Kind::Where) {
            self.block(|parser| match parser.peek() {
                Kind::Type => {
                    parser.advance_with(Extension::TypeFamilies, "an associated type");
                    parser.eat(Kind::Instance);
                    parser.equation().map(|equation| type_instances.push(equation))
                }
                Kind::Data | Kind::Newtype => {
                    parser.data_instance().map(|instance| data_instances.push(instance))
                }
                _ => parser.value_declaration(&mut group),
            })?;
        }
        let methods = group.bindings;
        if let Some(signature) = methods.signatures.first() {
            self.require(
                Extension::InstanceSigs,
                signature.name.span,
                "a signature in an instance",
            );
        }
        if let Some((operator, _)) = methods.fixities.first() {
            return fail(operator.span, "a fixity cannot be declared in an instance");
        }
        Ok(Instance { span: self.span_from(start), head, methods, type_instances, data_instances })
    }
}

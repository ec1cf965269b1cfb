//! Parses top-level declarations. Data types and classes have files of their own.

use lazuli_core::{Position, Symbol};

use super::binding::Group;
use super::cursor::{Parse, Parser, binder, fail};
use super::token::{Kind, PragmaWord};
use super::types::into_head;
use crate::ast::*;
use crate::extension::Extension;

impl Parser {
    /// Parses one declaration. Values go to `values`, and everything else to `all`.
    pub fn declaration(&mut self, all: &mut Declarations, values: &mut Group) -> Parse<()> {
        let start = self.start();
        match (self.peek(), self.ahead(1)) {
            (keyword @ (Kind::Data | Kind::Type), next) if next.is("family") => {
                self.advance();
                self.advance_with(Extension::TypeFamilies, "a family of types");
                all.types.push(self.family(start, keyword == Kind::Data)?);
            }
            (Kind::Data | Kind::Newtype, Kind::Instance) => {
                all.data_instances.push(self.data_instance()?);
            }
            (Kind::Data | Kind::Newtype, _) => all.types.push(self.data_declaration()?),
            (Kind::Type, Kind::Instance) => {
                self.advance();
                self.advance_with(Extension::TypeFamilies, "an instance of a type family");
                all.type_instances.push(self.equation()?);
            }
            (Kind::Type, next) if next.is("role") => all.roles.push(self.role_annotation()?),
            (Kind::Type, _) => self.synonym_or_kind_signature(all)?,
            (Kind::Class, _) => all.types.push(self.class(&mut values.bindings.fixities)?),
            (Kind::Instance, _) => all.instances.push(self.instance()?),
            (Kind::Deriving, _) => all.derivings.push(self.standalone_deriving()?),
            (Kind::Default, Kind::OpenParen) => {
                self.advance();
                let types = self.bracketed(Parser::ty)?;
                all.defaults.push(Defaults { span: self.span_from(start), types });
            }
            (Kind::Foreign, _) => all.foreign_imports.push(self.foreign_import()?),
            (Kind::Pragma(PragmaWord::Rules), _) => self.rules(&mut all.rules)?,
            (Kind::Pragma(PragmaWord::Complete), _) => all.complete_sets.push(self.complete_set()?),
            (word, _) if word.is("pattern") && self.has(Extension::PatternSynonyms) => {
                self.advance();
                let after_name = self.constructor_length().map(|length| self.ahead(length));
                if matches!(after_name, Some(Kind::Comma | Kind::DoubleColon)) {
                    all.pattern_signatures.append(&mut self.signatures(Parser::constructor)?);
                } else {
                    all.pattern_synonyms.push(self.pattern_synonym(start)?);
                }
            }
            (word, Kind::Constructor(..))
                if word.is("pattern") && self.ahead(2) == Kind::DoubleColon =>
            {
                self.require(Extension::PatternSynonyms, self.token().span, "a pattern synonym");
                return self.declaration(all, values);
            }
            _ => self.value_declaration(values)?,
        }
        Ok(())
    }

    fn synonym_or_kind_signature(&mut self, all: &mut Declarations) -> Parse<()> {
        let start = self.start();
        self.advance();
        let head = into_head(self.operator_type()?)?;
        if head.parameters.is_empty() && self.peek() == Kind::DoubleColon {
            self.advance_with(Extension::StandaloneKindSignatures, "a standalone kind signature");
            all.kind_signatures.push(Signature { name: head.name, ty: self.ty()? });
            return Ok(());
        }
        self.expect(Kind::Equals)?;
        let body = TypeBody::Synonym(self.kinded_type()?);
        all.types.push(TypeDeclaration {
            span: self.span_from(start),
            head,
            body,
            mentions: vec![],
        });
        Ok(())
    }

    fn role_annotation(&mut self) -> Parse<RoleAnnotation> {
        let start = self.start();
        self.advance();
        self.advance_with(Extension::RoleAnnotations, "a role annotation");
        let name = binder(self.constructor()?)?;
        let mut roles = vec![];
        loop {
            roles.push(match self.peek() {
                Kind::Underscore => None,
                word if word.is("nominal") => Some(Role::Nominal),
                word if word.is("representational") => Some(Role::Representational),
                word if word.is("phantom") => Some(Role::Phantom),
                Kind::Variable(..) => {
                    return self.unexpected("`nominal`, `representational`, `phantom` or `_`");
                }
                _ => return Ok(RoleAnnotation { span: self.span_from(start), name, roles }),
            });
            self.advance();
        }
    }

    fn foreign_import(&mut self) -> Parse<ForeignImport> {
        let start = self.start();
        self.advance();
        if self.peek().is("export") {
            return fail(self.token().span, "`foreign export` is not supported");
        }
        self.expect(Kind::Import)?;
        let convention = match self.peek() {
            word if word.is("ccall") || word.is("capi") || word.is("stdcall") => Convention::C,
            word if word.is("prim") => Convention::Primitive,
            word if word.is("haskell") => Convention::Haskell,
            _ => return self.unexpected("the calling convention `ccall`"),
        };
        self.advance();
        if self.ahead(1) != Kind::DoubleColon {
            _ = self.eat_word("safe") || self.eat_word("unsafe") || self.eat_word("interruptible");
        }
        let entity = self.eat_string().unwrap_or_default();
        let name = binder(self.variable()?)?;
        self.expect(Kind::DoubleColon)?;
        let ty = self.ty()?;
        Ok(ForeignImport { span: self.span_from(start), convention, entity, name, ty })
    }

    fn pattern_synonym(&mut self, start: Position) -> Parse<PatternSynonym> {
        let (name, style, parameters) = if let Some(left) = self.eat_variable() {
            let Some(name) = self.eat_constructor_operator() else {
                return self.unexpected("a constructor operator");
            };
            (name, ConstructorStyle::Infix, vec![left, self.variable()?])
        } else {
            let name = self.constructor()?;
            if self.peek() == Kind::OpenBrace {
                (name, ConstructorStyle::Record, self.bracketed(Parser::variable)?)
            } else {
                (
                    name,
                    ConstructorStyle::Prefix,
                    std::iter::from_fn(|| self.eat_variable()).collect(),
                )
            }
        };
        let name = binder(name)?;
        let parameters = parameters.into_iter().map(binder).collect::<Parse<Vec<_>>>()?;
        let mut direction = Direction::Implicit;
        if !self.eat(Kind::Equals) {
            self.expect(Kind::LeftArrow)?;
            direction = Direction::MatchOnly;
        }
        let pattern = self.pattern()?;
        if matches!(direction, Direction::MatchOnly) && self.eat(Kind::Where) {
            let clauses = self.block_of(|parser| parser.builder_clause(name))?;
            if clauses.is_empty() {
                return self.unexpected(&format!("an equation for `{name}`"));
            }
            direction = Direction::Explicit(clauses);
        }
        Ok(PatternSynonym {
            span: self.span_from(start),
            name,
            style,
            fields: if style == ConstructorStyle::Record { parameters.clone() } else { vec![] },
            parameters,
            pattern,
            direction,
            signature: None,
            free_variables: vec![],
            builder_free_variables: vec![],
        })
    }

    fn builder_clause(&mut self, synonym: Ident) -> Parse<Clause> {
        let head = self.unannotated_pattern()?;
        let patterns = match head.kind {
            PatternKind::Constructor(name, patterns) if name.name == synonym.name => patterns,
            PatternKind::Operators(left, mut rest)
                if rest.len() == 1 && rest[0].0.name == synonym.name =>
            {
                vec![*left, rest.remove(0).1]
            }
            _ => return fail(head.span, format!("expected an equation for `{synonym}` here")),
        };
        let rhs = self.rhs(Kind::Equals)?;
        Ok(Clause { span: self.span_from(head.span.start), patterns, rhs })
    }

    /// `{-# COMPLETE A, B :: T #-}`, where the type adds nothing.
    fn complete_set(&mut self) -> Parse<Vec<Ident>> {
        self.advance();
        let members =
            self.separated(Kind::Comma, |parser| match parser.eat_builtin_constructor()? {
                Some(name) => Ok(name),
                None => parser.constructor(),
            })?;
        if self.eat(Kind::DoubleColon) {
            self.ty()?;
        }
        self.close_pragma()?;
        Ok(members)
    }

    fn rules(&mut self, rules: &mut Vec<Rule>) -> Parse<()> {
        self.advance();
        let extensions = self.extensions;
        self.extensions.enable(Extension::ScopedTypeVariables);
        loop {
            while self.eat_separator() {}
            if self.token().kind == Kind::ClosePragma {
                self.extensions = extensions;
                return self.close_pragma();
            }
            rules.push(self.rule()?);
        }
    }

    fn rule(&mut self) -> Parse<Rule> {
        let start = self.start();
        let Some(name) = self.eat_string() else { return self.unexpected("the name of a rule") };
        let activation = self.activation()?.unwrap_or(Activation::Always);
        let (mut type_binders, mut binders) = (vec![], self.forall()?);
        if self.peek().is("forall") {
            type_binders = std::mem::replace(&mut binders, self.forall()?);
        }
        let binders = binders.into_iter().map(|binder| (binder.name, binder.kind)).collect();
        let lhs = self.unannotated_expr()?;
        self.expect(Kind::Equals)?;
        let (name, rhs) = (Symbol::new(&name), self.expr()?);
        Ok(Rule { span: self.span_from(start), name, activation, type_binders, binders, lhs, rhs })
    }
}

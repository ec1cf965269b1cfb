//! Parses a module's header, exports and imports, and carries on after a bad declaration.

use lazuli_core::{Span, Symbol, symbol};

use super::binding::Group;
use super::cursor::{Parse, Parser, fail};
use super::layout::Block;
use super::token::Kind;
use crate::ast::*;
use crate::diagnostic::{Diagnostic, MAX_ERRORS};
use crate::extension::Extension;

/// How many tokens one declaration may have. That bounds the depth of its tree, as long lists and
/// `do` blocks turn into nested ones.
const MAX_DECLARATION: usize = 1_000_000;

impl Parser {
    pub fn module(mut self) -> Result<Module, Vec<Diagnostic>> {
        match self.whole_module() {
            Ok(module) if self.errors.is_empty() => return Ok(module),
            Ok(_) => {}
            Err(error) => self.errors.push(*error),
        }
        Err(self.errors)
    }

    fn whole_module(&mut self) -> Parse<Module> {
        let mut module = Module {
            name: symbol!("Main"),
            span: self.token().span,
            has_header: self.peek() == Kind::Module,
            extensions: self.extensions,
            warnings: Default::default(),
            exports: None,
            imports: vec![],
            declarations: Declarations::default(),
            main: None,
            names: NameSupply::default(),
            visible_constructors: Default::default(),
            outline: vec![],
        };
        if self.eat(Kind::Module) {
            (module.span, module.name) = self.module_name()?;
            if self.peek() == Kind::OpenParen {
                module.exports = Some(self.entity_list(Parser::export)?);
            }
            self.expect(Kind::Where)?;
        }

        let mut values = Group::default();
        let mut past_imports = false;
        self.block(|parser| {
            let first = parser.index;
            let outcome = match parser.peek() {
                Kind::Import if past_imports => {
                    fail(parser.token().span, "imports must come before all declarations")
                }
                Kind::Import => parser.import().map(|import| module.imports.push(import)),
                _ => {
                    past_imports = true;
                    parser.declaration(&mut module.declarations, &mut values)
                }
            };
            outcome
                .and_then(|()| parser.end_of_declaration(first))
                .or_else(|e| parser.recover(first, e))
        })?;
        if self.peek() != Kind::EndOfFile {
            return self.unexpected("a declaration");
        }
        module.declarations.values = values.bindings;

        let prelude = symbol!("Prelude");
        if self.has(Extension::ImplicitPrelude)
            && module.name != prelude
            && module.imports.iter().all(|import| import.module != prelude)
        {
            let (span, list) = (module.span, ImportList::Everything);
            module.imports.push(Import {
                span,
                module: prelude,
                qualified: false,
                alias: None,
                list,
            });
        }
        Ok(module)
    }

    fn end_of_declaration(&self, first: usize) -> Parse<()> {
        if self.index - first > MAX_DECLARATION {
            let message = format!("a declaration may have at most {MAX_DECLARATION} tokens");
            return fail(self.tokens[first].span, message);
        }
        match self.peek() {
            Kind::Semicolon | Kind::NextItem | Kind::EndOfBlock | Kind::CloseBrace => Ok(()),
            _ => self.unexpected("the end of the declaration"),
        }
    }

    /// Notes the error in the declaration that starts at `first`, and moves on to the next one.
    fn recover(&mut self, first: usize, error: Box<Diagnostic>) -> Parse<()> {
        let Block::Implicit(indent) = self.blocks[0] else { return Err(error) };
        if self.errors.len() + 1 >= MAX_ERRORS {
            return Err(error);
        }
        self.blocks.truncate(1);
        // The line at which the error showed may be the rest of the same declaration.
        if self.index == first || error.span.start == self.start() {
            self.advance();
        }
        self.errors.push(*error);
        while self.token().kind != Kind::EndOfFile {
            self.laid_out = None;
            let token = self.token();
            if token.starts_line && token.indent == indent && self.starts_declaration() {
                break;
            }
            self.advance();
        }
        Ok(())
    }

    fn starts_declaration(&self) -> bool {
        use Kind::*;
        matches!(
            self.token().kind,
            Variable(..) | Data | Newtype | Type | Class | Instance | Import
        )
    }

    fn module_name(&mut self) -> Parse<(Span, Symbol)> {
        let Kind::Constructor(qualifier, last) = self.peek() else {
            return self.unexpected("the name of a module");
        };
        Ok((self.advance(), Symbol::new(&Name::Source(qualifier, last).to_string())))
    }

    fn import(&mut self) -> Parse<Import> {
        self.advance();
        self.eat_word("safe");
        let mut qualified = self.eat_word("qualified");
        let package = self.token().span;
        if self.eat_string().is_some() {
            self.require(Extension::PackageImports, package, "the name of a package");
        }
        let (span, module) = self.module_name()?;
        if !qualified && self.peek().is("qualified") {
            self.advance_with(Extension::ImportQualifiedPost, "`qualified` after the module");
            qualified = true;
        }
        let alias = if self.eat_word("as") { Some(self.module_name()?.1) } else { None };
        let list = if self.eat_word("hiding") {
            ImportList::Hiding(self.entity_list(Parser::item)?)
        } else if self.peek() == Kind::OpenParen {
            ImportList::Only(self.entity_list(Parser::item)?)
        } else {
            ImportList::Everything
        };
        Ok(Import { span, module, qualified, alias, list })
    }

    /// A list in parentheses, which may have commas to spare.
    fn entity_list<T>(&mut self, entry: fn(&mut Parser) -> Parse<T>) -> Parse<Vec<T>> {
        if self.peek() != Kind::OpenParen {
            return self.unexpected("`(`");
        }
        let entries = self.bracketed(|parser| match parser.peek() {
            Kind::Comma | Kind::CloseParen => Ok(None),
            _ => entry(parser).map(Some),
        })?;
        Ok(entries.into_iter().flatten().collect())
    }

    fn export(&mut self) -> Parse<Export> {
        if self.eat(Kind::Module) {
            let (span, name) = self.module_name()?;
            return Ok(Export::Module(span, name));
        }
        self.item().map(Export::Item)
    }

    fn any_name(&mut self) -> Parse<Ident> {
        self.eat_variable()
            .or_else(|| self.eat_constructor())
            .map_or_else(|| self.unexpected("a name"), Ok)
    }

    fn item(&mut self) -> Parse<Item> {
        if self.peek().is("pattern")
            && matches!(self.ahead(1), Kind::Constructor(..) | Kind::OpenParen)
        {
            self.advance_with(Extension::PatternSynonyms, "`pattern` in a list of names");
            return self.constructor().map(Item::Value);
        }
        if self.peek() == Kind::Type {
            self.advance_with(Extension::ExplicitNamespaces, "`type` in a list of names");
        } else if let Some(name) = self.eat_variable() {
            return Ok(Item::Value(name));
        }
        let name = self.any_name()?;
        let mut entries = vec![];
        if self.peek() == Kind::OpenParen {
            entries = self.entity_list(|parser| {
                if parser.eat(Kind::DotDot) {
                    return Ok(None);
                }
                parser.eat(Kind::Type);
                parser.any_name().map(Some)
            })?;
        }
        let everything = entries.contains(&None);
        Ok(Item::Type { name, everything, children: entries.into_iter().flatten().collect() })
    }
}

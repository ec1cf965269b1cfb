//! The layout rule: blocks whose items are marked by indentation or by braces and semicolons.
//!
//! No token is inserted. A token that starts a line looks like [`Kind::NextItem`] or
//! [`Kind::EndOfBlock`] for as long as the innermost block says so. An implicit block also ends at
//! any token that cannot continue it, which is the report's parse-error rule.

use super::cursor::{Parse, Parser};
use super::token::Kind;
use crate::extension::Extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Between braces, where indentation means nothing.
    Explicit,
    /// Its items start in this column.
    Implicit(u32),
    /// The guards of a multi-way `if`: they end left of this column, and have no separators.
    Guards(u32),
}

impl Parser {
    pub fn kind_at(&self, index: usize) -> Kind {
        let token = &self.tokens[index];
        if !token.starts_line || self.laid_out == Some(index) {
            return token.kind;
        }
        match self.blocks.last() {
            Some(&Block::Implicit(indent)) if token.indent == indent => Kind::NextItem,
            Some(&(Block::Implicit(indent) | Block::Guards(indent))) if token.indent < indent => {
                Kind::EndOfBlock
            }
            _ => token.kind,
        }
    }

    /// Passes a semicolon, written or implied.
    pub fn eat_separator(&mut self) -> bool {
        if self.peek() == Kind::NextItem {
            self.laid_out = Some(self.index);
            return true;
        }
        self.eat(Kind::Semicolon)
    }

    /// Parses the items of a block, each with `item`.
    pub fn block(&mut self, mut item: impl FnMut(&mut Parser) -> Parse<()>) -> Parse<()> {
        let open = self.index;
        if self.token().kind == Kind::OpenBrace {
            self.advance();
            self.blocks.push(Block::Explicit);
            self.items(&mut item)?;
            self.close(open)?;
        } else {
            let enclosing = match self.blocks.last() {
                Some(&(Block::Implicit(indent) | Block::Guards(indent))) => indent,
                _ => 0,
            };
            let may_align = self.has(Extension::NondecreasingIndentation)
                && open > 0
                && self.tokens[open - 1].kind == Kind::Do;
            let indent = self.token().indent;
            if indent == 0 || indent < enclosing || indent == enclosing && !may_align {
                return Ok(());
            }
            self.blocks.push(Block::Implicit(indent));
            self.laid_out = Some(open);
            self.items(&mut item)?;
            if self.peek() == Kind::EndOfBlock {
                self.outdented = Some((self.index, open));
            }
        }
        self.blocks.pop();
        Ok(())
    }

    pub fn block_of<T>(&mut self, mut item: impl FnMut(&mut Parser) -> Parse<T>) -> Parse<Vec<T>> {
        let mut items = vec![];
        self.block(|parser| item(parser).map(|parsed| items.push(parsed)))?;
        Ok(items)
    }

    fn items(&mut self, item: &mut dyn FnMut(&mut Parser) -> Parse<()>) -> Parse<()> {
        loop {
            while self.eat_separator() {}
            if !self.may_start_item() {
                return Ok(());
            }
            item(self)?;
            if !self.eat_separator() {
                return Ok(());
            }
        }
    }

    fn may_start_item(&self) -> bool {
        use Kind::*;
        match self.peek() {
            kind @ VariableOperator(..) => kind.is("-") || self.is_mark(self.index),
            Deriving => self.blocks.len() == 1,
            EndOfBlock
            | EndOfFile
            | ClosePragma
            | Comma
            | Then
            | Else
            | Of
            | In
            | Where
            | Bar
            | Equals
            | DoubleColon
            | RightArrow
            | DotDot
            | Backquote
            | ConstructorOperator(..) => false,
            kind => !kind.is_closer(),
        }
    }
}

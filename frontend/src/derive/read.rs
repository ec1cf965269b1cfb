//! `Read`. Fields are read in applicative style, so no closure captures those before it.

use lazuli_core::{GlobalName, Symbol};

use super::{Variant, Writer};
use crate::ast::{Expr, ExprKind, is_operator};
use crate::known;

/// A constructor of the library's `Lexeme`, and its text.
type Lexeme = (GlobalName, &'static str);

fn punctuation(text: &'static str) -> Lexeme {
    (known::punc_con(), text)
}

/// A name in prefix position. The library's lexer makes a symbol of the `#` that ends a name.
fn prefix_lexemes(name: Symbol) -> Vec<Lexeme> {
    let text = name.as_str();
    if is_operator(name) {
        return vec![punctuation("("), (known::symbol_con(), text), punctuation(")")];
    }
    let (word, hashes) = text.split_at(text.trim_end_matches('#').len());
    let lexemes = [(known::ident_con(), word), (known::symbol_con(), hashes)];
    lexemes.into_iter().filter(|(_, text)| !text.is_empty()).collect()
}

fn infix_lexemes(name: Symbol) -> Vec<Lexeme> {
    if is_operator(name) {
        return vec![(known::symbol_con(), name.as_str())];
    }
    [vec![punctuation("`")], prefix_lexemes(name), vec![punctuation("`")]].concat()
}

impl Writer<'_> {
    pub(super) fn read(&mut self) {
        let is_word = |v: &&Variant| {
            v.fields.is_empty() && prefix_lexemes(v.constructor.name.name).len() == 1
        };
        let (words, others): (Vec<_>, Vec<_>) = self.subject.variants.iter().partition(is_word);
        let mut parsers: Vec<Expr> = others.into_iter().map(|v| self.read_variant(v)).collect();
        if !words.is_empty() {
            let entry = |variant: &Variant| {
                let name = variant.constructor.name;
                self.expr(ExprKind::Tuple(vec![self.string(name.name.as_str()), self.yields(name)]))
            };
            parsers.push(
                self.call(known::choose(), [self.list(words.into_iter().map(entry).collect())]),
            );
        }
        self.simple_method(known::read_prec(), |this, []| {
            this.call(known::parens(), [this.call(known::choice(), [this.list(parsers)])])
        });
        self.simple_method(known::read_list(), |this, []| {
            this.call(known::read_list_default(), [])
        });
        self.simple_method(known::read_list_prec(), |this, []| {
            this.call(known::read_list_prec_default(), [])
        });
    }

    fn yields(&self, constructor: GlobalName) -> Expr {
        self.call(known::pure(), [self.construct(constructor, [])])
    }

    /// Expects the lexemes, and then runs the parser.
    fn after(&self, lexemes: Vec<Lexeme>, parser: Expr) -> Expr {
        lexemes.into_iter().rfold(parser, |rest, (sort, text)| {
            let expected = self.call(known::expect(), [self.construct(sort, [self.string(text)])]);
            self.call(known::then(), [expected, rest])
        })
    }

    fn read_variant(&mut self, variant: &Variant) -> Expr {
        let constructor = &variant.constructor;
        let name = constructor.name.name;
        let mut parser = self.yields(constructor.name);
        if constructor.infix.is_none() {
            parser = self.after(prefix_lexemes(name), parser);
        }
        for position in 0..variant.fields.len() {
            let (before, context) = match (constructor.labels.get(position), constructor.infix) {
                (Some(label), _) => {
                    let separator = punctuation(if position == 0 { "{" } else { "," });
                    let label = prefix_lexemes(label.name);
                    ([vec![separator], label, vec![punctuation("=")]].concat(), known::reset())
                }
                (None, Some(_)) if position == 1 => (infix_lexemes(name), known::step()),
                (None, _) => (vec![], known::step()),
            };
            let field = self.after(before, self.call(context, [self.call(known::read_prec(), [])]));
            parser = self.call(known::apply(), [parser, field]);
        }
        if variant.fields.is_empty() {
            return parser;
        } else if !constructor.is_record {
            let precedence = constructor.infix.map_or(10, usize::from);
            return self.call(known::prec(), [self.int(precedence), parser]);
        }
        let close = self.lambda(|this, [value]| {
            this.after(vec![punctuation("}")], this.call(known::pure(), [value]))
        });
        self.call(known::prec(), [self.int(11), self.call(known::bind(), [parser, close])])
    }
}

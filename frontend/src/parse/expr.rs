//! Parses expressions and statements.

use lazuli_core::{Position, Span};

use super::cursor::{Parse, Parser, fail};
use super::layout::Block;
use super::token::Kind;
use crate::ast::*;
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;

/// An operator as an expression.
fn operator_expr(operator: Ident) -> Box<Expr> {
    Box::new(Expr::named(operator))
}

impl Parser {
    fn finish(&self, start: Position, kind: ExprKind) -> Expr {
        Expr::new(self.span_from(start), kind)
    }

    pub fn expr(&mut self) -> Parse<Expr> {
        let (expr, _) = self.operators(false)?;
        self.annotation(expr)
    }

    fn boxed_expr(&mut self) -> Parse<Box<Expr>> {
        self.expr().map(Box::new)
    }

    fn annotation(&mut self, expr: Expr) -> Parse<Expr> {
        if !self.eat(Kind::DoubleColon) {
            return Ok(expr);
        }
        let (start, ty) = (expr.span.start, self.ty()?);
        Ok(self.finish(start, ExprKind::Annotated(Box::new(expr), Box::new(ty))))
    }

    /// An expression without a type annotation.
    pub fn unannotated_expr(&mut self) -> Parse<Expr> {
        Ok(self.operators(false)?.0)
    }

    /// Operands and operators. In a section they may end with an operator, which is given apart.
    fn operators(&mut self, in_section: bool) -> Parse<(Expr, Option<Ident>)> {
        let start = self.start();
        let mut items = vec![];
        let mut trailing = None;
        let mut span;
        loop {
            if self.peek().is("-") && self.negative_unboxed().is_none() {
                items.push(OperatorItem::Negate(self.advance()));
            }
            let operand = self.nested(Parser::application)?;
            span = self.span_from(start);
            let operator = self.eat_operator();
            let ends_section = in_section && self.peek() == Kind::CloseParen;
            if items.is_empty() && (operator.is_none() || ends_section) {
                return Ok((operand, operator));
            }
            items.push(OperatorItem::Operand(operand));
            match operator {
                Some(_) if ends_section => trailing = operator,
                Some(operator) => {
                    items.push(OperatorItem::Operator(operator));
                    self.limit_chain(items.len() / 2)?;
                    continue;
                }
                None => {}
            }
            return Ok((Expr::new(span, ExprKind::Operators(items)), trailing));
        }
    }

    /// The value of the `-1#` that is next.
    pub fn negative_unboxed(&self) -> Option<Literal> {
        match self.ahead(1) {
            Kind::Literal(index) if self.peek().is("-") && self.token().is_prefix => {
                self.literals[index as usize].negate_unboxed()
            }
            _ => None,
        }
    }

    fn at_block_expr(&self) -> bool {
        matches!(self.peek(), Kind::Backslash | Kind::Let | Kind::If | Kind::Case | Kind::Do)
    }

    fn at_atom(&self) -> bool {
        use Kind::*;
        match self.peek() {
            Variable(..) | Constructor(..) | Literal(_) | Underscore => true,
            OpenParen | OpenBracket | OpenUnboxed => true,
            _ => self.negative_unboxed().is_some(),
        }
    }

    fn application(&mut self) -> Parse<Expr> {
        let start = self.start();
        let is_block = self.at_block_expr();
        let mut function = if is_block { self.block_expr()? } else { self.atom()? };
        if is_block && !self.has(Extension::BlockArguments) {
            return Ok(function);
        }
        let mut arguments = vec![];
        for length in 0.. {
            self.limit_chain(length)?;
            if self.at_atom() {
                arguments.push(self.atom()?);
            } else if self.at_block_expr() {
                let what = format!("{} as an argument, without parentheses,", self.peek());
                self.require(Extension::BlockArguments, self.token().span, &what);
                arguments.push(self.block_expr()?);
            } else if self.peek() == Kind::At && self.token().is_prefix {
                self.advance_with(Extension::TypeApplications, "a type application");
                let applied = Box::new(function.apply(std::mem::take(&mut arguments)));
                let argument = Box::new(self.atomic_type()?);
                function = self.finish(start, ExprKind::TypeApply(applied, argument));
            } else {
                break;
            }
        }
        if arguments.is_empty() {
            return Ok(function);
        }
        Ok(self.finish(start, ExprKind::Apply(Box::new(function), arguments)))
    }

    /// An expression that starts with a keyword or a backslash.
    fn block_expr(&mut self) -> Parse<Expr> {
        let (start, keyword) = (self.start(), self.peek());
        let keyword_span = self.advance();
        let kind = match keyword {
            Kind::Backslash if self.peek() == Kind::Case => {
                self.advance_with(Extension::LambdaCase, "`\\case`");
                ExprKind::LambdaCase(self.alternatives(keyword_span)?)
            }
            Kind::Backslash => {
                let mut patterns = vec![self.atomic_pattern()?];
                patterns.append(&mut self.atomic_patterns()?);
                self.expect(Kind::RightArrow)?;
                ExprKind::Lambda(patterns, self.boxed_expr()?)
            }
            Kind::Let => {
                let bindings = self.local_bindings()?;
                self.expect(Kind::In)?;
                ExprKind::Let(bindings, self.boxed_expr()?)
            }
            Kind::If if matches!(self.peek(), Kind::Bar | Kind::OpenBrace) => {
                self.require(Extension::MultiWayIf, keyword_span, "`if` with guards");
                self.multi_way_if()?
            }
            Kind::If => {
                let condition = self.boxed_expr()?;
                ExprKind::If(
                    condition,
                    self.branch(Kind::Then, start)?,
                    self.branch(Kind::Else, start)?,
                )
            }
            Kind::Case => {
                let scrutinee = self.boxed_expr()?;
                self.expect(Kind::Of)?;
                ExprKind::Case(scrutinee, self.alternatives(keyword_span)?)
            }
            _ => self.do_block(keyword_span)?,
        };
        Ok(self.finish(start, kind))
    }

    /// `then e` or `else e`, which may start a line of its own in a `do` block.
    fn branch(&mut self, keyword: Kind, start: Position) -> Parse<Box<Expr>> {
        if self.token().kind == keyword || self.ahead(1) == keyword {
            self.eat_separator();
        }
        let is_over =
            matches!(self.peek(), Kind::NextItem | Kind::EndOfBlock) || self.peek().is_closer();
        if keyword == Kind::Else && self.token().kind != keyword && is_over {
            let error = Diagnostic::error(self.span_from(start), "this `if` has no `else`");
            return Err(Box::new(
                error.help("both branches are needed; for an action with one, use `when`"),
            ));
        }
        self.expect(keyword)?;
        self.boxed_expr()
    }

    fn multi_way_if(&mut self) -> Parse<ExprKind> {
        let open = self.index;
        let has_braces = self.eat(Kind::OpenBrace);
        self.blocks.push(if has_braces {
            Block::Explicit
        } else {
            Block::Guards(self.token().indent)
        });
        let bodies = self.guarded_bodies(Kind::RightArrow)?;
        if has_braces {
            self.close(open)?;
        }
        self.blocks.pop();
        Ok(ExprKind::MultiIf(bodies))
    }

    fn do_block(&mut self, keyword: Span) -> Parse<ExprKind> {
        let mut statements = self.block_of(Parser::statement)?;
        match statements.pop() {
            Some(Statement { kind: StatementKind::Expr(last), .. }) => {
                Ok(ExprKind::Do(statements, Box::new(last)))
            }
            Some(last) => {
                let message = "the last statement of a `do` block must be an expression";
                let help = "end the block with an action, such as `pure ()`";
                Err(Box::new(Diagnostic::error(last.span, message).help(help)))
            }
            None => fail(keyword, "this `do` block has no statements"),
        }
    }

    fn alternatives(&mut self, keyword: Span) -> Parse<Vec<Clause>> {
        let clauses = self.block_of(|parser| {
            let start = parser.start();
            let patterns = vec![parser.unannotated_pattern()?];
            let rhs = parser.rhs(Kind::RightArrow)?;
            Ok(Clause { span: parser.span_from(start), patterns, rhs })
        })?;
        if clauses.is_empty() {
            self.require(Extension::EmptyCase, keyword, "a `case` with no alternatives");
        }
        Ok(clauses)
    }

    /// What follows the patterns of a clause, where `arrow` is `=` or `->`.
    pub fn rhs(&mut self, arrow: Kind) -> Parse<Rhs> {
        let bodies = if self.peek() == Kind::Bar {
            self.guarded_bodies(arrow)?
        } else {
            self.expect(arrow)?;
            vec![Guarded { guards: vec![], body: self.expr()? }]
        };
        let has_where = self.eat(Kind::Where);
        let bindings = has_where.then(|| self.nested(Parser::local_bindings)).transpose()?;
        Ok(Rhs { bodies, bindings })
    }

    fn guarded_bodies(&mut self, arrow: Kind) -> Parse<Vec<Guarded>> {
        let mut bodies = vec![];
        while bodies.is_empty() || self.peek() == Kind::Bar {
            self.expect(Kind::Bar)?;
            let guards = self.separated(Kind::Comma, Parser::statement)?;
            self.expect(arrow)?;
            bodies.push(Guarded { guards, body: self.expr()? });
        }
        Ok(bodies)
    }

    /// Whether the statement that starts here has a `<-`.
    fn at_bind(&self) -> bool {
        use Kind::*;
        let mut in_type = false;
        for index in self.outline() {
            match self.kind_at(index) {
                LeftArrow => return true,
                DoubleColon => in_type = true,
                RightArrow | DoubleArrow | Tick if in_type => {}
                Literal(_) | Underscore | At | Backquote => {}
                kind if kind.name().is_some() || kind.closer().is_some() => {}
                _ => break,
            }
        }
        false
    }

    fn statement(&mut self) -> Parse<Statement> {
        let start = self.start();
        let kind = if self.eat(Kind::Let) {
            let bindings = self.nested(Parser::local_bindings)?;
            if self.eat(Kind::In) {
                let body = self.boxed_expr()?;
                StatementKind::Expr(self.finish(start, ExprKind::Let(bindings, body)))
            } else {
                StatementKind::Let(bindings)
            }
        } else if self.at_bind() {
            let pattern = self.pattern()?;
            self.expect(Kind::LeftArrow)?;
            StatementKind::Bind(pattern, self.expr()?)
        } else {
            StatementKind::Expr(self.expr()?)
        };
        Ok(Statement { span: self.span_from(start), kind })
    }

    /// An argument, with any record braces after it.
    fn atom(&mut self) -> Parse<Expr> {
        let start = self.start();
        let mut expr = self.plain_atom()?;
        for length in 0.. {
            if self.peek() != Kind::OpenBrace {
                break;
            }
            self.limit_chain(length)?;
            let fields = self.fields(Parser::expr, |name| Expr::variable(name.span, name.name))?;
            let kind = match expr.kind {
                ExprKind::Constructor(name) => ExprKind::Record(name.at(expr.span), fields),
                _ if fields.fields.is_empty() || fields.wildcard.is_some() => {
                    return fail(self.span_from(start), "a record update must name its fields");
                }
                _ => ExprKind::Update(Box::new(expr), fields),
            };
            expr = self.finish(start, kind);
        }
        Ok(expr)
    }

    /// The braces of a record. `pun` makes the value of a field that has none.
    pub fn fields<T>(
        &mut self,
        value: fn(&mut Parser) -> Parse<T>,
        pun: fn(Ident) -> T,
    ) -> Parse<Fields<T>> {
        let mut fields = Fields { fields: vec![], wildcard: None };
        self.bracketed(|parser| {
            if parser.peek() == Kind::DotDot && parser.ahead(1) == Kind::CloseBrace {
                fields.wildcard = Some(parser.token().span);
                parser.advance_with(Extension::RecordWildCards, "`..` in a record");
                return Ok(());
            }
            let name = parser.variable()?;
            let value = if matches!(parser.peek(), Kind::Comma | Kind::CloseBrace) {
                parser.require(Extension::NamedFieldPuns, name.span, "a field without `=`");
                pun(Name::Source(None, name.symbol()).at(name.span))
            } else {
                parser.expect(Kind::Equals)?;
                value(parser)?
            };
            fields.fields.push((name, value));
            Ok(())
        })?;
        Ok(fields)
    }

    fn plain_atom(&mut self) -> Parse<Expr> {
        let start = self.start();
        let kind = if let Some(name) = self.eat_variable() {
            ExprKind::Variable(name.name)
        } else if let Some(name) = self.eat_constructor() {
            ExprKind::Constructor(name.name)
        } else if let Some(literal) = self.eat_literal() {
            ExprKind::Literal(literal)
        } else if let Some(literal) = self.negative_unboxed() {
            self.index += 2;
            ExprKind::Literal(literal)
        } else if self.eat(Kind::Underscore) {
            ExprKind::Hole
        } else if self.peek() == Kind::OpenUnboxed && self.ahead(1) != Kind::Comma {
            let components = self.bracketed(Parser::expr)?;
            self.limit_tuple(components.len(), start)?;
            ExprKind::UnboxedTuple(components)
        } else if let Some(name) = self.eat_builtin_constructor()? {
            ExprKind::Constructor(name.name)
        } else if matches!(self.peek(), Kind::OpenParen | Kind::OpenBracket) {
            let (open, is_list) = (self.index, self.peek() == Kind::OpenBracket);
            self.advance();
            let kind =
                if is_list { self.inside_brackets()? } else { self.inside_parentheses(start)? };
            self.close(open)?;
            kind
        } else {
            return self.unexpected("an expression");
        };
        Ok(self.finish(start, kind))
    }

    fn inside_parentheses(&mut self, start: Position) -> Parse<ExprKind> {
        if !self.peek().is("-")
            && let Some(operator) = self.eat_operator()
        {
            let operand = Box::new(self.unannotated_expr()?);
            return Ok(ExprKind::RightSection { operator: operator_expr(operator), operand });
        }
        let mut components = vec![None];
        if self.peek() != Kind::Comma {
            let (first, trailing) = self.operators(true)?;
            if let Some(operator) = trailing {
                let (operand, operator) = (Box::new(first), operator_expr(operator));
                return Ok(ExprKind::LeftSection { operand, operator });
            }
            let first = self.annotation(first)?;
            if self.peek() != Kind::Comma {
                // The extra layer tells the operand of `((a + b) *)` from that of `(a + b *)`.
                return Ok(match first.kind {
                    ExprKind::Operators(_) => {
                        ExprKind::Operators(vec![OperatorItem::Operand(first)])
                    }
                    kind => kind,
                });
            }
            components[0] = Some(first);
        }
        while self.eat(Kind::Comma) {
            let is_missing = matches!(self.peek(), Kind::Comma | Kind::CloseParen);
            components.push(if is_missing { None } else { Some(self.expr()?) });
        }
        self.limit_tuple(components.len(), start)?;
        if components.iter().all(Option::is_some) {
            return Ok(ExprKind::Tuple(components.into_iter().flatten().collect()));
        }
        let what = "a tuple with a missing component";
        self.require(Extension::TupleSections, self.span_from(start), what);
        Ok(ExprKind::TupleSection(components))
    }

    fn inside_brackets(&mut self) -> Parse<ExprKind> {
        let mut elements = self.separated(Kind::Comma, Parser::expr)?;
        if elements.len() == 1 && self.eat(Kind::Bar) {
            let qualifiers = self.separated(Kind::Comma, Parser::statement)?;
            if self.peek() == Kind::Bar {
                return fail(
                    self.token().span,
                    "the extension `ParallelListComp` is not supported",
                );
            }
            return Ok(ExprKind::Comprehension(Box::new(elements.remove(0)), qualifiers));
        }
        if elements.len() <= 2 && self.eat(Kind::DotDot) {
            let to = (self.peek() != Kind::CloseBracket).then(|| self.boxed_expr()).transpose()?;
            let from = Box::new(elements.remove(0));
            return Ok(ExprKind::Range { from, then: elements.pop().map(Box::new), to });
        }
        Ok(ExprKind::List(elements))
    }
}

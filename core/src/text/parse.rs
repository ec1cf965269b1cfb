//! Reads Core from text. A name may be bound twice there: each binder becomes a variable of its own.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lex::{Token, lex};
use crate::*;

#[derive(Debug, PartialEq, Eq)]
pub struct ParseError {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for ParseError {}

type Parsed<T> = Result<T, ParseError>;

pub fn parse(source: &str) -> Parsed<Program> {
    let mut parser = Parser { tokens: lex(source)?, ..Parser::default() };
    let starts = parser.declare();
    // Data types go first, since an expression needs to know how many fields a constructor has.
    let (types, others): (Vec<usize>, Vec<usize>) = starts
        .into_iter()
        .partition(|&start| matches!(parser.tokens[start].0, Token::Mark("data" | "dictionary")));
    for start in types.into_iter().chain(others) {
        parser.at = start;
        parser.declaration()?;
        parser.expect(";")?;
    }
    parser.program.roots.extend(parser.globals.get("main").map(|&main| (Root::Main, main)));
    Ok(parser.program)
}

/// The shape of a case's binder where the text gives none.
pub(super) fn assumed_shape(
    scrutinee: &Expr,
    first: Option<&Pattern>,
    variables: &Variables,
) -> Shape {
    let results = match (first, scrutinee) {
        (Some(Pattern::Values(_)), _) => return Shape::VOID,
        (Some(Pattern::Word(_)), _) => return Shape::WORD,
        (_, Expr::Primitive(primitive, ..)) => primitive.row().results,
        (_, Expr::Foreign(call, ..)) => call.results(),
        _ => Results::One(scrutinee.argument_rep(variables)),
    };
    if let Results::One(rep) = results { Shape::of(rep) } else { Shape::LIFTED }
}

#[derive(Default)]
struct Parser<'a> {
    tokens: Vec<(Token<'a>, usize)>,
    at: usize,
    program: Program,
    data_types: FxHashMap<&'a str, DataId>,
    constructors: FxHashMap<&'a str, ConstructorId>,
    globals: FxHashMap<&'a str, GlobalId>,
    variables: Variables,
    scope: FxHashMap<Symbol, Vec<Var>>,
}

impl<'a> Parser<'a> {
    /// The positions of the tokens that start an item of the `;`-separated list at `from`.
    fn item_starts(&self, from: usize) -> Vec<usize> {
        let (mut starts, mut depth, mut fresh) = (vec![], 0, true);
        for (index, (token, _)) in self.tokens.iter().enumerate().skip(from) {
            if *token == Token::End || depth == 0 && *token == Token::Mark("}") {
                break;
            }
            starts.extend(fresh.then_some(index));
            fresh = depth == 0 && *token == Token::Mark(";");
            depth += i32::from(*token == Token::Mark("{")) - i32::from(*token == Token::Mark("}"));
        }
        starts
    }

    /// Makes the types and globals known, and says where each declaration starts.
    fn declare(&mut self) -> Vec<usize> {
        let starts = self.item_starts(0);
        for &start in &starts {
            match (&self.tokens[start].0, &self.tokens[start + 1].0) {
                (&Token::Mark(keyword @ ("data" | "dictionary")), &Token::Name(text)) => {
                    let (name, dictionary) = (GlobalName::parse(text), keyword == "dictionary");
                    let data = DataType { name, constructors: vec![], dictionary };
                    self.data_types.insert(text, self.program.data_types.push(data));
                }
                (&Token::Name(text), _) => {
                    let name = GlobalName::parse(text);
                    let global = Global { name, attributes: Attributes::default(), body: None };
                    self.globals.insert(text, self.program.globals.push(global));
                }
                _ => {}
            }
        }
        starts
    }

    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.at].0
    }

    fn fail<T>(&self, message: impl Into<String>) -> Parsed<T> {
        Err(ParseError { line: self.tokens[self.at].1, message: message.into() })
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        self.fail(format!("expected {what}, found {:?}", self.peek()))
    }

    fn eat(&mut self, mark: &str) -> bool {
        let found = *self.peek() == Token::Mark(mark);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, mark: &str) -> Parsed<()> {
        if self.eat(mark) { Ok(()) } else { self.expected(&format!("`{mark}`")) }
    }

    fn at_name(&self) -> bool {
        matches!(self.peek(), Token::Name(_))
    }

    fn name(&mut self) -> Parsed<&'a str> {
        let Token::Name(name) = *self.peek() else { return self.expected("a name") };
        self.at += 1;
        Ok(name)
    }

    fn string(&mut self) -> Parsed<String> {
        let Token::Literal(Literal::Bytes(bytes)) = self.peek().clone() else {
            return self.expected("a string");
        };
        self.at += 1;
        Ok(String::from_utf8_lossy(&bytes).into())
    }

    fn list<T>(
        &mut self,
        separator: &str,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![];
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(separator) {
                self.expect(close)?;
                break;
            }
        }
        Ok(items)
    }

    fn declaration(&mut self) -> Parsed<()> {
        if self.eat("data") || self.eat("dictionary") {
            let name = self.name()?;
            let data = self.data_types[name];
            while self.eat("=") || self.eat("|") {
                self.constructor(data)?;
            }
        } else if self.eat("rule") {
            self.rule()?;
        } else {
            let name = self.name()?;
            let mut attributes = Attributes::default();
            while self.eat("[") {
                match self.name()? {
                    "instance" => attributes.kind = GlobalKind::Instance,
                    "selector" => attributes.kind = GlobalKind::Selector(self.number()? as u32),
                    "data_after" => attributes.data_after = u8::try_from(self.number()?).ok(),
                    other => attributes.inline = self.inline(other)?,
                }
                self.expect("]")?;
            }
            let expr = if self.eat("=") { Some(self.expr()?) } else { None };
            let variables = std::mem::take(&mut self.variables);
            let global = &mut self.program.globals[self.globals[name]];
            global.attributes = attributes;
            global.body = expr.map(|expr| Body { variables, expr });
        }
        Ok(())
    }

    fn number(&mut self) -> Parsed<i64> {
        let Token::Literal(Literal::Word(value)) = *self.peek() else {
            return self.expected("a number");
        };
        self.at += 1;
        Ok(value)
    }

    fn activation(&mut self, absent: Activation) -> Parsed<Activation> {
        match self.peek() {
            Token::Mark("]") => Ok(absent),
            Token::Name(_) => match self.name()?.strip_prefix('~').map(|n| (n, n.parse())) {
                Some(("", _)) => Ok(Activation::Never),
                Some((_, Ok(phase))) => Ok(Activation::Before(phase)),
                _ => self.fail("malformed phase"),
            },
            _ => Ok(Activation::From(self.number()? as u8)),
        }
    }

    fn inline(&mut self, attribute: &str) -> Parsed<Inline> {
        match attribute {
            "inline" => self.activation(Activation::Always).map(Inline::Always),
            "noinline" => self.activation(Activation::Never).map(Inline::Restricted),
            _ => self.fail(format!("unknown attribute `{attribute}`")),
        }
    }

    fn constructor(&mut self, data: DataId) -> Parsed<()> {
        let text = self.name()?;
        let mut fields = vec![];
        while matches!(self.peek(), Token::Name(_) | Token::Mark("!" | "_" | "void")) {
            fields.push(Field { strict: self.eat("!"), shape: self.shape()? });
        }
        let mut boxing = Boxing::Heap;
        if self.eat("[") {
            boxing = match self.name()? {
                "immediate" => Boxing::Immediate,
                "small" => Boxing::ImmediateIfSmall,
                other => return self.fail(format!("unknown boxing `{other}`")),
            };
            self.expect("]")?;
        }
        let siblings = &mut self.program.data_types[data].constructors;
        let (name, tag) = (GlobalName::parse(text), siblings.len() as u32);
        let id = self.program.constructors.push(Constructor { name, data, tag, fields, boxing });
        siblings.push(id);
        self.constructors.insert(text, id);
        Ok(())
    }

    fn rule(&mut self) -> Parsed<()> {
        let name = Symbol::new(&self.string()?);
        let mut activation = Activation::Always;
        if self.eat("[") {
            activation = self.activation(activation)?;
            self.expect("]")?;
        }
        self.expect("forall")?;
        let parameters = self.binders()?;
        self.expect("->")?;
        self.bind(&parameters);
        let Expr::Global(head) = self.operand()? else { return self.fail("a rule needs a global") };
        let patterns = self.operands()?;
        self.expect("=")?;
        let replacement = self.expr()?;
        self.unbind(&parameters);
        let variables = std::mem::take(&mut self.variables);
        let rule = Rule { name, activation, variables, parameters, head, patterns, replacement };
        self.program.rules.push(rule);
        Ok(())
    }

    fn shape(&mut self) -> Parsed<Shape> {
        if self.eat("_") {
            return Ok(Shape::LIFTED);
        } else if self.eat("void") {
            return Ok(Shape::VOID);
        }
        Ok(Shape::of(match self.name()? {
            "ptr" => Rep::Unlifted,
            "word" => Rep::Word,
            "float" => Rep::Float,
            "double" => Rep::Double,
            name => match self.data_types.get(name) {
                Some(&data) => return Ok(Shape::data(data)),
                None => return self.fail(format!("unknown type `{name}`")),
            },
        }))
    }

    fn binder(&mut self, assumed: Shape) -> Parsed<Var> {
        let name = if self.eat("_") { "unused" } else { self.name()? };
        let shape = if self.eat(":") { self.shape()? } else { assumed };
        let mut binder = Binder::new(Symbol::new(name), shape, Site::UNKNOWN);
        while self.eat("[") {
            match self.name()? {
                "once" => binder.one_shot = true,
                "evaluated" => binder.evaluated = true,
                "value" => binder.by_value = true,
                other => binder.inline = self.inline(other)?,
            }
            self.expect("]")?;
        }
        Ok(self.variables.push(binder))
    }

    fn binders(&mut self) -> Parsed<Vec<Var>> {
        let mut vars = vec![];
        while matches!(self.peek(), Token::Name(_) | Token::Mark("_")) {
            vars.push(self.binder(Shape::LIFTED)?);
        }
        Ok(vars)
    }

    fn bind(&mut self, vars: &[Var]) {
        for &var in vars {
            self.scope.entry(self.variables[var].name).or_default().push(var);
        }
    }

    fn unbind(&mut self, vars: &[Var]) {
        for &var in vars {
            self.scope.entry(self.variables[var].name).or_default().pop();
        }
    }

    fn local(&self, name: &str) -> Option<Var> {
        self.scope.get(&Symbol::new(name))?.last().copied()
    }

    /// `mark`, then an expression with `vars` in scope.
    fn scoped(&mut self, mark: &str, vars: &[Var]) -> Parsed<Expr> {
        self.expect(mark)?;
        self.bind(vars);
        let body = self.expr();
        self.unbind(vars);
        body
    }

    /// `{ binder item; ... } in body`, with all the binders in scope throughout.
    fn recursive<T>(&mut self, item: fn(&mut Self, Var) -> Parsed<T>) -> Parsed<(Vec<T>, Expr)> {
        self.expect("{")?;
        let (first, mut heads) = (self.at, vec![]);
        for start in self.item_starts(first) {
            self.at = start;
            heads.push((self.binder(Shape::LIFTED)?, self.at));
        }
        let vars: Vec<Var> = heads.iter().map(|&(var, _)| var).collect();
        self.bind(&vars);
        self.at = first;
        let mut heads = heads.into_iter();
        let items = self.list(";", "}", |this| {
            let Some((var, rest)) = heads.next() else { return this.expected("`}`") };
            this.at = rest;
            item(this, var)
        })?;
        self.unbind(&vars);
        Ok((items, self.scoped("in", &vars)?))
    }

    fn join_point(&mut self, label: Var) -> Parsed<JoinPoint> {
        let parameters = self.binders()?;
        Ok(JoinPoint { label, body: self.scoped("->", &parameters)?, parameters })
    }

    fn expr(&mut self) -> Parsed<Expr> {
        let site = Site::UNKNOWN;
        Ok(if self.eat("\\") {
            let parameters = self.binders()?;
            let body = self.scoped("->", &parameters)?;
            Expr::Lambda(parameters, Box::new(body))
        } else if self.eat("let") {
            let var = self.binder(Shape::LIFTED)?;
            Expr::let_in(var, self.scoped("=", &[])?, self.scoped("in", &[var])?)
        } else if self.eat("letrec") {
            let (bindings, body) = self.recursive(|this, var| Ok((var, this.scoped("=", &[])?)))?;
            Expr::LetRec(bindings, Box::new(body))
        } else if self.eat("join") {
            let label = self.binder(Shape::LIFTED)?;
            Expr::Join(Box::new(self.join_point(label)?), Box::new(self.scoped("in", &[label])?))
        } else if self.eat("joinrec") {
            let (points, body) = self.recursive(Self::join_point)?;
            Expr::JoinRec(points, Box::new(body))
        } else if self.eat("jump") {
            let name = self.name()?;
            let Some(label) = self.local(name) else { return self.fail("unknown label") };
            Expr::Jump(label, self.operands()?)
        } else if self.eat("case") {
            self.case()?
        } else if self.eat("refined") {
            Expr::Refined(Box::new(self.expr()?))
        } else if self.eat("foreign") {
            Expr::Foreign(Arc::new(self.foreign()?), self.operands()?, site)
        } else if let Token::Primitive(name) = *self.peek() {
            let Some(primitive) = Primitive::from_name(name) else {
                return self.fail(format!("unknown primitive `{name}`"));
            };
            self.at += 1;
            Expr::Primitive(primitive, self.operands()?, site)
        } else {
            let bare = self.at_name();
            match (self.operand()?, self.operands()?) {
                (Expr::Construct(id, ..), fields) if bare => Expr::Construct(id, fields, site),
                (function, arguments) if arguments.is_empty() => function,
                (function, arguments) => Expr::Apply(Box::new(function), arguments, site),
            }
        })
    }

    fn operands(&mut self) -> Parsed<Vec<Expr>> {
        let mut operands = vec![];
        while let Token::Name(_)
        | Token::Literal(_)
        | Token::Mark("(" | "filler" | "null" | "void" | "unreachable") = self.peek()
        {
            operands.push(self.operand()?);
        }
        Ok(operands)
    }

    fn operand(&mut self) -> Parsed<Expr> {
        if self.eat("(") {
            let expr = self.expr()?;
            self.expect(")").map(|()| expr)
        } else if self.eat("(#") {
            self.list(",", "#)", Self::expr).map(Expr::Values)
        } else if self.eat("void") {
            Ok(Expr::VOID)
        } else if self.eat("filler") {
            Ok(Expr::Literal(Literal::Filler))
        } else if self.eat("null") {
            Ok(Expr::Literal(Literal::Null))
        } else if self.eat("unreachable") {
            Ok(Expr::Unreachable)
        } else if let Token::Literal(literal) = self.peek().clone() {
            self.at += 1;
            Ok(Expr::Literal(literal))
        } else {
            let name = self.name()?;
            let construct = |&id| Expr::Construct(id, vec![], Site::UNKNOWN);
            (self.local(name).map(Expr::Var))
                .or_else(|| self.constructors.get(name).map(construct))
                .or_else(|| self.globals.get(name).copied().map(Expr::Global))
                .map_or_else(|| self.fail(format!("`{name}` is not in scope")), Ok)
        }
    }

    fn case(&mut self) -> Parsed<Expr> {
        let scrutinee = self.expr()?;
        let assumed = assumed_shape(&scrutinee, None, &self.variables);
        let named = if self.eat("as") { Some(self.binder(assumed)?) } else { None };
        self.expect("of")?;
        self.bind(named.as_slice());
        let alternatives = match self.eat("{") {
            true => self.list(";", "}", Self::alternative)?,
            false => vec![self.alternative()?],
        };
        self.unbind(named.as_slice());
        let binder = named.unwrap_or_else(|| {
            let first = alternatives.first().map(|alternative| &alternative.pattern);
            let shape = assumed_shape(&scrutinee, first, &self.variables);
            self.variables.push(Binder::new(symbol!("value"), shape, Site::UNKNOWN))
        });
        Ok(Expr::case(scrutinee, binder, alternatives, Site::UNKNOWN))
    }

    fn alternative(&mut self) -> Parsed<Alternative> {
        let pattern = if self.eat("_") {
            Pattern::Default
        } else if self.eat("(#") {
            Pattern::Values(self.list(",", "#)", |this| this.binder(Shape::LIFTED))?)
        } else if self.at_name() {
            let name = self.name()?;
            let Some(&id) = self.constructors.get(name) else {
                return self.fail(format!("unknown constructor `{name}`"));
            };
            let fields = self.program.constructors[id].fields.clone();
            let field = |field: Field| match self.eat("_") {
                true => Ok(None),
                false => self.binder(field.shape).map(Some),
            };
            Pattern::Constructor(id, fields.into_iter().map(field).collect::<Parsed<_>>()?)
        } else {
            Pattern::Word(self.number()?)
        };
        let body = self.scoped("->", &pattern.variables().collect::<Vec<_>>())?;
        Ok(Alternative { pattern, body })
    }

    fn foreign(&mut self) -> Parsed<ForeignCall> {
        let effectful = *self.peek() == Token::Name("io");
        self.at += usize::from(effectful);
        let name = self.string()?;
        let target = match name.strip_prefix('&') {
            Some(name) => ForeignTarget::Address(Symbol::new(name)),
            None if name.is_empty() => ForeignTarget::Dynamic,
            None => ForeignTarget::Function(Symbol::new(&name)),
        };
        self.expect("(")?;
        let mut parameters = vec![];
        while !self.eat("->") {
            parameters.push(self.c_type()?);
        }
        let result = if self.at_name() { Some(self.c_type()?) } else { None };
        self.expect(")")?;
        Ok(ForeignCall { target, parameters, result, effectful })
    }

    fn c_type(&mut self) -> Parsed<CType> {
        match self.name()? {
            "float" => Ok(CType::Float),
            "double" => Ok(CType::Double),
            "bytes" => Ok(CType::Bytes),
            name => match name.strip_prefix(['i', 'u']).map(str::parse) {
                Some(Ok(bits @ (8 | 16 | 32 | 64))) => {
                    Ok(CType::Integer { bits, signed: name.starts_with('i') })
                }
                _ => self.fail(format!("unknown C type `{name}`")),
            },
        }
    }
}

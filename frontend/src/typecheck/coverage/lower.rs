//! Lowers patterns and guards to tests on named values.
//!
//! ```text
//!     f (Just []) | p   =>   x is Just,  field 0 of x is [],  unknown
//! ```
//!
//! A value is named by how it is reached, so equal expressions and equal views get the same name.

use lazuli_core::GlobalName;
use rustc_hash::FxHashMap;

use super::Coverage;
use crate::interface::Set;
use crate::known;
use crate::typecheck::term::matched_by;
use crate::typed::{
    ConstructorPattern, Expr, ExprKind, Literal, Pattern, PatternKind, Statement, Var,
};
use crate::types::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(usize);

/// What a value may turn out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Head {
    Constructor(GlobalName),
    Synonym(GlobalName),
    /// A position in [`Values::literals`].
    Literal(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Path {
    Local(Var),
    Global(GlobalName),
    Literal(usize),
    Field(Value, Head, usize),
    Apply(Value, Value),
}

#[derive(Default)]
pub struct Values {
    paths: FxHashMap<Path, Value>,
    /// For each value, its constructor if the source builds it on the spot.
    built: Vec<Option<GlobalName>>,
    /// As they are written.
    pub literals: Set<String>,
}

#[derive(Clone)]
pub struct Is {
    pub value: Value,
    pub head: Head,
    pub ty: Type,
    /// How many constructors its type has, if the head is one.
    pub siblings: Option<usize>,
    /// The types that the pattern gives to the fields that it mentions.
    pub fields: Vec<(usize, Type)>,
}

#[derive(Clone)]
pub enum Test {
    Is(Is),
    /// A condition that may or may not hold.
    Unknown,
    Never,
}

/// The tests on the way to one right side.
pub type Row = Vec<Test>;

impl Values {
    fn fresh(&mut self, built: Option<GlobalName>) -> Value {
        self.built.push(built);
        Value(self.built.len() - 1)
    }

    fn at(&mut self, path: Path) -> Value {
        self.paths.get(&path).copied().unwrap_or_else(|| {
            let value = self.fresh(None);
            self.paths.insert(path, value);
            value
        })
    }

    pub fn field(&self, value: Value, head: Head, position: usize) -> Option<Value> {
        self.paths.get(&Path::Field(value, head, position)).copied()
    }

    pub fn built(&self, value: Value) -> Option<GlobalName> {
        self.built[value.0]
    }

    fn build(&mut self, constructor: GlobalName, fields: Vec<Value>) -> Value {
        let (value, head) = (self.fresh(Some(constructor)), Head::Constructor(constructor));
        let fields = fields.into_iter().enumerate();
        self.paths.extend(fields.map(|(at, field)| (Path::Field(value, head, at), field)));
        value
    }

    fn literal(&mut self, literal: &Literal) -> usize {
        let character = |code: &u32| {
            char::from_u32(*code).map_or(format!("\\{code}"), |c| c.escape_debug().to_string())
        };
        let spelling = match literal {
            Literal::Int(number) => number.to_string(),
            Literal::Word(number) => number.to_string(),
            Literal::Integer(number) => number.to_string(),
            Literal::Float(number) | Literal::UnboxedFloat(number) => format!("{number:?}"),
            Literal::Double(number) | Literal::UnboxedDouble(number) => format!("{number:?}"),
            Literal::Char(code) => format!("'{}'", character(code)),
            Literal::String(codes) => {
                format!("\"{}\"", codes.iter().map(character).collect::<String>())
            }
            Literal::UnboxedWord(number) => format!("{number}#"),
            Literal::Address(bytes) => format!("\"{}\"#", bytes.escape_ascii()),
        };
        self.literals.insert_full(spelling).0
    }
}

/// The synonym that a view matches, if it is one.
fn synonym_of(function: &Expr) -> Option<GlobalName> {
    match &function.kind {
        ExprKind::Apply(function, _) => synonym_of(function),
        ExprKind::Global(name) => matched_by(*name),
        _ => None,
    }
}

impl Coverage<'_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Value {
        let (function, arguments) = match &expr.kind {
            ExprKind::Apply(function, arguments) => (&**function, &arguments[..]),
            _ => (expr, &[][..]),
        };
        let mut arguments: Vec<Value> =
            arguments.iter().map(|argument| self.value(argument)).collect();
        let path = match &function.kind {
            ExprKind::Global(name) if *name == known::otherwise() => {
                return self.values.build(known::true_con(), vec![]);
            }
            ExprKind::Constructor(name) => match self.checker.environment.constructor(*name) {
                Some(found) if found.dictionaries() + found.fields.len() == arguments.len() => {
                    return self.values.build(*name, arguments.split_off(found.dictionaries()));
                }
                _ => Path::Global(*name),
            },
            ExprKind::UnboxedTuple(parts) => {
                let fields = parts.iter().map(|part| self.value(part)).collect();
                return self.values.build(known::unboxed_tuple(parts.len()), fields);
            }
            ExprKind::List(elements) => {
                let nil = self.values.build(known::nil_con(), vec![]);
                return elements.iter().rfold(nil, |tail, head| {
                    let head = self.value(head);
                    self.values.build(known::cons_con(), vec![head, tail])
                });
            }
            ExprKind::Local(var) => Path::Local(*var),
            ExprKind::Global(name) => Path::Global(*name),
            ExprKind::Literal(literal) => Path::Literal(self.values.literal(literal)),
            ExprKind::Select(class, index, dictionary) => {
                Path::Field(self.value(dictionary), Head::Constructor(*class), *index)
            }
            _ => return self.values.fresh(None),
        };
        let function = self.values.at(path);
        arguments
            .into_iter()
            .fold(function, |function, argument| self.values.at(Path::Apply(function, argument)))
    }

    pub(super) fn lower(&mut self, pattern: &Pattern, value: Value, row: &mut Row) {
        let (head, fields): (_, Vec<(usize, &Pattern)>) = match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Lazy(_) | PatternKind::Pending(_) => return,
            PatternKind::Variable(var) => {
                self.values.paths.insert(Path::Local(*var), value);
                return;
            }
            PatternKind::As(var, inner) => {
                self.values.paths.insert(Path::Local(*var), value);
                return self.lower(inner, value, row);
            }
            PatternKind::Bang(inner) => return self.lower(inner, value, row),
            PatternKind::Constructor(found) => {
                (Head::Constructor(found.constructor), fields_of(found, 0))
            }
            PatternKind::UnboxedTuple(parts) => (
                Head::Constructor(known::unboxed_tuple(parts.len())),
                parts.iter().enumerate().collect(),
            ),
            PatternKind::Literal(Literal::String(text)) if text.is_empty() => {
                (Head::Constructor(known::nil_con()), vec![])
            }
            PatternKind::Literal(literal) => (Head::Literal(self.values.literal(literal)), vec![]),
            PatternKind::View(function, inner) => match (synonym_of(function), &inner.kind) {
                (Some(name), PatternKind::Constructor(just)) => {
                    (Head::Synonym(name), self.synonym_fields(name, just))
                }
                _ => {
                    let function = self.value(function);
                    let viewed = self.values.at(Path::Apply(function, value));
                    return self.lower(inner, viewed, row);
                }
            },
        };
        let types = fields.iter().map(|(at, field)| (*at, field.ty.clone())).collect();
        row.extend(self.test(value, head, &pattern.ty, types));
        for (at, field) in fields {
            let inside = self.values.at(Path::Field(value, head, at));
            self.lower(field, inside, row);
        }
    }

    /// None is needed if the value is built with that very constructor.
    pub(super) fn test(
        &self,
        value: Value,
        head: Head,
        ty: &Type,
        fields: Vec<(usize, Type)>,
    ) -> Option<Test> {
        let environment = &self.checker.environment;
        let siblings = match (head, self.values.built(value)) {
            (Head::Constructor(name), Some(built)) => {
                return (name != built).then_some(Test::Never);
            }
            (Head::Constructor(name), None) => {
                let data = environment
                    .constructor(name)
                    .and_then(|found| environment.data_type(found.parent));
                data.map(|data| data.constructors.len())
            }
            _ => None,
        };
        Some(Test::Is(Is { value, head, ty: ty.clone(), siblings, fields }))
    }

    /// A matcher returns its dictionaries and fields in a tuple, or alone if there is only one.
    fn synonym_fields<'p>(
        &self,
        name: GlobalName,
        just: &'p ConstructorPattern,
    ) -> Vec<(usize, &'p Pattern)> {
        let Some(synonym) = self.checker.environment.pattern_synonym(name) else { return vec![] };
        let dictionaries = synonym.provided.iter().filter(|given| given.has_evidence()).count();
        match &just.fields[..] {
            [(_, Pattern { kind: PatternKind::Constructor(tuple), .. })]
                if dictionaries + synonym.fields.len() != 1 =>
            {
                fields_of(tuple, dictionaries)
            }
            _ => fields_of(just, dictionaries),
        }
    }

    pub(super) fn lower_guard(&mut self, guard: &Statement, row: &mut Row) {
        match guard {
            Statement::Bind(pattern, value) => {
                let value = self.value(value);
                self.lower(pattern, value, row);
            }
            Statement::Condition(Expr { kind: ExprKind::Apply(..), .. }) => row.push(Test::Unknown),
            Statement::Condition(condition) => {
                let value = self.value(condition);
                row.extend(self.test(
                    value,
                    Head::Constructor(known::true_con()),
                    &condition.ty,
                    vec![],
                ));
            }
            Statement::Let(_) => {}
        }
    }
}

/// The fields from position `first` on, counted from there.
fn fields_of(pattern: &ConstructorPattern, first: usize) -> Vec<(usize, &Pattern)> {
    pattern.fields.iter().filter_map(|(at, field)| Some((at.checked_sub(first)?, field))).collect()
}

//! Writes what is known of some values as patterns.

use super::Coverage;
use super::lower::{Head, Value};
use crate::{ast, known};

/// How many constructors one pattern shows.
const LARGEST_PATTERN: usize = 40;

impl Coverage<'_> {
    pub(super) fn witness(&self, values: &[Value]) -> String {
        let mut room = LARGEST_PATTERN;
        let patterns =
            values.iter().map(|&value| self.pattern(Some(value), values.len() > 1, &mut room));
        patterns.collect::<Vec<_>>().join(" ")
    }

    fn pattern(&self, value: Option<Value>, is_argument: bool, room: &mut usize) -> String {
        let head = |value| {
            self.values.built(value).map(Head::Constructor).or(self
                .facts
                .matched(value)
                .last()
                .copied())
        };
        let Some((value, head)) =
            value.and_then(|value| Some((value, head(value)?))).filter(|_| *room > 0)
        else {
            return "_".to_owned();
        };
        *room -= 1;
        let environment = &self.checker.environment;
        let (name, arity) = match head {
            Head::Literal(index) => return self.values.literals[index].clone(),
            Head::Constructor(name) => {
                (name, environment.constructor(name).map(|c| c.fields.len()))
            }
            Head::Synonym(name) => {
                (name, environment.pattern_synonym(name).map(|s| s.fields.len()))
            }
        };
        let is_tuple = known::tuple_size(name).is_some();
        let field = |at| self.pattern(self.values.field(value, head, at), !is_tuple, room);
        let fields: Vec<String> = (0..arity.unwrap_or(0)).map(field).collect();
        let text = match &fields[..] {
            _ if is_tuple => return format!("({})", fields.join(", ")),
            [] => return name.name.to_string(),
            _ if known::unboxed_tuple_size(name).is_some() => {
                return format!("(# {} #)", fields.join(", "));
            }
            [head, tail] if name == known::cons_con() => match tail.strip_prefix('[') {
                Some("]") => return format!("[{head}]"),
                Some(rest) => return format!("[{head}, {rest}"),
                None => format!(
                    "{head} : {}",
                    tail.strip_prefix('(').and_then(|t| t.strip_suffix(')')).unwrap_or(tail)
                ),
            },
            [left, right] if ast::is_operator(name.name) => format!("{left} {} {right}", name.name),
            _ => format!("{} {}", name.name, fields.join(" ")),
        };
        if is_argument { format!("({text})") } else { text }
    }
}

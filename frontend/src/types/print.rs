//! Types as the programmer would write them.

use std::fmt::{self, Formatter};

use lazuli_core::{GlobalName, symbol};

use super::{Scheme, Type, TypeLiteral, built_in};

/// How tightly the surroundings bind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Position {
    Anywhere,
    LeftOfArrow,
    Operand,
    Argument,
}

struct At<'t>(Position, &'t Type);

fn is_operator(name: GlobalName) -> bool {
    let text = name.name.as_str().trim_start_matches('\'');
    !text.starts_with(|c: char| c.is_alphabetic() || "_([".contains(c))
}

fn commas(types: &[Type]) -> String {
    types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")
}

/// The elements of `'[a, b]`.
fn promoted_list(mut ty: &Type) -> Option<Vec<Type>> {
    let mut elements = vec![];
    loop {
        match ty.as_constructor().map(|(name, arguments)| (name.name.as_str(), arguments))? {
            ("'[]", []) => return Some(elements),
            ("':", [head, tail]) => {
                elements.push(head.clone());
                ty = tail;
            }
            _ => return None,
        }
    }
}

fn write_scheme(f: &mut Formatter<'_>, scheme: &Scheme) -> fmt::Result {
    if !scheme.variables.is_empty() {
        let names: Vec<&str> = scheme.variables.iter().map(|v| v.variable.name.as_str()).collect();
        write!(f, "forall {}. ", names.join(" "))?;
    }
    match scheme.context.as_slice() {
        [] => {}
        [only] => write!(f, "{} => ", At(Position::Operand, only))?,
        several => write!(f, "({}) => ", commas(several))?,
    }
    write!(f, "{}", scheme.body)
}

impl fmt::Display for At<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let At(position, ty) = *self;
        if let Some(element) = ty.as_list() {
            let is_string = *element == Type::constant(built_in(symbol!("Char")));
            return if is_string { f.write_str("String") } else { write!(f, "[{element}]") };
        } else if let Some(elements) = promoted_list(ty) {
            return write!(f, "'[{}]", commas(&elements));
        } else if let Some(components) = ty.as_tuple() {
            return write!(f, "({})", commas(components));
        } else if let Some(components) = ty.as_unboxed_tuple() {
            return write!(f, "(# {} #)", commas(components));
        }
        let loosest = match ty {
            Type::Forall(_) => Position::Anywhere,
            _ if ty.as_function().is_some() => Position::Anywhere,
            Type::Constructor(name, arguments) | Type::Family(name, arguments) => {
                match arguments.len() {
                    0 => Position::Argument,
                    2 if is_operator(*name) => Position::LeftOfArrow,
                    _ => Position::Operand,
                }
            }
            Type::Application(_) => Position::Operand,
            _ => Position::Argument,
        };
        if position > loosest {
            return write!(f, "({ty})");
        }
        if let Some((argument, result)) = ty.as_function() {
            return write!(f, "{} -> {result}", At(Position::LeftOfArrow, argument));
        }
        match ty {
            Type::Variable(variable) => write!(f, "{}", variable.name),
            Type::Skolem(skolem) => write!(f, "{}", skolem.name),
            Type::Meta(meta) => write!(f, "t{}", meta.0),
            Type::Literal(TypeLiteral::Natural(number)) => write!(f, "{number}"),
            Type::Literal(TypeLiteral::Symbol(text)) => write!(f, "{:?}", text.as_str()),
            Type::Forall(scheme) => write_scheme(f, scheme),
            Type::Application(pair) => {
                write!(f, "{} {}", At(Position::Operand, &pair.0), At(Position::Argument, &pair.1))
            }
            Type::Constructor(name, arguments) | Type::Family(name, arguments) => {
                match (is_operator(*name), &arguments[..]) {
                    (true, [left, right]) => {
                        let operand = |ty| At(Position::Operand, ty);
                        return write!(f, "{} {} {}", operand(left), name.name, operand(right));
                    }
                    (true, _) => write!(f, "({})", name.name)?,
                    (false, _) => write!(f, "{}", name.name)?,
                }
                arguments.iter().try_for_each(|ty| write!(f, " {}", At(Position::Argument, ty)))
            }
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        At(Position::Anywhere, self).fmt(f)
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

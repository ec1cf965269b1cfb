//! Haskell's types, as far as the generator needs them.

use std::fmt;
use std::iter::Peekable;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A type constructor, or a variable that the program itself has bound with `forall`.
    Name(Rc<str>),
    /// A variable of a form: one letter, or `$` and a letter.
    Variable(Rc<str>),
    Apply(Rc<(Type, Type)>),
}

/// What the variables of a form stand for.
#[derive(Clone, Default)]
pub struct Substitution(Vec<(Rc<str>, Type)>);

impl Substitution {
    pub fn get(&self, variable: &str) -> Option<&Type> {
        self.0.iter().find(|(name, _)| **name == *variable).map(|(_, value)| value)
    }

    pub fn bind(&mut self, variable: &str, value: Type) {
        self.0.push((variable.into(), value));
    }

    /// Extends the substitution so that it takes `pattern` to `actual`, if that can be done.
    pub fn unify(&mut self, pattern: &Type, actual: &Type) -> bool {
        match (pattern, actual) {
            (Type::Variable(name), _) => match self.get(name) {
                Some(bound) => bound == actual,
                None => {
                    self.0.push((name.clone(), actual.clone()));
                    true
                }
            },
            (Type::Apply(pattern), Type::Apply(actual)) => {
                self.unify(&pattern.0, &actual.0) && self.unify(&pattern.1, &actual.1)
            }
            _ => pattern == actual,
        }
    }

    pub fn apply(&self, pattern: &Type) -> Type {
        match pattern {
            Type::Name(_) => pattern.clone(),
            Type::Variable(name) => self.get(name).unwrap_or(pattern).clone(),
            Type::Apply(parts) => self.apply(&parts.0).of([self.apply(&parts.1)]),
        }
    }
}

impl Type {
    pub fn name(name: &str) -> Type {
        Type::Name(name.into())
    }

    pub fn of(self, arguments: impl IntoIterator<Item = Type>) -> Type {
        arguments.into_iter().fold(self, |head, argument| Type::Apply(Rc::new((head, argument))))
    }

    pub fn function(parameters: &[Type], result: Type) -> Type {
        let arrow = |result, parameter: &Type| Type::name("(->)").of([parameter.clone(), result]);
        parameters.iter().rev().fold(result, arrow)
    }

    /// The parameter and the result of a function.
    pub fn arrow(&self) -> Option<(&Type, &Type)> {
        let Type::Apply(outer) = self else { return None };
        let Type::Apply(inner) = &outer.0 else { return None };
        matches!(&inner.0, Type::Name(name) if &**name == "(->)").then_some((&inner.1, &outer.1))
    }

    /// The substitution that makes this pattern into `actual`.
    pub fn matches(&self, actual: &Type) -> Option<Substitution> {
        let mut substitution = Substitution::default();
        substitution.unify(self, actual).then_some(substitution)
    }

    /// The names and variables that it is made of.
    pub fn leaves(&self) -> Vec<&Type> {
        match self {
            Type::Apply(parts) => [parts.0.leaves(), parts.1.leaves()].concat(),
            _ => vec![self],
        }
    }

    pub fn is_ground(&self) -> bool {
        self.leaves().iter().all(|leaf| matches!(leaf, Type::Name(_)))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.leaves().contains(&&Type::name(name))
    }

    fn spine(&self) -> (&Type, Vec<&Type>) {
        let Type::Apply(parts) = self else { return (self, vec![]) };
        let (head, mut arguments) = parts.0.spine();
        arguments.push(&parts.1);
        (head, arguments)
    }

    pub fn parse(text: &str) -> Type {
        let [only] = &Type::parse_list(text)[..] else { panic!("`{text}` is not one type") };
        only.clone()
    }

    /// Types, or class constraints, between commas.
    pub fn parse_list(text: &str) -> Vec<Type> {
        let spaced: String = text
            .chars()
            .flat_map(|c| if "()[],".contains(c) { vec![' ', c, ' '] } else { vec![c] })
            .collect();
        let mut words = spaced.split_whitespace().peekable();
        let types = list(&mut words);
        assert!(words.next().is_none(), "`{text}` has something after its types");
        types
    }
}

type Words<'a> = Peekable<std::str::SplitWhitespace<'a>>;

fn list(words: &mut Words) -> Vec<Type> {
    let mut types: Vec<Type> = function(words).into_iter().collect();
    while words.next_if_eq(&",").is_some() {
        types.extend(function(words));
    }
    types
}

fn function(words: &mut Words) -> Option<Type> {
    let applied = atom(words)?.of(std::iter::from_fn(|| atom(words)));
    match words.next_if_eq(&"->") {
        Some(_) => Some(Type::function(&[applied], function(words)?)),
        None => Some(applied),
    }
}

fn atom(words: &mut Words) -> Option<Type> {
    let word = words.next_if(|word| ![")", "]", ",", "->"].contains(word))?;
    let bracketed = match word {
        "[" => Type::name("[]").of(list(words)),
        "(" if words.next_if_eq(&",").is_some() => Type::name("(,)"),
        "(" => match &list(words)[..] {
            [only] => only.clone(),
            parts => {
                let commas = ",".repeat(parts.len().saturating_sub(1));
                Type::name(&format!("({commas})")).of(parts.to_vec())
            }
        },
        _ if word.starts_with('$') || word.len() == 1 => return Some(Type::Variable(word.into())),
        _ => return Some(Type::name(word)),
    };
    words.next();
    Some(bracketed)
}

/// Always as one atom, so that it can stand anywhere.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Type::Name(head) | Type::Variable(head), arguments) = self.spine() else {
            unreachable!("a spine starts with a name")
        };
        match (&**head, &arguments[..]) {
            (_, []) => write!(f, "{head}"),
            ("[]", [element]) => write!(f, "[{element}]"),
            ("(->)", [parameter, result]) => write!(f, "({parameter} -> {result})"),
            ("(,)", [first, second]) => write!(f, "({first}, {second})"),
            ("(,,)", [first, second, third]) => write!(f, "({first}, {second}, {third})"),
            _ => {
                write!(f, "({head}")?;
                arguments.iter().try_for_each(|argument| write!(f, " {argument}"))?;
                write!(f, ")")
            }
        }
    }
}

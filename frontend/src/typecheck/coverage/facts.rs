//! What one way through a match has learnt: what values are, what they are not, and so which types
//! are equal. Facts are taken back in the opposite order.

use std::rc::Rc;

use lazuli_core::GlobalName;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Coverage;
use super::lower::{Head, Is, Value};
use crate::environment::Constructor;
use crate::interface::Map;
use crate::typecheck::solve::Givens;
use crate::types::{Quantifier, Substitution, Type};

/// How many strict fields deep a type is searched for a value.
const STRICT_DEPTH: usize = 2;

#[derive(Default)]
pub struct Facts {
    pub givens: Rc<Givens>,
    /// A value may match a constructor and any number of synonyms.
    matched: FxHashMap<Value, Vec<Head>>,
    denied: FxHashSet<(Value, Head)>,
    /// The values that have been evaluated and failed a test. Each must still be able to be something.
    pub narrowed: Map<Value, Narrowed>,
    trail: Vec<Fact>,
}

#[derive(Clone)]
pub struct Narrowed {
    pub ty: Type,
    /// How many constructors it is not.
    pub constructors: usize,
    /// How many synonyms it does not match.
    pub synonyms: usize,
    pub literals: usize,
}

enum Fact {
    Matched(Value),
    Denied(Value, Head),
    Narrowed,
}

pub struct Mark(usize, Rc<Givens>);

impl Narrowed {
    fn count(&mut self, head: Head) -> &mut usize {
        match head {
            Head::Constructor(_) => &mut self.constructors,
            Head::Synonym(_) => &mut self.synonyms,
            Head::Literal(_) => &mut self.literals,
        }
    }
}

impl Facts {
    pub fn mark(&self) -> Mark {
        Mark(self.trail.len(), self.givens.clone())
    }

    pub fn undo(&mut self, Mark(length, givens): Mark) {
        self.givens = givens;
        for fact in self.trail.drain(length..).rev() {
            match fact {
                Fact::Matched(value) => _ = self.matched.entry(value).or_default().pop(),
                Fact::Denied(value, head) => {
                    self.denied.remove(&(value, head));
                    *self.narrowed[&value].count(head) -= 1;
                }
                Fact::Narrowed => _ = self.narrowed.pop(),
            }
        }
    }

    pub fn matched(&self, value: Value) -> &[Head] {
        self.matched.get(&value).map_or(&[], Vec::as_slice)
    }

    pub fn is_denied(&self, value: Value, head: Head) -> bool {
        self.denied.contains(&(value, head))
    }

    /// Whether a test passes, if that is known.
    pub fn outcome(&self, &Is { value, head, .. }: &Is) -> Option<bool> {
        let excludes = |other: &Head| {
            matches!(
                (head, other),
                (Head::Constructor(_), Head::Constructor(_)) | (Head::Literal(_), Head::Literal(_))
            )
        };
        match self.matched(value) {
            matched if matched.contains(&head) => Some(true),
            matched => {
                (matched.iter().any(excludes) || self.is_denied(value, head)).then_some(false)
            }
        }
    }

    fn narrow(&mut self, value: Value, ty: &Type) -> &mut Narrowed {
        self.narrowed.entry(value).or_insert_with(|| {
            self.trail.push(Fact::Narrowed);
            Narrowed { ty: ty.clone(), constructors: 0, synonyms: 0, literals: 0 }
        })
    }

    /// Learns that an open test fails. Says whether any constructor is left.
    pub fn deny(&mut self, test: &Is) -> bool {
        let count = self.narrow(test.value, &test.ty).count(test.head);
        *count += 1;
        let is_possible = Some(*count) != test.siblings;
        self.denied.insert((test.value, test.head));
        self.trail.push(Fact::Denied(test.value, test.head));
        is_possible
    }
}

/// A constructor or a synonym, as far as types go.
struct Shape<'a> {
    variables: [&'a [Quantifier]; 2],
    context: &'a [Type],
    fields: &'a [Type],
    strict: &'a [bool],
    result: &'a Type,
}

impl<'a> Shape<'a> {
    fn of(constructor: &'a Constructor) -> Shape<'a> {
        let Constructor { universals, existentials, context, fields, strict, result, .. } =
            constructor;
        let strict = if constructor.is_newtype { &[][..] } else { strict };
        Shape { variables: [universals, existentials], context, fields, strict, result }
    }
}

impl Coverage<'_> {
    /// Learns that a value has been evaluated, as by a `case` with no alternatives.
    pub(super) fn force(&mut self, value: Value, ty: &Type) {
        let mut ty = self.checker.simplest(ty, &self.facts.givens);
        for _ in 0..=STRICT_DEPTH {
            ty = self.checker.environment.unwrap_newtype(&ty).map_or(ty, |(_, inside)| inside);
        }
        self.facts.narrow(value, &ty);
    }

    /// Learns that an open test passes. Says whether the types allow that.
    pub(super) fn assume(&mut self, test: &Is) -> bool {
        self.facts.matched.entry(test.value).or_default().push(test.head);
        self.facts.trail.push(Fact::Matched(test.value));
        let environment = &self.checker.environment;
        match test.head {
            Head::Constructor(name) if let Some(found) = environment.constructor(name) => {
                self.admits(&Shape::of(&found), &test.ty, &test.fields, STRICT_DEPTH)
            }
            Head::Synonym(name) if let Some(found) = environment.pattern_synonym(name) => {
                let variables = [&found.universals[..], &found.existentials];
                let shape = Shape {
                    variables,
                    context: &found.provided,
                    fields: &found.fields,
                    strict: &[],
                    result: &found.result,
                };
                self.admits(&shape, &test.ty, &test.fields, 0)
            }
            _ => true,
        }
    }

    /// Adds the equalities of a constructor at a type, and looks for values for its strict fields.
    fn admits(&mut self, shape: &Shape, ty: &Type, fields: &[(usize, Type)], depth: usize) -> bool {
        let is_plain = shape.variables[1].is_empty() && shape.context.is_empty();
        if is_plain && !shape.strict.contains(&true) {
            return true;
        }
        let mut substitution = Substitution::default();
        for quantifier in shape.variables.into_iter().flatten() {
            let skolem = self.checker.fresh_skolem(quantifier.variable.name, u32::MAX);
            substitution.insert(quantifier.variable, Type::Skolem(skolem));
        }
        let mut equalities = vec![(shape.result.substitute(&substitution), ty.clone())];
        let given = shape.context.iter().filter_map(Type::as_equality);
        equalities
            .extend(given.map(|(a, b)| (a.substitute(&substitution), b.substitute(&substitution))));
        let named = fields.iter().filter_map(|(at, ty)| Some((shape.fields.get(*at)?, ty)));
        equalities
            .extend(named.map(|(declared, ty)| (declared.substitute(&substitution), ty.clone())));

        let Some(givens) = self.checker.suppose(&self.facts.givens, &equalities) else {
            return false;
        };
        let before = std::mem::replace(&mut self.facts.givens, givens);
        let mut strict = shape.fields.iter().zip(shape.strict).filter(|(_, strict)| **strict);
        let is_inhabited = depth == 0
            || strict.all(|(ty, _)| self.has_values(&ty.substitute(&substitution), depth - 1));
        if is_plain {
            self.facts.givens = before;
        }
        is_inhabited
    }

    fn has_values(&mut self, ty: &Type, depth: usize) -> bool {
        let Some(constructors) = self.constructors_of(ty) else { return true };
        constructors.into_iter().any(|name| {
            let (mark, found) = (self.facts.mark(), self.checker.environment.constructor(name));
            let admitted =
                found.is_none_or(|found| self.admits(&Shape::of(&found), ty, &[], depth));
            self.facts.undo(mark);
            admitted
        })
    }

    /// The constructors of a type, if it is known to be a data type. Primitive types have values
    /// without having any.
    pub(super) fn constructors_of(&self, ty: &Type) -> Option<Vec<GlobalName>> {
        let ty = self.checker.simplest(ty, &self.facts.givens);
        let data = self.checker.environment.data_type_of(&ty)?;
        let is_primitive = data.constructors.is_empty()
            && matches!(data.name.module.as_str(), "GHC.Prim" | "GHC.Types");
        (!is_primitive).then(|| data.constructors.clone())
    }
}

//! Makes a well-typed, terminating Haskell program from a seed.
//!
//! An expression is made for a given type, by choosing a [`form`] of that type and filling its holes.
//! A declaration may only use earlier ones, and the only recursive calls on offer have a smaller first
//! argument, so every program ends.

mod declaration;
mod expression;
mod form;
mod function;
mod grammar;
mod pattern;
mod types;

use fastrand::Rng;

use crate::program::{Id, Node, Program};
use grammar::Grammar;
pub use types::Type;

/// A variable in scope, or a recursive call that is sure to end.
#[derive(Clone)]
struct Atom {
    id: Id,
    text: String,
    of: Type,
}

pub struct Generator {
    rng: Rng,
    grammar: Grammar,
    /// The few types that this program is about, so that what it binds is often what it needs.
    pool: Vec<Type>,
    scope: Vec<Atom>,
    used: Vec<Id>,
    declarations: Vec<Node>,
    /// The classes that the program has declared.
    classes: Vec<String>,
    /// Whether the program may have bottoms, and so incomplete patterns.
    partial: bool,
    /// How many functions in a hundred are actions.
    actions: u32,
    last_id: Id,
}

/// A program of about `size` expressions, and the generator, which can still make values of its types.
pub fn generate(seed: u64, size: usize) -> (Program, Generator) {
    let mut rng = Rng::with_seed(seed);
    let (mut grammar, sections) = Grammar::choose(&mut rng);
    let has = |section: &str| sections.iter().any(|name| name == section);
    let forces_functions = rng.usize(..8) == 0;
    if forces_functions {
        grammar.add("instance Strict a");
    }
    let mut generator = Generator {
        rng,
        grammar,
        pool: Type::parse_list("Int, Int, Int, Bool"),
        scope: vec![],
        used: vec![],
        declarations: vec![],
        classes: vec![],
        partial: has("bottoms"),
        actions: 5 + 20 * (u32::from(has("exceptions")) + u32::from(has("references"))),
        last_id: 0,
    };
    for (section, types) in [
        ("always", "Int, Integer, Char, Word8, Double"),
        ("numbers", "Int8, Int16, Int32, Int64, Integer, Integer"),
        ("numbers", "Word, Word8, Word16, Word32, Word64"),
        ("floating", "Double, Double, Float"),
        ("lists", "[Int]"),
    ] {
        if has(section) {
            let chosen = generator.pick(&Type::parse_list(types));
            generator.pool.push(chosen);
        }
    }
    generator.declare_all(size);
    let declarations = std::mem::take(&mut generator.declarations);
    (Program { declarations, forces_functions }, generator)
}

impl Generator {
    fn fresh(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    fn percent(&mut self, chance: u32) -> bool {
        self.rng.u32(..100) < chance
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())].clone()
    }

    /// A type of the pool, or one that is built from two of them. It has no action in it.
    fn pure_type(&mut self) -> Type {
        let [a, b] = [(); 2].map(|()| self.pool[self.rng.usize(..self.pool.len())].clone());
        match self.rng.usize(..20) {
            0..13 => a,
            13..15 => Type::name("(,)").of([a, b]),
            15 => Type::name("[]").of([a]),
            16 => Type::name("Maybe").of([a]),
            17 => Type::name("Either").of([a, b]),
            _ => Type::function(&[a], b),
        }
    }

    /// A pure type of the class, if one turns up soon, and otherwise `Int`.
    fn member_of(&mut self, class: &str) -> Type {
        let candidates: Vec<Type> = (0..4).map(|_| self.pure_type()).collect();
        let member = candidates.into_iter().find(|candidate| self.grammar.is(class, candidate));
        member.unwrap_or_else(|| Type::name("Int"))
    }
}

//! Makes the equations of functions, local or global, which may be recursive.

use super::Generator;
use super::form::Form;
use super::pattern::{Bound, atoms};
use super::types::Type;
use crate::program::Node;

/// The type variables that declarations bind.
pub(super) const ELEMENT: &str = "ta";
pub(super) const MONAD: &str = "tm";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Recursion {
    None,
    /// The first parameter is an `Int` that counts down.
    Counted,
    /// A recursive call has a proper part of the first argument.
    Structural,
}

pub(super) struct Signature {
    pub parameters: Vec<Type>,
    pub result: Type,
    pub recursion: Recursion,
    /// The instances that the body is given, as what a hole may use.
    pub given: String,
}

impl Signature {
    pub fn whole(&self) -> Type {
        Type::function(&self.parameters, self.result.clone())
    }

    /// A call with its first `count` arguments.
    pub fn call(&self, name: &str, count: usize) -> String {
        let argument = |(position, of): (usize, &Type)| match (position, self.recursion) {
            (0, Recursion::Counted) => " (fuel «Int»)".to_owned(),
            _ => format!(" «{of}»"),
        };
        let arguments: String = self.parameters[..count].iter().enumerate().map(argument).collect();
        format!("{name}{arguments}")
    }

    /// The type of that call.
    pub fn after(&self, count: usize) -> Type {
        Type::function(&self.parameters[count..], self.result.clone())
    }
}

impl Generator {
    /// A signature that has the `required` parameters among others.
    pub(super) fn signature(&mut self, required: Vec<Type>, result: Type) -> Signature {
        let mut parameters = required;
        for _ in 0..self.pick(&[0, 1, 1, 1, 2, 2, 3]) {
            parameters.push(self.pure_type());
        }
        self.rng.shuffle(&mut parameters);
        let recursion = self.pick(&[Recursion::None, Recursion::Counted, Recursion::Structural]);
        match recursion {
            Recursion::None if !parameters.is_empty() => {}
            Recursion::None | Recursion::Counted => parameters.insert(0, Type::name("Int")),
            Recursion::Structural => {
                let element = self.pure_type();
                let recursive =
                    |of: &&Type| self.constructors(of).iter().any(|c| c.fields.contains(of));
                let mut options: Vec<Type> = self.pool.iter().filter(recursive).cloned().collect();
                options.push(Type::name("[]").of([element]));
                parameters.insert(0, self.pick(&options));
            }
        }
        Signature { parameters, result, recursion, given: String::new() }
    }

    /// The equations of `name`, whose recursive calls go to `callee`.
    pub(super) fn equations(
        &mut self,
        name: &str,
        callee: &str,
        signature: &Signature,
    ) -> Vec<String> {
        let all = signature.parameters.len();
        // A value of a type variable can only come from a parameter, so that one needs a name.
        let polymorphic = signature.parameters.contains(&Type::name(ELEMENT));
        let count = if polymorphic || self.percent(65) { all } else { self.rng.usize(1..=all) };
        let first = &signature.parameters[0];
        let rows = match signature.recursion {
            Recursion::Counted => vec![("0".to_owned(), vec![], false), self.counter()],
            Recursion::None if self.percent(60) => {
                let mut bound = vec![];
                vec![(self.total_pattern(first, &mut bound), bound, false)]
            }
            _ => self.rows(first),
        };
        let mut equations = vec![];
        for (mut patterns, mut bound, may_fail) in rows {
            let smaller: Vec<String> = match signature.recursion {
                Recursion::None => vec![],
                Recursion::Counted => bound.iter().map(|n| format!("({} - 1)", n.name)).collect(),
                Recursion::Structural => {
                    let parts = bound.iter().filter(|part| part.smaller && part.of == *first);
                    parts.map(|part| part.name.clone()).collect()
                }
            };
            for of in &signature.parameters[1..count] {
                let pattern = match *of == Type::name(ELEMENT) {
                    true => self.variable(of, &mut bound),
                    false => self.total_pattern(of, &mut bound),
                };
                patterns = format!("{patterns} {pattern}");
            }
            let guards = if may_fail { self.guards(&mut bound) } else { String::new() };
            let guards = guards.replace('»', &format!("{}»", signature.given));
            let calls: Vec<String> =
                smaller.iter().map(|part| format!("({callee} {part})")).collect();
            let body = self.body(signature, count, &calls, &bound);
            equations.push(format!("{name} {patterns}{guards} = {body}"));
        }
        equations
    }

    fn counter(&mut self) -> (String, Vec<Bound>, bool) {
        let mut bound = vec![];
        (self.variable(&Type::name("Int"), &mut bound), bound, false)
    }

    /// A right-hand side after `count` parameters, with the recursive `calls` in the shapes that loops
    /// have.
    fn body(
        &mut self,
        signature: &Signature,
        count: usize,
        calls: &[String],
        bound: &[Bound],
    ) -> String {
        let scope = format!("{}{}", atoms(bound), signature.given);
        let result = signature.after(count);
        let Some(call) = self.rng.choice(calls) else { return format!("«{result} | {scope}»") };
        let arguments =
            signature.parameters[1..count].iter().map(|of| format!(" «{of} | {scope}»"));
        let again = format!("{call}{}", arguments.collect::<String>());
        let any: String =
            calls.iter().map(|call| format!("{call} :: {}; ", signature.after(1))).collect();
        let name = format!("v{}", self.fresh());
        match self.rng.usize(..8) {
            0 | 1 => again,
            2 => format!("if «Bool | {scope}» then «{result} | {scope}» else {again}"),
            3 => format!("if «Bool | {scope}» then {again} else {again}"),
            4 | 5 => format!(
                "let {{ {name} :: {result}; {name} = {again} }} in «{result} | {name} :: {result}; {scope}»"
            ),
            _ => format!("«{result} | {any}{scope}»"),
        }
    }

    pub(super) fn local_function(&mut self, goal: &Type, size: usize) -> Option<Node> {
        // With a parameter of its own result type, a loop has an accumulator.
        let accumulator = self.percent(50).then(|| goal.clone());
        let signature = self.signature(accumulator.into_iter().collect(), goal.clone());
        let equations = self.equations("$go", "$go", &signature).join("; ");
        let call = signature.call("$go", signature.parameters.len());
        let template = format!("let {{ $go :: {}; %go {equations} }} in {call}", signature.whole());
        let form = Form::parse(&format!("r = {template}"));
        self.fill(&form, form.result.matches(goal)?, size, None)
    }
}

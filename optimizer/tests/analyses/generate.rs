//! Random well-typed programs in Core's text form.
//!
//! Every loop counts down, so each program ends. Its result shows the effects that it had, in order, and
//! the parts of its value that are bottom. There is one imprecise exception, so which of several is
//! thrown makes no difference, and no function is evaluated except to call it.

use std::fmt::Write;

#[derive(Clone, PartialEq)]
enum Type {
    Int,
    List,
    Maybe(Box<Type>),
    Pair(Box<Type>, Box<Type>),
    /// A pair with strict fields, of which the second is an `Int`.
    Strict(Box<Type>),
    Function(Box<Type>, Box<Type>),
    Action(Box<Type>),
}

impl Type {
    fn is_data(&self) -> bool {
        !matches!(self, Type::Function(..) | Type::Action(_))
    }

    fn is_printable(&self) -> bool {
        match self {
            Type::Maybe(inner) | Type::Strict(inner) => inner.is_printable(),
            Type::Pair(left, right) => left.is_printable() && right.is_printable(),
            _ => self.is_data(),
        }
    }
}

/// A variable, or a loop with its counter already given.
#[derive(Clone)]
struct Name {
    text: String,
    of: Type,
}

/// The start of a jump, and the type of its last argument.
type Label = (String, Type);

pub struct Generator {
    state: u64,
    names: Vec<Name>,
    words: Vec<String>,
    count: usize,
}

impl Generator {
    pub fn program(seed: u64) -> String {
        let mut this = Generator { state: seed, names: vec![], words: vec![], count: 0 };
        let mut text = String::from(
            r"log = %run_world (\s:void -> case %new_variable Nil s of (# _:void, v:ptr #) -> Variable v);
            data Variable = Variable ptr;
            say = \x s:void -> case log of Variable v -> case %read_variable v s of (# s:void, old #) ->
              case %write_variable v (Cons x old) s as s of _ -> case %get_mask s of (# s:void, _:word #) -> (# s, Unit #);
            ",
        );
        for _ in 0..this.below(5) {
            let (name, of) = (this.fresh("g"), this.signature());
            let (code, call) = match this.below(3) {
                0 => (this.expr(&of, 4, &[]), name.clone()),
                _ => this.looping(&name, &of, 4),
            };
            let pragma = if this.below(2) == 0 { "[noinline]" } else { "" };
            writeln!(text, "{name} {pragma} = {code};").unwrap();
            this.names.push(Name { text: call, of });
        }
        let mut action = String::from(r"\s:void -> (# s, Nil #)");
        for _ in 0..3 {
            let result = match this.available() {
                Type::Action(result) => *result,
                other => other,
            };
            let result = if result.is_printable() { result } else { Type::Int };
            let first = this.expr(&Type::Action(Box::new(result)), 4, &[]);
            action = format!(
                r"\s:void -> case %catch ({first}) (\e t:void -> (# t, e #)) s of (# s:void, a #) ->
                  case ({action}) s of (# s:void, b #) -> (# s, Cons a b #)"
            );
        }
        text + &format!(
            r"main = \s:void -> case ({action}) s of (# s:void, r #) ->
              case log of Variable v -> case %read_variable v s of (# s:void, said #) -> (# s, r, said #);"
        )
    }

    /// SplitMix64.
    fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.count += 1;
        format!("{prefix}{}", self.count)
    }

    fn data(&mut self, depth: usize) -> Type {
        match if depth == 0 { 0 } else { self.below(8) } {
            0..=3 => Type::Int,
            4 => Type::List,
            5 => Type::Maybe(Box::new(self.data(depth - 1))),
            6 => Type::Pair(Box::new(self.data(depth - 1)), Box::new(self.any(depth - 1))),
            _ => Type::Strict(Box::new(self.data(depth - 1))),
        }
    }

    fn any(&mut self, depth: usize) -> Type {
        match if depth == 0 { 9 } else { self.below(7) } {
            0 => Type::Function(Box::new(self.any(depth - 1)), Box::new(self.any(depth - 1))),
            1 => Type::Action(Box::new(self.data(depth - 1))),
            _ => self.data(depth),
        }
    }

    fn signature(&mut self) -> Type {
        let result = self.any(2);
        (0..=self.below(3))
            .fold(result, |result, _| Type::Function(Box::new(self.any(2)), Box::new(result)))
    }

    fn word(&mut self) -> String {
        let index = self.below(self.words.len() + 1);
        self.words.get(index).cloned().unwrap_or_else(|| self.below(4).to_string())
    }

    /// Generates something with these variables in scope.
    fn under(
        &mut self,
        names: &[(&str, &Type)],
        generate: impl FnOnce(&mut Self) -> String,
    ) -> String {
        let outer = (self.names.len(), self.words.len());
        self.names
            .extend(names.iter().map(|&(text, of)| Name { text: text.into(), of: of.clone() }));
        let text = generate(self);
        self.names.truncate(outer.0);
        self.words.truncate(outer.1);
        text
    }

    /// The code of a recursive function with a counter, and a call that starts it.
    fn looping(&mut self, name: &str, of: &Type, depth: usize) -> (String, String) {
        let (counter, less) = (self.fresh("n"), self.fresh("n"));
        let (mut parameters, mut result) = (vec![], of);
        while let (Type::Function(parameter, rest), 1..) = (result, self.below(5)) {
            parameters.push((self.fresh("p"), &**parameter));
            result = rest;
        }
        let names: Vec<_> = parameters.iter().map(|(text, of)| (text.as_str(), *of)).collect();
        let again = format!("({name} (I# {less}))");
        let code = self.under(&names, |this| {
            this.words.push(counter.clone());
            let base = this.expr(result, depth - 1, &[]);
            let step =
                this.under(&[(&again, of), (&again, of)], |this| this.expr(result, depth, &[]));
            let list: String = names.iter().map(|(text, _)| format!(" {text}")).collect();
            format!(
                r"\fuel{list} -> case fuel of I# {counter} -> case {counter} of {{
                0 -> {base}; _ -> case %subtract {counter} 1 as {less} of _ -> {step} }}"
            )
        });
        (code, format!("({name} (I# {}))", self.below(4)))
    }

    /// A recent name, applied to what it takes to give `wanted`.
    fn mention(&mut self, wanted: &Type, depth: usize) -> Option<String> {
        let mut choices = vec![];
        for name in &self.names {
            let (mut parameters, mut of) = (vec![], &name.of);
            while let (Type::Function(parameter, rest), true) = (of, of != wanted && depth > 0) {
                parameters.push((**parameter).clone());
                of = rest;
            }
            choices.extend((of == wanted).then(|| (name.text.clone(), parameters)));
        }
        let skip = self.below(choices.len().max(1)).min(self.below(4));
        let (text, parameters) = choices.into_iter().nth_back(skip)?;
        Some(
            parameters
                .iter()
                .fold(text, |call, of| format!("{call} ({})", self.expr(of, depth - 1, &[]))),
        )
    }

    /// A type that some name has, or returns.
    fn available(&mut self) -> Type {
        let back = self.below(6);
        let Some(mut of) = self.names.iter().nth_back(back).map(|name| &name.of) else {
            return self.any(2);
        };
        while let Type::Function(_, result) = of {
            of = result;
        }
        of.clone()
    }

    fn expr(&mut self, of: &Type, depth: usize, labels: &[Label]) -> String {
        let choice = self.below(if depth == 0 { 48 } else { 100 });
        let (less, x) = (depth.saturating_sub(1), self.fresh("x"));
        match choice {
            0 => "%raise Boom".into(),
            1..=14 if !labels.is_empty() => {
                let (jump, parameter) = &labels[self.below(labels.len())];
                format!("{jump} ({})", self.expr(parameter, less, &[]))
            }
            1..=39 => self.mention(of, depth).unwrap_or_else(|| self.build(of, less)),
            40..=55 => self.build(of, less),
            56..=79 => self.inspect(of, less, labels),
            80..=88 => {
                let bound = if choice < 84 { of.clone() } else { self.any(2) };
                let value = self.expr(&bound, less, &[]);
                let body = self.under(&[(&x, &bound)], |this| this.expr(of, less, labels));
                format!("let {x} = {value} in {body}")
            }
            89..=92 if less > 0 => {
                let bound = Type::Function(Box::new(self.any(1)), Box::new(of.clone()));
                let (code, call) = self.looping(&x, &bound, less);
                let body = self.under(&[(&call, &bound)], |this| this.expr(of, less, labels));
                format!("letrec {{ {x} = {code} }} in {body}")
            }
            _ => self.join(of, less, labels),
        }
    }

    fn join(&mut self, of: &Type, depth: usize, labels: &[Label]) -> String {
        let (label, x, parameter) = (self.fresh("j"), self.fresh("x"), self.any(2));
        let with = |jump: String| [labels, &[(jump, parameter.clone())]].concat();
        let exit = self.under(&[(&x, &parameter)], |this| this.expr(of, depth, labels));
        if self.below(2) == 0 {
            let body = self.expr(of, depth, &with(format!("jump {label}")));
            return format!("join {label} {x} -> {exit} in {body}");
        }
        let again = with(format!("jump {label} {label}m"));
        let step = self.under(&[(&x, &parameter)], |this| this.expr(of, depth, &again));
        let start = self.expr(&parameter, depth, &[]);
        format!(
            "joinrec {{ {label} n:word {x} -> case n of {{ 0 -> {exit};
            _ -> case %subtract n 1 as {label}m of _ -> {step} }} }} in jump {label} 2 ({start})"
        )
    }

    fn inspect(&mut self, of: &Type, depth: usize, labels: &[Label]) -> String {
        let inspected = Some(self.available()).filter(Type::is_data).unwrap_or(Type::Int);
        let scrutinee = self.expr(&inspected, depth, &[]);
        let (whole, a, b) = (self.fresh("x"), self.fresh("x"), self.fresh("x"));
        let branch = |this: &mut Self, names: &[(&str, &Type)]| {
            this.under(names, |this| this.expr(of, depth, labels))
        };
        let alternatives = self.under(&[(&whole, &inspected)], |this| match &inspected {
            _ if this.below(8) == 0 => format!("_ -> {}", branch(this, &[])),
            Type::Int => {
                this.words.push(a.clone());
                match this.below(2) {
                    0 => format!("I# {a} -> {}", branch(this, &[])),
                    _ => format!(
                        "I# {a} -> case %and {a} 1 of {{ 0 -> {}; _ -> {} }}",
                        branch(this, &[]),
                        branch(this, &[])
                    ),
                }
            }
            Type::List => {
                let more = branch(this, &[(&a, &Type::Int), (&b, &Type::List)]);
                format!("Nil -> {}; Cons {a} {b} -> {more}", branch(this, &[]))
            }
            Type::Maybe(inner) => format!(
                "Nothing -> {}; Just {a} -> {}",
                branch(this, &[]),
                branch(this, &[(&a, inner)])
            ),
            Type::Pair(left, right) => {
                format!("Pair {a} {b} -> {}", branch(this, &[(&a, left), (&b, right)]))
            }
            Type::Strict(left) => {
                format!("Strict {a} {b} -> {}", branch(this, &[(&a, left), (&b, &Type::Int)]))
            }
            Type::Function(..) | Type::Action(_) => unreachable!(),
        });
        format!("case ({scrutinee}) as {whole} of {{ {alternatives} }}")
    }

    fn build(&mut self, of: &Type, depth: usize) -> String {
        let (x, y) = (self.fresh("x"), self.fresh("x"));
        let part = |this: &mut Self, of: &Type| format!("({})", this.expr(of, depth, &[]));
        match of {
            Type::Int => match self.below(4) {
                0 if depth > 0 => format!("plus {} {}", part(self, of), part(self, of)),
                1 => format!("case %add {} {} as {x} of _ -> I# {x}", self.word(), self.word()),
                _ => format!("I# {}", self.word()),
            },
            Type::List if self.below(3) == 0 || depth == 0 => "Nil".into(),
            Type::List => format!("Cons {} {}", part(self, &Type::Int), part(self, of)),
            Type::Maybe(_) if self.below(3) == 0 => "Nothing".into(),
            Type::Maybe(inner) => format!("Just {}", part(self, inner)),
            Type::Pair(left, right) => format!("Pair {} {}", part(self, left), part(self, right)),
            Type::Strict(left) => {
                let (left, right) = (part(self, left), part(self, &Type::Int));
                format!("case {left} as {x} of _ -> case {right} as {y} of _ -> Strict {x} {y}")
            }
            Type::Function(parameter, result) => {
                format!(r"\{x} -> {}", self.under(&[(&x, parameter)], |this| part(this, result)))
            }
            Type::Action(result) => format!(r"\s:void -> {}", self.statements(result, depth)),
        }
    }

    /// The body of an action, whose token is `s`.
    fn statements(&mut self, result: &Type, depth: usize) -> String {
        let (of, x) = (Type::Action(Box::new(result.clone())), self.fresh("x"));
        match self.below(if depth == 0 { 5 } else { 16 }) {
            0..=3 => format!("(# s, {} #)", self.expr(result, depth, &[])),
            4 if self.below(3) == 0 => "%raise_io Bang s".into(),
            4..=7 => {
                let said = self.word();
                format!(
                    "case say (I# {said}) s of (# s:void, _ #) -> {}",
                    self.statements(result, depth)
                )
            }
            8 => {
                let (action, handler) =
                    (self.expr(&of, depth, &[]), self.expr(&of, depth - 1, &[]));
                format!(r"%catch ({action}) (\e -> {handler}) s")
            }
            9..=10 => format!("({}) s", self.expr(&of, depth, &[])),
            _ => {
                let first = match self.available() {
                    Type::Action(first) => *first,
                    _ => self.data(1),
                };
                let action = self.expr(&Type::Action(Box::new(first.clone())), depth, &[]);
                let rest = self.under(&[(&x, &first)], |this| this.statements(result, depth - 1));
                format!("case ({action}) s of (# s:void, {x} #) -> {rest}")
            }
        }
    }
}

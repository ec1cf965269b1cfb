//! Makes the top-level declarations of a program, and adds their uses to its grammar.

use super::Generator;
use super::form::Form;
use super::function::{ELEMENT, MONAD, Recursion, Signature};
use super::pattern::atoms;
use super::types::{Substitution, Type};
use crate::program::{Child, Node, Part, SUFFIX};

/// The pragmas other than a plain `NOINLINE`.
const PRAGMAS: &[&str] = &[
    "INLINE",
    "INLINE",
    "INLINABLE",
    "INLINE [0]",
    "INLINE [1]",
    "INLINE [~1]",
    "NOINLINE [1]",
    "NOINLINE [~0]",
    "INLINE CONLIKE [1]",
];

/// How many times likelier than any one constant the test is to take a sample.
const SAMPLE_WEIGHT: usize = 20;

/// Turns the type variables of a declaration into variables of a form, by dropping their first letter.
fn generalise(text: &str) -> String {
    let words = text.split_inclusive(|c: char| !c.is_alphanumeric()).map(|word| {
        let name = word.trim_end_matches(|c: char| !c.is_alphanumeric());
        if [ELEMENT, MONAD].contains(&name) { &word[1..] } else { word }
    });
    words.collect()
}

impl Generator {
    pub(super) fn declare_all(&mut self, size: usize) {
        for _ in 0..self.pick(&[0, 0, 0, 1, 1, 2]) {
            if self.percent(70) { self.data_type() } else { self.newtype() }
        }
        let count = self.rng.usize(1..=1 + size / 20);
        let share = size / count;
        for _ in 0..count {
            match self.rng.usize(..20) {
                0 => self.constant(share),
                1 | 2 => self.class(share),
                3 | 4 => self.gadt(share),
                _ => self.function(share),
            }
        }
        self.test(size / 4);
    }

    /// A top-level name of the declaration that is being made.
    fn name(&self, stem: &str) -> String {
        format!("{stem}{}{SUFFIX}", self.declarations.len())
    }

    /// Fills in the holes of a declaration, unless one of them has no value.
    fn declare(&mut self, lines: &[String], size: usize) -> bool {
        let form = Form::parse(&format!("() = {}", lines.join("\n")));
        let node = self.fill(&form, Substitution::default(), size, None);
        node.map(|node| self.declarations.push(node)).is_some()
    }

    /// Offers the uses of a declaration to later code, which prefers them to those of earlier ones.
    fn offer(&mut self, uses: &[String]) {
        for form in uses.iter().cycle().take(uses.len().max(2 + self.declarations.len())) {
            self.grammar.add(&format!("declared {}", generalise(form)));
        }
    }

    /// Half of all functions stay out of line, where callers have to trust what is inferred of them.
    fn pragma(&mut self, name: &str) -> Option<String> {
        let pragma = if self.percent(60) { "NOINLINE" } else { self.pick(PRAGMAS) };
        self.percent(80).then(|| format!("{{-# {pragma} {name} #-}}"))
    }

    fn data_type(&mut self) {
        let name = self.name("T");
        let parameter = self.percent(30).then(|| Type::name(ELEMENT));
        let whole = Type::name(&name).of(parameter.clone());
        let context =
            |class: &str| parameter.as_ref().map_or(String::new(), |_| format!("{class} ta => "));
        let (mut alternatives, mut views, mut makers) = (vec![], vec![], vec![]);
        let (mut ordered, mut sampled) = (true, true);
        let count = self.pick(&[1, 1, 1, 2, 2, 2, 3, 4, 9]);
        for (position, letter) in ('A'..).take(count).enumerate() {
            let constructor = self.name(&letter.to_string());
            let widths: &[usize] = if count > 4 { &[0, 0, 1] } else { &[0, 1, 1, 2, 2, 2, 3, 8] };
            let (mut fields, mut declared, mut parts) = (vec![], constructor.clone(), vec![]);
            for index in 0..self.pick(widths) {
                let field = match (self.rng.usize(..10), &parameter) {
                    (0..3, _) if position > 0 && index < 3 => whole.clone(),
                    (3..7, Some(parameter)) => parameter.clone(),
                    _ => self.pure_type(),
                };
                let own = field == whole || Some(&field) == parameter.as_ref();
                let is = |class| own || self.grammar.is(class, &field);
                let (strict, observed) = (is("Strict"), is("Observe"));
                ordered &= is("Ord");
                sampled &= is("Sample");
                let marks = ["", "", "", "!", "!", "{-# UNPACK #-} !", "{-# NOUNPACK #-} !"];
                let mark = if strict { self.pick(&marks) } else { "" };
                declared = format!("{declared} {mark}{field}");
                parts.extend(observed.then(|| format!("Part x{index}")));
                fields.push(field);
            }
            let variables: String = (0..fields.len()).map(|index| format!(" x{index}")).collect();
            views.push(format!(
                "view ({constructor}{variables}) = View \"{letter}\" [{}]",
                parts.join(", ")
            ));
            let samples: String =
                (0..fields.len()).map(|index| format!(" (field {index} s)")).collect();
            makers.push(format!("{position} -> {constructor}{samples}"));
            alternatives.push(declared);
            let signature = Type::function(&fields, whole.clone());
            let line = format!("constructor {constructor} :: {}{signature}", context("Strict"));
            self.grammar.add(&generalise(&line));
        }
        let ordered = ordered && count < 4 && self.percent(40);
        let head = whole.to_string();
        let deriving = if ordered { " deriving (Eq, Ord)" } else { "" };
        let mut lines = vec![
            format!(
                "data {} = {}{deriving}",
                head.trim_matches(['(', ')']),
                alternatives.join(" | ")
            ),
            format!(
                "instance {}Observe {whole} where {{ {} }}",
                context("Observe"),
                views.join("; ")
            ),
        ];
        if sampled {
            let make = format!("make s = case choose {count} s of {{ {} }}", makers.join("; "));
            lines.push(format!("instance {}Sample {whole} where {{ {make} }}", context("Sample")));
        }
        self.declare(&lines, 0);
        let classes = [("Observe", true), ("Ord", ordered), ("Sample", sampled)];
        for (class, _) in classes.into_iter().filter(|&(_, has)| has) {
            self.grammar.add(&generalise(&format!("instance {}{class} {whole}", context(class))));
        }
        let used = Type::name(&name).of(parameter.map(|_| self.member_of("Observe")));
        if ordered && self.grammar.is("Ord", &used) {
            self.offer(&[format!("Ordering = compare «{used}» «{used}»")]);
        }
        self.pool.extend([used.clone(), used]);
    }

    fn newtype(&mut self) {
        let (name, constructor, field) = (self.name("T"), self.name("N"), self.name("un"));
        let inner = self.pure_type();
        let mut classes: Vec<&str> = ["Observe", "Ord", "Num", "Sample"].into();
        classes.retain(|class| self.grammar.is(class, &inner));
        let derived = classes.join(", ").replace("Ord", "Eq, Ord");
        let line =
            format!("newtype {name} = {constructor} {{ {field} :: {inner} }} deriving ({derived})");
        self.declare(&[line], 0);
        classes.iter().for_each(|class| self.grammar.add(&format!("instance {class} {name}")));
        self.grammar.add(&format!("constructor {constructor} :: {inner} -> {name}"));
        self.grammar.add(&format!("3 {inner} = ‹{field}¦coerce› «{name}»"));
        self.grammar.add(&format!("2 [{inner}] = ‹map {field}¦coerce› «[{name}]»"));
        self.grammar.add(&format!("2 {name} = «{name}» {{ {field} = «{inner}» }}"));
        self.pool.push(Type::name(&name));
    }

    fn constant(&mut self, size: usize) {
        let (name, of) = (self.name("k"), self.pure_type());
        let mut lines = vec![format!("{name} :: {of}"), format!("{name} = trace \"@$t\" «{of}»")];
        lines.extend(self.pragma(&name));
        if self.declare(&lines, size) {
            self.grammar.add(&format!("leaf {of} = {name}"));
            self.offer(&[format!("r = «{of} -> r» {name}")]);
        }
    }

    /// One function or two that call each other, which may be overloaded or polymorphic.
    fn function(&mut self, size: usize) {
        let [element, monad] = [ELEMENT, MONAD].map(Type::name);
        let (mut required, mut result) = (vec![], self.pure_type());
        let (mut variable, mut constraint) = (None, None);
        match self.rng.usize(..10) {
            _ if self.percent(self.actions) => {
                let action = |this: &mut Self| Type::name("IO").of([this.member_of("Observe")]);
                result = action(self);
                required.extend(self.percent(20).then(|| action(self)));
            }
            0..3 => {
                let own = self.classes.iter().map(String::as_str);
                let classes = own.chain(["Strict", "Num", "Whole", "Sized", "Ord", "Observe"]);
                let classes: Vec<String> = classes.map(str::to_owned).collect();
                (variable, constraint) = (Some(ELEMENT), Some(self.pick(&classes)));
                required.push(element.clone());
                if self.percent(70) {
                    result = element;
                }
            }
            3 => {
                (variable, constraint) = (Some(MONAD), Some("Monad".to_owned()));
                required
                    .push(Type::function(&[self.pure_type()], monad.clone().of([result.clone()])));
                result = monad.of([result]);
            }
            _ => required.extend(self.percent(50).then(|| result.clone())),
        }
        let mut signature = self.signature(required, result);
        let given = variable
            .zip(constraint.as_ref())
            .map(|(variable, class)| format!("{class} {variable}"));
        signature.given = given.clone().unwrap_or_default();
        // `Strict` is only the generator's.
        let context = given.as_ref().filter(|_| constraint.as_deref() != Some("Strict"));
        let context = context.map_or(String::new(), |given| format!("{given} => "));
        let quantifier = variable.map_or(String::new(), |variable| format!("forall {variable}. "));

        let mutual = signature.recursion != Recursion::None && self.percent(20);
        let names: Vec<String> =
            ["f", "g"][..1 + usize::from(mutual)].iter().map(|stem| self.name(stem)).collect();
        // With the test's seed in place of the constant one, its samples differ in each round.
        let (seed_type, seed) = if self.percent(70) { ("Seed -> ", " seed") } else { ("", "") };
        let mut lines = vec![];
        for (name, callee) in names.iter().zip(names.iter().rev()) {
            lines.push(format!("{name} :: {quantifier}{context}{seed_type}{}", signature.whole()));
            lines.extend(self.equations(
                &format!("{name}{seed}"),
                &format!("{callee}{seed}"),
                &signature,
            ));
            lines.extend(self.pragma(name));
        }
        if let Some(class) = constraint.filter(|_| variable == Some(ELEMENT) && !context.is_empty())
        {
            lines.extend(self.specialisation(
                &format!("{} :: {seed_type}", names[0]),
                &class,
                &signature,
            ));
        }
        if self.declare(&lines, size) {
            let context = given.map_or(String::new(), |given| format!("{given} => "));
            self.offer(&uses(&context, &format!("{}{seed}", names[0]), &signature));
        }
    }

    /// Perhaps a pragma for one member of the class. `start` is the signature up to its parameters.
    fn specialisation(
        &mut self,
        start: &str,
        class: &str,
        signature: &Signature,
    ) -> Option<String> {
        let member = self.member_of(class);
        let mut types = Substitution::default();
        types.bind("a", member.clone());
        let special = types.apply(&Type::parse(&generalise(&signature.whole().to_string())));
        (self.grammar.is(class, &member) && self.percent(50))
            .then(|| format!("{{-# SPECIALISE ‹¦INLINE› {start}{special} #-}}"))
    }

    /// A class with a constant, a method, a method with a default and perhaps a superclass.
    fn class(&mut self, size: usize) {
        let [class, constant, first, second] = ["C", "z", "m", "n"].map(|stem| self.name(stem));
        let (argument, result) = (self.pure_type(), self.pure_type());
        let mut superclasses = self.classes.clone();
        superclasses.extend(["Observe", "Ord", "Strict"].map(str::to_owned));
        let superclass = self.pick(&superclasses);
        let context =
            if superclass == "Strict" { String::new() } else { format!("{superclass} ta => ") };
        let methods = |of: &str| {
            format!(
                "({constant} :: {of}) :: {of}; ({first} :: {of} -> {argument} -> {of}) :: {of} -> {argument} -> {of}; {superclass} {of}"
            )
        };
        let mut lines = vec![format!(
            "class {context}{class} ta where {{ {constant} :: ta; {first} :: ta -> {argument} -> ta; \
             {second} :: ta -> {result}; {second} $x = «{result} | $x :: ta; {}»; {{-# MINIMAL {constant}, {first} #-}} }}",
            methods("ta")
        )];

        let mut members = vec![self.member_of(&superclass), self.member_of(&superclass)];
        members.dedup();
        members.retain(|member| self.grammar.is(&superclass, member));
        let plain = |member: &Type| (String::new(), member.to_string(), String::new());
        let mut instances: Vec<_> = members.iter().map(plain).collect();
        // No type of the pool is a triple, so this one overlaps no other.
        if !self.classes.contains(&superclass) && self.percent(60) {
            let inner =
                format!("{}; ({second} :: ta -> {result}) :: ta -> {result}", methods("ta"));
            instances.push((format!("{class} ta => "), "(ta, Int, ta)".to_owned(), inner));
        }
        for (context, of, inner) in &instances {
            let mut definitions = vec![
                format!("{constant} = «{of} | {inner}»"),
                format!("{first} $x $y = «{of} | $x :: {of}; $y :: {argument}; {inner}»"),
            ];
            if self.percent(40) {
                definitions.push(format!("{second} $x = «{result} | $x :: {of}; {inner}»"));
            }
            definitions.extend(self.pragma(&first));
            lines.push(format!(
                "instance {context}{class} {of} where {{ {} }}",
                definitions.join("; ")
            ));
        }
        if !members.is_empty() && self.declare(&lines, size) {
            for (context, of, _) in &instances {
                self.grammar.add(&generalise(&format!("instance {context}{class} {of}")));
            }
            self.grammar.add(&format!("instance {class} a => {superclass} a"));
            self.grammar.add(&format!("leaf {class} a => a = {constant}"));
            self.classes.push(class.clone());
            let mut uses = vec![
                format!("{class} a => a = {first} «a» «{argument}»"),
                format!("{class} a => {result} = {second} «a»"),
            ];
            if instances.iter().any(|(context, ..)| !context.is_empty()) {
                uses.push(format!(
                    "{class} a => {result} = {second} ({first} «(a, Int, a)» «{argument}»)"
                ));
            }
            self.offer(&uses);
        }
    }

    /// A type whose constructors each fix its index, and a function whose parameter and result have
    /// another type under each of them.
    fn gadt(&mut self, size: usize) {
        let (name, function) = (self.name("G"), self.name("f"));
        let result = if self.percent(70) { Type::name(ELEMENT) } else { self.pure_type() };
        let (mut constructors, mut equations, mut uses) = (vec![], vec![], vec![]);
        let recursive = self.percent(30);
        for letter in ('A'..).take(self.rng.usize(1..=3)) {
            let (constructor, index, field) =
                (self.name(&letter.to_string()), self.pure_type(), self.pure_type());
            let refined = if result.mentions(ELEMENT) { &index } else { &result };
            constructors.push(format!("{constructor} :: {field} -> {name} {index}"));
            let mut bound = vec![];
            let pattern = self.total_pattern(&index, &mut bound);
            let scope = format!("$y :: {field}; {}", atoms(&bound));
            equations.push(format!("{function} ({constructor} $y) $x = case ($x :: {index}) of {{ {pattern} -> «{refined} | {scope}» }}"));
            let tag = format!("(‹id¦opaque› ({constructor} «{field}»))");
            let tag = if recursive { format!("(‹id¦{}› {tag})", self.name("R")) } else { tag };
            uses.push(format!("{refined} = {function} {tag} «{index}»"));
        }
        if recursive {
            let again = self.name("R");
            constructors.push(format!("{again} :: {name} ta -> {name} ta"));
            equations.push(format!("{function} ({again} $y) $x = {function} $y $x"));
        }
        let mut lines = vec![
            format!("data {name} ta where {{ {} }}", constructors.join("; ")),
            format!("{function} :: {name} ta -> ta -> {result}"),
        ];
        lines.extend(equations);
        lines.extend(self.pragma(&function));
        if self.declare(&lines, size) {
            self.offer(&uses);
        }
    }

    /// The action that runs. It observes uses of the declarations, starting with the latest, on
    /// the samples that its seed gives. A program about effects also runs some for their own sake.
    fn test(&mut self, size: usize) {
        let mut parts =
            vec![Part::Text(format!("test{SUFFIX} :: Seed -> IO ()\ntest{SUFFIX} seed = do"))];
        for _ in 0..SAMPLE_WEIGHT {
            self.grammar.add("leaf Sample a => a = sample \"@$t\" seed");
        }
        let declared = self.grammar.declared.clone();
        for step in 0..self.pick(&[1, 1, 2]) {
            let from = if step == 0 { declared.len().saturating_sub(4) } else { 0 };
            let form = self.rng.choice(&declared[from..]).filter(|_| step == 0 || self.percent(50));
            let value = form.and_then(|form| self.fill(form, Substitution::default(), size, None));
            let template = value.as_ref().map_or("«IO ()»".to_owned(), |Node { of, .. }| {
                match of.arrow() {
                    None => self.observation(&format!("«{of}»"), of),
                    // The second call shows whether the work before the argument is shared.
                    Some(_) => format!(
                        "let {{ $f = «{of}» }} in ({0}) >> ({0})",
                        self.observation("$f", of)
                    ),
                }
            });
            let form = Form::parse(&format!("IO () = {template}"));
            let planted = value.map(|value| (0, value));
            let node = self.fill(&form, Substitution::default(), size, planted);
            let node = node.expect("every type outside a declaration has a value");
            parts.push(Part::Text("\n  attempt ".to_owned()));
            parts.push(Part::Child(Child { node, annotated: false, binds: vec![], sealed: false }));
        }
        if self.percent(2 * self.actions) {
            let form = Form::parse("IO () = «IO Int» >>= observe");
            let node = self
                .fill(&form, Substitution::default(), 3 * size, None)
                .expect("an action has a value");
            parts.push(Part::Text("\n  attempt ".to_owned()));
            parts.push(Part::Child(Child { node, annotated: false, binds: vec![], sealed: false }));
        }
        let id = self.fresh();
        self.declarations.push(Node { id, of: Type::name("()"), parts, atom: None });
    }

    /// The template of an action that shows what `value` is or does.
    fn observation(&self, value: &str, of: &Type) -> String {
        match (of, of.arrow()) {
            (_, Some((parameter, result))) => {
                self.observation(&format!("({value} «{parameter}»)"), result)
            }
            (Type::Apply(action), _) if action.0 == Type::name("IO") => {
                format!("{value} >>= \\$y -> {}", self.observation("$y", &action.1))
            }
            _ if self.grammar.is("Observe", of) => format!("observe {value}"),
            _ => format!("let {{ $z = {value} }} in observe «Int | $z :: {of}»"),
        }
    }
}

/// The calls of a function: a full one, a partial one, and two full ones that share a partial one.
fn uses(context: &str, name: &str, signature: &Signature) -> Vec<String> {
    let (count, result) = (signature.parameters.len(), &signature.result);
    let mut uses = vec![format!("{context}{result} = {}", signature.call(name, count)); 2];
    if let [_, .., last] = &signature.parameters[..] {
        let partial = signature.call(name, count - 1);
        let rest = signature.after(count - 1);
        uses.push(format!("{context}{rest} = {partial}"));
        let rest = [ELEMENT, MONAD]
            .iter()
            .fold(rest.to_string(), |text, name| text.replace(name, &format!("#{name}")));
        uses.push(format!(
            "{context}{result} = let {{ $p :: {rest}; $p = {partial}; $x = $p «{last}» }} in $p «{last} | $x :: {result}»"
        ));
    }
    uses
}

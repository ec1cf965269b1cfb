//! The forms, constructors and instances that one program may use.

use std::rc::Rc;

use fastrand::Rng;

use super::form::{Form, split_context};
use super::types::Type;

/// `context => head`. Superclasses are written this way too, as in `Whole a => Num a`.
#[derive(Clone)]
pub struct Instance {
    pub context: Vec<Type>,
    pub head: Type,
}

#[derive(Clone)]
pub struct Constructor {
    pub name: String,
    pub fields: Vec<Type>,
    pub result: Type,
}

/// Forms stand in these lists once for each unit of their weight.
#[derive(Clone, Default)]
pub struct Grammar {
    /// The forms that end an expression: their holes have smaller types than they do. For each type,
    /// the plainest comes first.
    pub leaves: Vec<Rc<Form>>,
    /// The forms that give an idle variable a use.
    pub bridges: Vec<Rc<Form>>,
    /// The forms that make a value of any type.
    pub general: Vec<Rc<Form>>,
    pub particular: Vec<Rc<Form>>,
    /// The uses of what the program has declared.
    pub declared: Vec<Rc<Form>>,
    pub constructors: Vec<Constructor>,
    pub instances: Vec<Instance>,
}

thread_local! {
    static SECTIONS: Vec<(String, Grammar)> = sections(include_str!("forms.txt"));
}

fn sections(table: &str) -> Vec<(String, Grammar)> {
    let mut sections: Vec<(String, Grammar)> = vec![];
    // An indented line continues the one before it.
    for line in table.replace("\n ", " ").lines() {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(name) = line.strip_prefix('[') {
            sections.push((name.trim_end_matches(']').to_owned(), Grammar::default()));
        } else if let Some((_, grammar)) = sections.last_mut().filter(|_| !line.is_empty()) {
            grammar.add(&line);
        }
    }
    sections
}

/// Reads a weight and a form, and repeats the form that often.
fn weighted(text: &str) -> Vec<Rc<Form>> {
    let (weight, form) = text.split_once(' ').expect("a weight has a form after it");
    vec![Form::parse(form).into(); weight.parse().expect("a weight is a number")]
}

impl Grammar {
    /// A random choice of the table's sections, and their names. Programs that lack some features go
    /// deeper into the others.
    pub fn choose(rng: &mut Rng) -> (Grammar, Vec<String>) {
        let (mut grammar, mut names) = (Grammar::default(), vec![]);
        SECTIONS.with(|sections| {
            for (name, section) in
                sections.iter().filter(|(name, _)| name == "always" || rng.usize(..5) < 2)
            {
                names.push(name.clone());
                grammar.leaves.extend_from_slice(&section.leaves);
                grammar.bridges.extend_from_slice(&section.bridges);
                grammar.general.extend_from_slice(&section.general);
                grammar.particular.extend_from_slice(&section.particular);
                grammar.constructors.extend_from_slice(&section.constructors);
                grammar.instances.extend_from_slice(&section.instances);
            }
        });
        (grammar, names)
    }

    /// Adds one line in the notation of `forms.txt`.
    pub fn add(&mut self, line: &str) {
        match line.split_once(' ').expect("a line starts with a keyword or a weight") {
            ("instance", rest) => {
                let (context, heads) = split_context(rest);
                let (class, types) = heads.split_once(' ').expect("an instance has a class");
                for instance in Type::parse_list(types) {
                    let head = Type::name(class).of([instance]);
                    self.instances.push(Instance { context: context.clone(), head });
                }
            }
            ("constructor", rest) => self.add_constructor(rest),
            ("leaf", form) => self.leaves.push(Form::parse(form).into()),
            ("bridge", rest) => self.bridges.extend(weighted(rest)),
            ("declared", form) => self.declared.push(Form::parse(form).into()),
            _ => {
                let forms = weighted(line);
                let general = forms[0].result == Type::parse("r");
                if general { &mut self.general } else { &mut self.particular }.extend(forms);
            }
        }
    }

    fn add_constructor(&mut self, declaration: &str) {
        let (name, signature) = declaration.split_once(" :: ").expect("a constructor has a type");
        let (_, whole) = split_context(signature);
        let context = &signature[..signature.len() - whole.len()];
        let (mut fields, mut result) = (vec![], Type::parse(whole));
        while let Some((field, rest)) = result.arrow().map(|(a, b)| (a.clone(), b.clone())) {
            fields.push(field);
            result = rest;
        }
        let holes: String = fields.iter().map(|field| format!(" «{field}»")).collect();
        let form = format!("{context}{result} = {name}{holes}");
        self.add(&format!("6 {form}"));
        if !fields.contains(&result) {
            self.add(&format!("leaf {form}"));
        }
        self.constructors.push(Constructor { name: name.to_owned(), fields, result });
    }

    /// Whether a constraint, such as `Ord [Int]`, follows from the instances.
    pub fn holds(&self, constraint: &Type) -> bool {
        self.instances.iter().any(|Instance { context, head }| {
            head.matches(constraint)
                .is_some_and(|found| context.iter().all(|needed| self.holds(&found.apply(needed))))
        })
    }

    pub fn is(&self, class: &str, member: &Type) -> bool {
        self.holds(&Type::name(class).of([member.clone()]))
    }
}

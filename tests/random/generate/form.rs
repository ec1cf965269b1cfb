//! Forms: pieces of Haskell with typed holes. `forms.txt` holds the fixed ones, and each declaration
//! that is generated adds its own.
//!
//! ```text
//! Strict a => r = let { !$x = «a» } in «r | $x :: a»
//! ```
//!
//! That makes a value of any type `r`, with the help of any type `a` of the class `Strict`.
//!
//! | Notation | Meaning |
//! | --- | --- |
//! | `«t»` | A hole for an expression of type `t`. |
//! | `«t \| e :: u; C v»` | One that may also use the atom `e` of type `u`, and the instance `C v`. |
//! | `«! t»` | One that sees no `IORef` or action from outside. It is for code whose bottoms are caught, since it is not defined which writes come before a bottom. |
//! | `$x` | A fresh name. In a type, it is a fresh type that the form binds. |
//! | `#a` | The type that `a` stands for. |
//! | `%f` | Perhaps a pragma for `$f`. |
//! | `‹p¦q›` | Either `p` or `q`. |

use std::rc::Rc;

use super::types::Type;

pub struct Form {
    pub context: Vec<Type>,
    pub result: Type,
    pub pieces: Vec<Piece>,
    /// All the type variables that it mentions.
    pub variables: Vec<Rc<str>>,
}

pub enum Piece {
    Text(String),
    Hole(Hole),
}

pub struct Hole {
    pub wanted: Type,
    pub atoms: Vec<(String, Type)>,
    pub instances: Vec<Type>,
    pub isolated: bool,
}

/// Splits `context => rest`, where the context may be missing.
pub fn split_context(text: &str) -> (Vec<Type>, &str) {
    let (context, rest) = text.split_once(" => ").unwrap_or(("", text));
    (Type::parse_list(context), rest)
}

impl Form {
    pub fn parse(text: &str) -> Form {
        let (head, template) = text.split_once(" = ").expect("a form has a type and a template");
        let (context, result) = split_context(head);
        let piece = |(index, part): (usize, &str)| match index % 2 {
            0 => Piece::Text(part.to_owned()),
            _ => Piece::Hole(Hole::parse(part)),
        };
        let pieces = template.split(['«', '»']).enumerate().map(piece).collect();
        let mut form = Form { context, result: Type::parse(result), pieces, variables: vec![] };

        let in_holes = form.holes().flat_map(|hole| {
            hole.atoms.iter().map(|(_, atom)| atom).chain(&hole.instances).chain([&hole.wanted])
        });
        let mut variables = vec![];
        for leaf in in_holes.chain(&form.context).chain([&form.result]).flat_map(Type::leaves) {
            match leaf {
                Type::Variable(name) if !variables.contains(name) => variables.push(name.clone()),
                _ => {}
            }
        }
        form.variables = variables;
        form
    }

    pub fn holes(&self) -> impl Iterator<Item = &Hole> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Hole(hole) => Some(hole),
            Piece::Text(_) => None,
        })
    }

    /// Whether it binds types of its own, outside which its holes mean nothing.
    pub fn binds_types(&self) -> bool {
        self.variables.iter().any(|name| name.starts_with('$'))
    }
}

impl Hole {
    fn parse(text: &str) -> Hole {
        let (wanted, extras) = text.split_once('|').unwrap_or((text, ""));
        let isolated = wanted.starts_with('!');
        let wanted = Type::parse(wanted.trim_start_matches('!'));
        let mut hole = Hole { wanted, atoms: vec![], instances: vec![], isolated };
        for extra in extras.split(';') {
            match extra.rsplit_once("::") {
                Some((atom, of)) => hole.atoms.push((atom.trim().to_owned(), Type::parse(of))),
                None => hole.instances.extend(Type::parse_list(extra)),
            }
        }
        hole
    }
}

//! The C preprocessor, as Haskell sources use it: conditionals, macros and `#include`.
//!
//! It follows the traditional mode in which GHC runs `cpp`: a directive starts in the first column,
//! there are no `#` and `##` operators, and a C comment vanishes without leaving a space.

use std::path::Path;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lexer::line_span;
use super::{Include, condition};
use crate::diagnostic::Diagnostic;

/// How deeply includes, or macro calls, may nest.
const MAX_DEPTH: usize = 200;

/// How many bytes the macros and includes of one module may produce.
const MAX_GROWTH: usize = 16 << 20;

/// The versions that `MIN_VERSION_package` compares with: those that come with GHC 9.0.2.
/// `text` is later, because programs ask for its version to learn whether it holds UTF-8.
const PACKAGES: &[(&str, [u32; 3])] = &[
    ("array", [0, 5, 4]),
    ("base", [4, 15, 1]),
    ("bytestring", [0, 10, 12]),
    ("containers", [0, 6, 4]),
    ("deepseq", [1, 4, 5]),
    ("ghc_prim", [0, 7, 0]),
    ("hashable", [1, 3, 5]),
    ("mtl", [2, 2, 2]),
    ("pretty", [1, 1, 3]),
    ("primitive", [0, 7, 3]),
    ("text", [2, 0, 2]),
    ("transformers", [0, 5, 6]),
    ("vector", [0, 12, 3]),
];

const DIRECTIVES: &[&str] = &[
    "define", "elif", "else", "endif", "error", "if", "ifdef", "ifndef", "include", "line",
    "pragma", "undef", "warning",
];

#[derive(Default)]
pub struct Expanded {
    pub text: String,
    /// For each line of the text, the line of the module's own file that it comes from.
    pub lines: Vec<u32>,
    pub warnings: Vec<Diagnostic>,
}

struct Macro {
    parameters: Option<Vec<String>>,
    body: String,
}

struct Conditional {
    line: u32,
    /// Whether the lines of the current branch are kept.
    active: bool,
    /// Whether no later branch may be chosen.
    decided: bool,
}

struct Preprocessor<'a, 'b> {
    include: &'a mut Include<'b>,
    macros: FxHashMap<String, Rc<Macro>>,
    /// The macros being expanded, which do not expand again.
    expanding: Vec<String>,
    /// Whether `defined` is an operator, as it is in an `#if` and in the macros that one uses.
    in_condition: bool,
    depth: usize,
    growth: usize,
    /// The line of the module's own file that is being read.
    line: u32,
    output: Expanded,
}

type Outcome<T> = Result<T, String>;

/// The name and the rest of a directive, if the line is one.
pub fn directive(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = split_word(line.strip_prefix('#')?.trim_start_matches([' ', '\t']));
    DIRECTIVES.contains(&name).then_some((name, rest))
}

pub fn expand(
    path: &str,
    text: &str,
    defines: &[(String, String)],
    include: &mut Include,
) -> Result<Expanded, Diagnostic> {
    let mut preprocessor = Preprocessor {
        include,
        macros: FxHashMap::default(),
        expanding: vec![],
        in_condition: false,
        depth: 0,
        growth: 0,
        line: 1,
        output: Expanded::default(),
    };
    let given = defines.iter().map(|(name, value)| format!("{name} {value}"));
    let outcome = predefined()
        .into_iter()
        .chain([format!("__FILE__ {path:?}")])
        .chain(given)
        .try_for_each(|definition| preprocessor.define(&definition))
        .and_then(|()| preprocessor.file(Path::new(""), text));
    match outcome {
        Ok(()) => Ok(preprocessor.output),
        Err(message) => Err(Diagnostic::error(line_span(preprocessor.line), message)),
    }
}

fn predefined() -> Vec<String> {
    let at_least = |[x, y, z]: [u32; 3]| {
        format!("((a) < {x} || (a) == {x} && ((b) < {y} || (b) == {y} && (c) <= {z}))")
    };
    let mut definitions = vec![
        "__GLASGOW_HASKELL__ 900".to_string(),
        "__LAZULI__ 1".to_string(),
        "linux_HOST_OS 1".to_string(),
        "WORD_SIZE_IN_BITS 64".to_string(),
        format!("MIN_VERSION_GLASGOW_HASKELL(a,b,c,d) {}", at_least([9, 0, 2])),
    ];
    for &(package, version @ [x, y, z]) in PACKAGES {
        definitions.push(format!("MIN_VERSION_{package}(a,b,c) {}", at_least(version)));
        definitions.push(format!("VERSION_{package} \"{x}.{y}.{z}\""));
    }
    definitions
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_word(c)).unwrap_or(text.len()))
}

/// Splits off a word, a string, a quoted bracket, quote or comma, or else one character.
fn split_piece(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let length = match bytes {
        [b'\'', b'"' | b'(' | b')' | b',', b'\'', ..] => 3,
        [b'\'', b'\\', b'"', b'\'', ..] => 4,
        [b'"', ..] => {
            let mut end = 1;
            while end < bytes.len() && !matches!(bytes[end], b'"' | b'\n') {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            if bytes.get(end) == Some(&b'"') { end + 1 } else { end.min(bytes.len()) }
        }
        _ if text.starts_with(is_word) => return split_word(text),
        _ => text.chars().next().map_or(0, char::len_utf8),
    };
    text.split_at(length)
}

fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    (line.strip_suffix('\r').unwrap_or(line), rest)
}

/// Removes C comments, and keeps their line breaks. A `/*` that nothing closes is left alone.
fn without_comments(mut text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut may_close = true;
    while !text.is_empty() {
        if may_close && text.starts_with("/*") {
            if let Some((comment, rest)) = text[2..].split_once("*/") {
                result.extend(comment.matches('\n'));
                text = rest;
                continue;
            }
            may_close = false;
        }
        let (piece, rest) = split_piece(text);
        result.push_str(piece);
        text = rest;
    }
    result
}

/// The arguments of a macro call whose opening parenthesis has been passed, and the text after it.
fn split_arguments(mut text: &str) -> Option<(Vec<String>, &str)> {
    let (mut arguments, mut current, mut depth) = (vec![], String::new(), 0);
    loop {
        let (piece, rest) = split_piece(text);
        text = rest;
        match piece {
            "" => return None,
            "," | ")" if depth == 0 => {
                arguments.push(std::mem::take(&mut current).trim().to_string());
                if piece == ")" {
                    return Some((arguments, text));
                }
                continue;
            }
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        current.push_str(if matches!(piece, "\n" | "\r") { " " } else { piece });
    }
}

impl Preprocessor<'_, '_> {
    /// Reads the module, or an included file whose path is relative to the module's folder.
    fn file(&mut self, path: &Path, text: &str) -> Outcome<()> {
        let text = without_comments(text);
        let is_module = self.depth == 0;
        let mut conditionals: Vec<Conditional> = vec![];
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let before = rest;
            let active = conditionals.last().is_none_or(|conditional| conditional.active);
            let (line, after) = split_line(rest);
            if let Some((name, argument)) = directive(line) {
                let mut argument = argument.to_string();
                rest = after;
                while argument.ends_with('\\') {
                    argument.pop();
                    let (line, after) = split_line(rest);
                    argument.push_str(line);
                    rest = after;
                }
                if !self.conditional(name, argument.trim(), active, &mut conditionals)? && active {
                    self.command(path, name, argument.trim())?;
                }
            } else if active && line.trim_end() != "#" {
                let mut expanded = String::new();
                rest = self.expand_line(rest, &mut expanded)?;
                self.output.text.push_str(&expanded);
                self.output.text.push('\n');
                self.output.lines.push(self.line);
            } else {
                rest = after;
            }
            if is_module {
                self.line += before[..before.len() - rest.len()].matches('\n').count() as u32;
            }
        }
        match conditionals.last() {
            None => Ok(()),
            Some(open) => {
                self.line = open.line;
                Err("this `#if` has no `#endif`".into())
            }
        }
    }

    /// Follows a directive that chooses lines, and says whether it was one.
    fn conditional(
        &mut self,
        name: &str,
        argument: &str,
        active: bool,
        conditionals: &mut Vec<Conditional>,
    ) -> Outcome<bool> {
        match name {
            "if" | "ifdef" | "ifndef" => {
                let holds = active
                    && match name {
                        "if" => self.holds(argument)?,
                        _ => self.macros.contains_key(split_word(argument).0) == (name == "ifdef"),
                    };
                let decided = holds || !active;
                conditionals.push(Conditional { line: self.line, active: holds, decided });
            }
            "elif" | "else" | "endif" => {
                let mut open = conditionals.pop().ok_or(format!("`#{name}` has no `#if`"))?;
                if name != "endif" {
                    open.active = !open.decided && (name == "else" || self.holds(argument)?);
                    open.decided |= open.active;
                    conditionals.push(open);
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn command(&mut self, path: &Path, name: &str, argument: &str) -> Outcome<()> {
        match name {
            "define" => self.define(argument)?,
            "undef" => _ = self.macros.remove(argument),
            "include" => self.include(path, argument)?,
            "error" => return Err(format!("#error {argument}")),
            "warning" => {
                let message = format!("#warning {argument}");
                self.output.warnings.push(Diagnostic::warning(line_span(self.line), message));
            }
            _ => {}
        }
        Ok(())
    }

    fn define(&mut self, definition: &str) -> Outcome<()> {
        let (name, rest) = split_word(definition);
        if name.is_empty() {
            return Err("a macro needs a name".into());
        }
        let (parameters, body) = match rest.strip_prefix('(').map(split_arguments) {
            Some(Some((parameters, body))) => (Some(parameters), body),
            Some(None) => return Err(format!("the parameters of the macro `{name}` have no `)`")),
            None => (None, rest),
        };
        self.macros.insert(name.into(), Rc::new(Macro { parameters, body: body.trim().into() }));
        Ok(())
    }

    fn include(&mut self, from: &Path, argument: &str) -> Outcome<()> {
        let name = argument
            .strip_prefix(['"', '<'])
            .and_then(|name| name.strip_suffix(['"', '>']))
            .ok_or("`#include` needs a file name in quotes")?;
        let beside = from.with_file_name(name);
        let found = [beside.as_path(), Path::new(name)]
            .into_iter()
            .find_map(|path| Some((path, (self.include)(&path.to_string_lossy())?)));
        let Some((path, bytes)) = found else {
            // What programs want from these headers of GHC's is predefined.
            return match name {
                "MachDeps.h" | "ghcconfig.h" | "ghcplatform.h" | "ghcversion.h" => Ok(()),
                _ => Err(format!("cannot find the included file `{name}`")),
            };
        };
        let text = String::from_utf8_lossy(&bytes);
        self.nested(text.len(), |this| this.file(path, text.trim_start_matches('\u{feff}')))
    }

    /// Runs a step that reads `size` more bytes, one level deeper.
    fn nested(&mut self, size: usize, step: impl FnOnce(&mut Self) -> Outcome<()>) -> Outcome<()> {
        self.growth += size + 1;
        if self.growth > MAX_GROWTH {
            return Err(format!("macros and includes expand to over {} MiB", MAX_GROWTH >> 20));
        }
        if self.depth == MAX_DEPTH {
            return Err(format!("macros or includes nest more than {MAX_DEPTH} deep"));
        }
        self.depth += 1;
        step(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn holds(&mut self, text: &str) -> Outcome<bool> {
        let mut expanded = String::new();
        self.in_condition = true;
        self.expand_line(text, &mut expanded)?;
        self.in_condition = false;
        Ok(condition::evaluate(&expanded)? != 0)
    }

    /// Reads the operand of `defined`, and gives the text after it.
    fn defined<'t>(&self, text: &'t str, output: &mut String) -> Outcome<&'t str> {
        let parenthesised = text.trim_start().strip_prefix('(');
        let (name, after) = split_word(parenthesised.unwrap_or(text).trim_start());
        output.push_str(if self.macros.contains_key(name) { " 1 " } else { " 0 " });
        match parenthesised {
            Some(_) => Ok(after.trim_start().strip_prefix(')').ok_or("`defined(` has no `)`")?),
            None => Ok(after),
        }
    }

    /// Expands the first line of the text, with the lines that its macro calls run on to, and gives
    /// the text after them.
    fn expand_line<'t>(&mut self, mut text: &'t str, output: &mut String) -> Outcome<&'t str> {
        loop {
            let (piece, rest) = split_piece(text);
            text = rest;
            if matches!(piece, "" | "\n") {
                return Ok(text);
            }
            let found =
                self.macros.get(piece).filter(|_| !self.expanding.iter().any(|m| m == piece));
            let Some(found) = found.cloned() else {
                match piece {
                    "defined" if self.in_condition => text = self.defined(text, output)?,
                    "__LINE__" => output.push_str(&self.line.to_string()),
                    _ => output.push_str(piece),
                }
                continue;
            };
            let body = match (&found.parameters, text.trim_start_matches(' ').strip_prefix('(')) {
                (None, _) => found.body.clone(),
                (Some(_), None) => {
                    output.push_str(piece);
                    continue;
                }
                (Some(parameters), Some(call)) => {
                    let (arguments, rest) = split_arguments(call)
                        .ok_or(format!("the call of the macro `{piece}` has no `)`"))?;
                    text = rest;
                    if arguments.len() != parameters.len() {
                        let (wanted, given) = (parameters.len(), arguments.len());
                        return Err(format!(
                            "the macro `{piece}` takes {wanted} arguments, but is given {given}"
                        ));
                    }
                    self.substitute(&found.body, parameters, &arguments)?
                }
            };
            self.expanding.push(piece.into());
            self.nested(body.len(), |this| this.expand_line(&body, output).map(drop))?;
            self.expanding.pop();
        }
    }

    /// Puts the expanded arguments in the place of the parameters, inside strings too.
    fn substitute(
        &mut self,
        mut body: &str,
        parameters: &[String],
        arguments: &[String],
    ) -> Outcome<String> {
        let mut result = String::new();
        while let Some(start) = body.find(is_word) {
            let (word, rest) = split_word(&body[start..]);
            result.push_str(&body[..start]);
            match parameters.iter().position(|parameter| parameter == word) {
                Some(index) => self.nested(arguments[index].len(), |this| {
                    this.expand_line(&arguments[index], &mut result).map(drop)
                })?,
                None => result.push_str(word),
            }
            body = rest;
        }
        Ok(result + body)
    }
}

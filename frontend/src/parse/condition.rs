//! Evaluates the integer expression of an `#if`, after its macros are expanded.

/// The binary operators with their precedences. Of two that start alike, the longer comes first.
const OPERATORS: &[(&str, u8)] = &[
    ("||", 1),
    ("&&", 2),
    ("|", 3),
    ("^", 4),
    ("&", 5),
    ("==", 6),
    ("!=", 6),
    ("<<", 8),
    (">>", 8),
    ("<=", 7),
    (">=", 7),
    ("<", 7),
    (">", 7),
    ("+", 9),
    ("-", 9),
    ("*", 10),
    ("/", 10),
    ("%", 10),
];

const MAX_DEPTH: usize = 200;

/// A value, or `None` after a division by zero that may yet turn out not to matter.
type Value = Option<i64>;

pub fn evaluate(text: &str) -> Result<i64, String> {
    let mut reader = Reader { rest: text, depth: 0 };
    match reader.conditional() {
        Some(value) if reader.rest.trim().is_empty() => {
            value.ok_or("this condition divides by zero".into())
        }
        _ => Err(format!("cannot evaluate the condition `{}`", text.trim())),
    }
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl Reader<'_> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest.trim_start().strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn nested(&mut self, read: fn(&mut Self) -> Option<Value>) -> Option<Value> {
        self.depth += 1;
        let value = if self.depth > MAX_DEPTH { None } else { read(self) };
        self.depth -= 1;
        value
    }

    fn conditional(&mut self) -> Option<Value> {
        let test = self.binary(0)?;
        if !self.eat("?") {
            return Some(test);
        }
        let yes = self.nested(Self::conditional)?;
        self.eat(":").then_some(())?;
        let no = self.nested(Self::conditional)?;
        Some(test.and_then(|test| if test != 0 { yes } else { no }))
    }

    fn binary(&mut self, above: u8) -> Option<Value> {
        let mut left = self.nested(Self::operand)?;
        while let Some(&(operator, precedence)) =
            OPERATORS.iter().find(|(operator, _)| self.rest.trim_start().starts_with(operator))
            && precedence > above
        {
            self.eat(operator);
            let right = self.binary(precedence)?;
            left = left.and_then(|left| apply(operator, left, right));
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Value> {
        for (sign, apply) in [
            ("!", (|value| i64::from(value == 0)) as fn(i64) -> i64),
            ("-", i64::wrapping_neg),
            ("~", |value| !value),
            ("+", |value| value),
        ] {
            if self.eat(sign) {
                return Some(self.nested(Self::operand)?.map(apply));
            }
        }
        if self.eat("(") {
            let value = self.conditional()?;
            return self.eat(")").then_some(value);
        }
        let text = self.rest.trim_start();
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        let word;
        (word, self.rest) = text.split_at(end);
        if !word.chars().next()?.is_ascii_digit() {
            return Some(Some(0));
        }
        let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
        let number = match digits.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16),
            None => i64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }),
        };
        number.ok().map(Some)
    }
}

fn apply(operator: &str, left: i64, right: Value) -> Value {
    Some(match operator {
        "||" => i64::from(left != 0 || right? != 0),
        "&&" => i64::from(left != 0 && right? != 0),
        "|" => left | right?,
        "^" => left ^ right?,
        "&" => left & right?,
        "==" => i64::from(left == right?),
        "!=" => i64::from(left != right?),
        "<<" => left.wrapping_shl(right? as u32),
        ">>" => left.wrapping_shr(right? as u32),
        "<=" => i64::from(left <= right?),
        ">=" => i64::from(left >= right?),
        "<" => i64::from(left < right?),
        ">" => i64::from(left > right?),
        "+" => left.wrapping_add(right?),
        "-" => left.wrapping_sub(right?),
        "*" => left.wrapping_mul(right?),
        "/" => left.checked_div(right?)?,
        _ => left.checked_rem(right?)?,
    })
}

//! Evaluates a result in full and writes it down.

use super::heap::{Object, Value};
use super::machine::{Machine, Step, Stop};

/// How many constructors are written. The rest of a longer or endless value is `...`.
const MAX_CONSTRUCTORS: usize = 400;

/// The values, tokens aside.
pub fn values(machine: &mut Machine, values: &[Value]) -> Step<String> {
    let mut budget = MAX_CONSTRUCTORS;
    let shown = values.iter().filter(|&&value| value != Value::Void);
    let shown: Step<Vec<String>> =
        shown.map(|&value| render(machine, value, false, &mut budget)).collect();
    Ok(shown?.join(", "))
}

fn render(machine: &mut Machine, value: Value, nested: bool, budget: &mut usize) -> Step<String> {
    if *budget == 0 {
        return Ok("...".into());
    }
    let (name, fields) = match machine.run(value, vec![]) {
        Err(Stop::Raise(exception)) => ("%raise", vec![exception]),
        result => match result?[..] {
            [Value::Word(word)] => return Ok(word.to_string()),
            [Value::Float(number)] => return Ok(format!("{number:?}f")),
            [Value::Double(number)] => return Ok(format!("{number:?}")),
            [Value::Lifted(address)] => match &machine.heap.objects[address] {
                Object::Constructor(id, fields) => {
                    (machine.program.constructors[*id].name.name.as_str(), fields.clone())
                }
                _ => return Ok("<function>".into()),
            },
            [Value::Unlifted(_)] => return Ok("<array>".into()),
            _ => return Ok("void".into()),
        },
    };
    *budget -= 1;
    let mut text = name.to_string();
    for &field in &fields {
        text = format!("{text} {}", render(machine, field, true, budget)?);
    }
    Ok(if nested && !fields.is_empty() { format!("({text})") } else { text })
}

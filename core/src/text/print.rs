//! Writes Core as text.

use std::fmt::Write;

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lex::is_plain;
use crate::*;

/// The whole program: data types, definitions and rules.
pub fn print(program: &Program) -> String {
    let mut printer = Printer::new(program);
    program.data_types.keys().for_each(|data| printer.data_type(data));
    let mut mentioned = EntitySet::new();
    let rules = program.rules.iter().flat_map(|r| r.patterns.iter().chain([&r.replacement]));
    for expr in program.definitions().map(|(_, body)| &body.expr).chain(rules) {
        expr.for_each_global(|global| _ = mentioned.insert(global));
    }
    program.rules.iter().for_each(|rule| _ = mentioned.insert(rule.head));
    for (id, global) in &program.globals {
        if global.body.is_some() || mentioned.contains(id) {
            printer.global(id);
        }
    }
    program.rules.iter().for_each(|rule| printer.rule(rule));
    printer.out
}

/// Only those definitions that `wanted` picks.
pub fn print_definitions(program: &Program, wanted: impl Fn(GlobalId) -> bool) -> String {
    let mut printer = Printer::new(program);
    program.definitions().filter(|(id, _)| wanted(*id)).for_each(|(id, _)| printer.global(id));
    printer.out
}

/// Hands out distinct spellings: `x`, `x'2`, `x'3`.
#[derive(Default)]
struct Spellings {
    taken: FxHashSet<String>,
    counts: FxHashMap<String, u32>,
}

impl Spellings {
    fn fresh(&mut self, name: &str, outer: Option<&Spellings>) -> String {
        let count = self.counts.entry(name.into()).or_default();
        loop {
            *count += 1;
            let text = if *count == 1 { name.into() } else { format!("{name}'{count}") };
            let text = if is_plain(&text) { text } else { format!("`{text}`") };
            if !outer.is_some_and(|o| o.taken.contains(&text)) && self.taken.insert(text.clone()) {
                return text;
            }
        }
    }
}

/// Deeper nesting is not indented any further, so the text stays linear in size.
const DEEPEST_INDENTATION: usize = 60;

struct Printer<'a> {
    program: &'a Program,
    out: String,
    depth: usize,
    top_level: Spellings,
    data_names: SecondaryMap<DataId, String>,
    constructor_names: SecondaryMap<ConstructorId, String>,
    global_names: SecondaryMap<GlobalId, String>,
    variables: Option<&'a Variables>,
    locals: Spellings,
    local_names: FxHashMap<Var, String>,
    used: FxHashSet<Var>,
}

macro_rules! put {
    ($printer:expr, $($format:tt)*) => {{
        write!($printer.out, $($format)*).expect("a string takes any text")
    }};
}

impl<'a> Printer<'a> {
    fn new(program: &'a Program) -> Printer<'a> {
        let mut printer = Printer {
            program,
            out: String::new(),
            depth: 0,
            top_level: Spellings::default(),
            data_names: SecondaryMap::new(),
            constructor_names: SecondaryMap::new(),
            global_names: SecondaryMap::new(),
            variables: None,
            locals: Spellings::default(),
            local_names: FxHashMap::default(),
            used: FxHashSet::default(),
        };
        let mut types = Spellings::default();
        for (id, data) in &program.data_types {
            printer.data_names[id] = types.fresh(&data.name.to_string(), None);
        }
        for (id, constructor) in &program.constructors {
            let name = constructor.name.to_string();
            printer.constructor_names[id] = printer.top_level.fresh(&name, None);
        }
        let (live, dead): (Vec<_>, Vec<_>) =
            program.globals.iter().partition(|(_, global)| global.body.is_some());
        for (id, global) in live.into_iter().chain(dead) {
            printer.global_names[id] = printer.top_level.fresh(&global.name.to_string(), None);
        }
        printer
    }

    fn line(&mut self) {
        put!(self, "\n{:1$}", "", 2 * self.depth.min(DEEPEST_INDENTATION));
    }

    fn shape(&mut self, shape: Shape) {
        self.out += match (shape.data, shape.rep) {
            (Some(data), _) => &self.data_names[data],
            (_, Rep::Lifted) => "_",
            (_, Rep::Unlifted) => "ptr",
            (_, Rep::Word) => "word",
            (_, Rep::Float) => "float",
            (_, Rep::Double) => "double",
            (_, Rep::Void) => "void",
        };
    }

    fn data_type(&mut self, id: DataId) {
        let data = &self.program.data_types[id];
        let keyword = if data.dictionary { "dictionary" } else { "data" };
        put!(self, "{keyword} {}", self.data_names[id]);
        for (index, &id) in data.constructors.iter().enumerate() {
            put!(self, " {} {}", if index == 0 { '=' } else { '|' }, self.constructor_names[id]);
            let constructor = &self.program.constructors[id];
            for field in &constructor.fields {
                self.out += if field.strict { " !" } else { " " };
                self.shape(field.shape);
            }
            self.out += match constructor.boxing {
                Boxing::Heap => "",
                Boxing::Immediate => " [immediate]",
                Boxing::ImmediateIfSmall => " [small]",
            };
        }
        self.out += ";\n";
    }

    fn enter(&mut self, variables: &'a Variables, exprs: impl IntoIterator<Item = &'a Expr>) {
        self.variables = Some(variables);
        (self.locals, self.local_names, self.used) = Default::default();
        for expr in exprs {
            expr.walk(&mut |node| {
                if let Expr::Var(var) = node {
                    self.used.insert(*var);
                }
            });
        }
    }

    fn global(&mut self, id: GlobalId) {
        let global = &self.program.globals[id];
        self.out += &self.global_names[id];
        match global.attributes.kind {
            GlobalKind::Value => {}
            GlobalKind::Instance => self.out += " [instance]",
            GlobalKind::Selector(index) => put!(self, " [selector {index}]"),
        }
        self.inline(global.attributes.inline, " ");
        if let Some(count) = global.attributes.data_after {
            put!(self, " [data_after {count}]");
        }
        if let Some(body) = &global.body {
            self.enter(&body.variables, [&body.expr]);
            self.out += " =";
            self.nested(&body.expr);
        }
        self.out += ";\n";
    }

    fn rule(&mut self, rule: &'a Rule) {
        self.enter(&rule.variables, rule.patterns.iter().chain([&rule.replacement]));
        self.out += "rule ";
        self.literal(&Literal::Bytes(rule.name.as_str().as_bytes().into()));
        if rule.activation != Activation::Always {
            put!(self, " [{}]", phase(rule.activation).trim_start());
        }
        self.out += " forall";
        self.binders(&rule.parameters);
        put!(self, " -> {}", self.global_names[rule.head]);
        self.arguments(&rule.patterns);
        self.out += " =";
        self.nested(&rule.replacement);
        self.out += ";\n";
    }

    fn inline(&mut self, inline: Inline, space: &str) {
        match inline {
            Inline::Default => {}
            Inline::Always(when) => put!(self, "{space}[inline{}]", phase(when)),
            Inline::Restricted(Activation::Never) => put!(self, "{space}[noinline]"),
            Inline::Restricted(Activation::Always) => put!(self, "{space}[noinline 255]"),
            Inline::Restricted(when) => put!(self, "{space}[noinline{}]", phase(when)),
        }
    }

    fn table(&self) -> &'a Variables {
        self.variables.expect("a body has been entered")
    }

    fn var(&mut self, var: Var) {
        let name = self.table()[var].name.as_str();
        let fresh = || self.locals.fresh(name, Some(&self.top_level));
        self.out += self.local_names.entry(var).or_insert_with(fresh);
    }

    /// The shape is left out when it is the one that the parser will assume.
    fn binder(&mut self, var: Var, assumed: Shape) {
        self.var(var);
        let binder = &self.table()[var];
        if binder.shape != assumed {
            self.out += ":";
            self.shape(binder.shape);
        }
        self.inline(binder.inline, "");
        self.out += if binder.one_shot { "[once]" } else { "" };
        self.out += if binder.evaluated { "[evaluated]" } else { "" };
        self.out += if binder.by_value { "[value]" } else { "" };
    }

    fn binders(&mut self, vars: &[Var]) {
        for &var in vars {
            self.out += " ";
            self.binder(var, Shape::LIFTED);
        }
    }

    fn literal(&mut self, literal: &Literal) {
        match *literal {
            Literal::Word(value) => put!(self, "{value}"),
            Literal::Float(bits) => match f32::from_bits(bits) {
                value if value.is_finite() => put!(self, "{value:?}f"),
                _ => put!(self, "0f{bits:x}"),
            },
            Literal::Double(bits) => match f64::from_bits(bits) {
                value if value.is_finite() => put!(self, "{value:?}"),
                _ => put!(self, "0d{bits:x}"),
            },
            Literal::Bytes(ref bytes) => {
                self.out += "\"";
                for &byte in bytes.iter() {
                    match byte {
                        b' '..=b'~' if byte != b'"' && byte != b'\\' => self.out.push(byte.into()),
                        _ => put!(self, "\\{byte:02x}"),
                    }
                }
                self.out += "\"";
            }
            Literal::Filler => self.out += "filler",
            Literal::Null => self.out += "null",
            Literal::Void => self.out += "void",
        }
    }

    fn arguments(&mut self, arguments: &[Expr]) {
        for argument in arguments {
            self.out += " ";
            self.operand(argument);
        }
    }

    fn operand(&mut self, expr: &Expr) {
        if expr.is_atom() || matches!(expr, Expr::Values(_)) {
            return self.expr(expr);
        }
        self.out += "(";
        if is_block(expr) {
            self.indented(expr);
        } else {
            self.expr(expr);
        }
        self.out += ")";
    }

    fn indented(&mut self, expr: &Expr) {
        self.depth += 1;
        self.line();
        self.expr(expr);
        self.depth -= 1;
    }

    /// What follows `=` or `->`.
    fn nested(&mut self, expr: &Expr) {
        if is_block(expr) {
            return self.indented(expr);
        }
        self.out += " ";
        self.expr(expr);
    }

    /// What follows `in`, or the arrow of a lone alternative.
    fn following(&mut self, mark: &str, expr: &Expr) {
        self.out += mark;
        self.line();
        self.expr(expr);
    }

    fn braces<T>(&mut self, items: &[T], mut item: impl FnMut(&mut Self, &T)) {
        self.out += "{";
        self.depth += 1;
        for (index, each) in items.iter().enumerate() {
            self.out += if index > 0 { ";" } else { "" };
            self.line();
            item(self, each);
        }
        self.depth -= 1;
        if !items.is_empty() {
            self.line();
        }
        self.out += "}";
    }

    fn values<T>(&mut self, items: &[T], mut item: impl FnMut(&mut Self, &T)) {
        self.out += "(#";
        for (index, each) in items.iter().enumerate() {
            self.out += if index > 0 { ", " } else { " " };
            item(self, each);
        }
        self.out += " #)";
    }

    fn binding(&mut self, var: Var, value: &Expr) {
        self.binder(var, Shape::LIFTED);
        self.out += " =";
        self.nested(value);
    }

    fn join_point(&mut self, point: &JoinPoint) {
        self.binder(point.label, Shape::LIFTED);
        self.binders(&point.parameters);
        self.out += " ->";
        self.nested(&point.body);
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Var(var) => self.var(*var),
            Expr::Global(global) => self.out += &self.global_names[*global],
            Expr::Literal(literal) => self.literal(literal),
            Expr::Unreachable => self.out += "unreachable",
            Expr::Construct(constructor, fields, _) => {
                self.out += &self.constructor_names[*constructor];
                self.arguments(fields);
            }
            Expr::Primitive(primitive, arguments, _) => {
                put!(self, "%{}", primitive.row().name);
                self.arguments(arguments);
            }
            Expr::Foreign(call, arguments, _) => {
                self.foreign(call);
                self.arguments(arguments);
            }
            Expr::Apply(function, arguments, _) => {
                self.operand(function);
                self.arguments(arguments);
            }
            Expr::Jump(label, arguments) => {
                self.out += "jump ";
                self.var(*label);
                self.arguments(arguments);
            }
            Expr::Values(values) => self.values(values, Self::expr),
            Expr::Refined(body) => {
                self.out += "refined";
                self.nested(body);
            }
            Expr::Lambda(parameters, body) => {
                self.out += "\\";
                for &parameter in parameters {
                    self.binder(parameter, Shape::LIFTED);
                    self.out += " ";
                }
                self.out += "->";
                self.nested(body);
            }
            Expr::Let(var, value, body) => {
                self.out += "let ";
                self.binding(*var, value);
                self.following(" in", body);
            }
            Expr::LetRec(bindings, body) => {
                self.out += "letrec ";
                self.braces(bindings, |this, (var, value)| this.binding(*var, value));
                self.following(" in", body);
            }
            Expr::Join(point, body) => {
                self.out += "join ";
                self.join_point(point);
                self.following(" in", body);
            }
            Expr::JoinRec(points, body) => {
                self.out += "joinrec ";
                self.braces(points, Self::join_point);
                self.following(" in", body);
            }
            Expr::Case(case) => self.case(case),
        }
    }

    fn foreign(&mut self, call: &ForeignCall) {
        self.out += if call.effectful { "foreign io " } else { "foreign " };
        match call.target {
            ForeignTarget::Function(name) => put!(self, "\"{name}\" ("),
            ForeignTarget::Address(name) => put!(self, "\"&{name}\" ("),
            ForeignTarget::Dynamic => self.out += "\"\" (",
        }
        call.parameters.iter().for_each(|&parameter| put!(self, "{} ", c_type(parameter)));
        self.out += "->";
        call.result.iter().for_each(|&result| put!(self, " {}", c_type(result)));
        self.out += ")";
    }

    fn case(&mut self, case: &Case) {
        self.out += "case ";
        if is_block(&case.scrutinee) {
            self.operand(&case.scrutinee);
        } else {
            self.expr(&case.scrutinee);
        }
        let first = case.alternatives.first().map(|alternative| &alternative.pattern);
        let assumed = super::parse::assumed_shape(&case.scrutinee, first, self.table());
        if self.used.contains(&case.binder) || self.table()[case.binder].shape.rep != assumed.rep {
            self.out += " as ";
            let assumed = super::parse::assumed_shape(&case.scrutinee, None, self.table());
            self.binder(case.binder, assumed);
        }
        self.out += " of ";
        match &case.alternatives[..] {
            [only] => {
                self.pattern(&only.pattern);
                self.following(" ->", &only.body);
            }
            alternatives => self.braces(alternatives, |this, alternative| {
                this.pattern(&alternative.pattern);
                this.out += " ->";
                this.nested(&alternative.body);
            }),
        }
    }

    fn pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Default => self.out += "_",
            Pattern::Word(value) => put!(self, "{value}"),
            Pattern::Values(vars) => {
                self.values(vars, |this, var| this.binder(*var, Shape::LIFTED))
            }
            Pattern::Constructor(constructor, vars) => {
                self.out += &self.constructor_names[*constructor];
                let fields = &self.program.constructors[*constructor].fields;
                for (index, var) in vars.iter().enumerate() {
                    self.out += " ";
                    let assumed = fields.get(index).map_or(Shape::LIFTED, |field| field.shape);
                    match var {
                        Some(var) => self.binder(*var, assumed),
                        None => self.out += "_",
                    }
                }
            }
        }
    }
}

/// Whether the expression starts on a line of its own.
fn is_block(expr: &Expr) -> bool {
    use Expr::*;
    matches!(expr, Let(..) | LetRec(..) | Join(..) | JoinRec(..) | Case(..))
}

fn phase(activation: Activation) -> String {
    match activation {
        Activation::Always => String::new(),
        Activation::From(phase) => format!(" {phase}"),
        Activation::Before(phase) => format!(" ~{phase}"),
        Activation::Never => " ~".into(),
    }
}

fn c_type(c_type: CType) -> String {
    match c_type {
        CType::Integer { bits, signed } => format!("{}{bits}", if signed { 'i' } else { 'u' }),
        CType::Float => "float".into(),
        CType::Double => "double".into(),
        CType::Bytes => "bytes".into(),
    }
}

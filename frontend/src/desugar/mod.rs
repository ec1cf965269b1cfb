//! Turns a checked module into Core: types become shapes, and patterns become simple cases.
//!
//! ```text
//!     f (Just 0) = a
//!     f _        = b
//!  => f = \m -> join next -> b in
//!              case m of { Just n -> case n of I# w -> case w of { 0 -> a; _ -> jump next };
//!                          _ -> jump next }
//! ```
//!
//! No right-hand side is ever copied, so the Core is as big as the source.

mod binding;
mod data;
mod expr;
mod foreign;
mod literal;
mod matching;
mod record;
mod reinterpret;

use cranelift_entity::EntityRef;
use lazuli_core::{
    Attributes, Binder, Body, Expr, Global, GlobalId, GlobalKind, GlobalName, Inline, Pattern,
    Program, Rule, Shape, Site, Span, Symbol, Var, Variables, symbol,
};
use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::environment::Environment;
use crate::typed;

/// The module's Core, in which other modules' globals have no body, and what there is to say about
/// it. `file` is what run-time errors call the source.
pub fn desugar(
    file: &str,
    module: &typed::Module,
    environment: &Environment,
) -> (Program, Vec<Diagnostic>) {
    let mut desugarer = Desugarer {
        file: Symbol::new(file),
        module,
        environment,
        program: Program::default(),
        diagnostics: vec![],
        data: data::Tables::default(),
        globals: FxHashMap::default(),
        sites: FxHashMap::default(),
        variables: Variables::new(),
        places: vec![vec![]; module.variables.len()],
        jumped: vec![],
    };
    desugarer.declare_data_types();
    desugarer.define_selectors();
    module.foreign_imports.iter().for_each(|import| desugarer.foreign_import(import));
    for definition in &module.definitions {
        lazuli_core::activity::work_on(definition.name);
        let kind = match definition.role {
            typed::Role::Instance => GlobalKind::Instance,
            _ => GlobalKind::Value,
        };
        let value = desugarer.expr(&definition.value);
        desugarer.define(definition.name, definition.span, kind, definition.inline, value);
        let (id, count) =
            (desugarer.global_id(definition.name), desugarer.data_after(&definition.value));
        desugarer.program.globals[id].attributes.data_after = count;
    }
    module.rules.iter().for_each(|rule| desugarer.rule(rule));
    (desugarer.program, desugarer.diagnostics)
}

struct Desugarer<'a> {
    file: Symbol,
    module: &'a typed::Module,
    environment: &'a Environment,
    program: Program,
    diagnostics: Vec<Diagnostic>,
    data: data::Tables,
    globals: FxHashMap<GlobalName, GlobalId>,
    sites: FxHashMap<Span, Site>,
    /// The variables of the definition at hand.
    variables: Variables,
    /// What each source variable stands for. Matching a variable pattern only writes here.
    places: Vec<Place>,
    /// For each label of the definition at hand, whether anything jumps to it.
    jumped: Vec<bool>,
}

/// The Core variables that hold one source value: several only for an unboxed tuple.
type Place = Vec<Var>;

/// Something to do before an expression that is yet to be built.
enum Step {
    Let(Var, Expr),
    LetRec(Vec<(Var, Expr)>),
    /// A case with one alternative: the scrutinee, the binder and the pattern.
    Case(Expr, Var, Pattern),
}

impl Desugarer<'_> {
    fn site(&mut self, span: Span) -> Site {
        if span == Span::default() {
            return Site::UNKNOWN;
        }
        *self.sites.entry(span).or_insert_with(|| self.program.sites.source(self.file, span))
    }

    fn global_id(&mut self, name: GlobalName) -> GlobalId {
        let declare = || Global { name, attributes: Attributes::default(), body: None };
        *self.globals.entry(name).or_insert_with(|| self.program.globals.push(declare()))
    }

    fn call(&mut self, function: GlobalName, arguments: Vec<Expr>, site: Site) -> Expr {
        Expr::apply(Expr::Global(self.global_id(function)), arguments, site)
    }

    fn fresh(&mut self, name: Symbol, shape: Shape, site: Site) -> Var {
        self.variables.push(Binder::new(name, shape, site))
    }

    /// New Core variables for a source variable.
    fn bind(&mut self, var: typed::Var) -> Place {
        let variable = &self.module.variables[var.0 as usize];
        let place = self.place(variable.name, &variable.ty, variable.span);
        self.variables[place[0]].inline = variable.inline;
        self.places[var.0 as usize].clone_from(&place);
        place
    }

    fn finish(&mut self) -> Variables {
        self.jumped.clear();
        std::mem::take(&mut self.variables)
    }

    fn define(
        &mut self,
        name: GlobalName,
        span: Span,
        kind: GlobalKind,
        inline: Inline,
        expr: Expr,
    ) {
        let attributes =
            Attributes { kind, inline, site: self.site(span), ..Attributes::default() };
        let body = Some(Body { variables: self.finish(), expr });
        let id = self.global_id(name);
        self.program.globals[id] = Global { name, attributes, body };
    }

    /// See [`Attributes::data_after`].
    fn data_after(&mut self, mut value: &typed::Expr) -> Option<u8> {
        let mut count = 0;
        while let typed::ExprKind::Lambda(parameters, body) = &value.kind {
            (count, value) = (count + parameters.len(), body);
        }
        let mut result = &value.ty;
        while let Some((_, rest)) = result.as_function() {
            (count, result) = (count + 1, rest);
        }
        let shape = self.shape(result);
        let is_data = shape.data.is_some() && !self.program.is_dictionary(shape);
        u8::try_from(count).ok().filter(|_| is_data)
    }

    fn wrap(&self, steps: Vec<Step>, body: Expr) -> Expr {
        steps.into_iter().rfold(body, |body, step| match step {
            Step::Let(var, value) => Expr::let_in(var, value, body),
            Step::LetRec(bindings) => Expr::LetRec(bindings, Box::new(body)),
            Step::Case(scrutinee, binder, pattern) => {
                Expr::unpack(scrutinee, binder, pattern, body, self.variables[binder].site)
            }
        })
    }

    fn label(&mut self, site: Site) -> Var {
        let label = self.fresh(symbol!("next"), Shape::LIFTED, site);
        self.jumped.resize(label.index() + 1, false);
        label
    }

    fn jump(&mut self, label: Var) -> Expr {
        self.jumped[label.index()] = true;
        Expr::Jump(label, vec![])
    }

    fn rule(&mut self, rule: &typed::Rule) {
        let parameters = rule.parameters.iter().flat_map(|&var| self.bind(var)).collect();
        let (left, replacement) = (self.expr(&rule.left), self.expr(&rule.right));
        let variables = self.finish();
        let (function, patterns) = match left {
            Expr::Apply(function, patterns, _) => (*function, patterns),
            function => (function, vec![]),
        };
        let reason = match function {
            _ if rule.depends_on_types => "it would match more than its types allow",
            Expr::Global(head) => {
                let (name, activation) = (rule.name, rule.activation);
                let rule =
                    Rule { name, activation, variables, parameters, head, patterns, replacement };
                return self.program.rules.push(rule);
            }
            _ => "its left side is not a call of a top-level function",
        };
        let message = format!("the rule \"{}\" is ignored, because {reason}", rule.name);
        self.diagnostics.push(Diagnostic::warning(rule.span, message));
    }
}

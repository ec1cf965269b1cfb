//! For each expression of a program: where the user wrote it, and what becomes of its value.

use lazuli_backend::survey::Node;
use lazuli_core::{
    Binder, Body, ConstructorId, Expr, GlobalId, JoinPoint, Pattern, Primitive, Program, Site, Var,
};
use lazuli_optimizer::optimistic;
use rustc_hash::FxHashMap;

use super::source::{Chains, Frames, Place, UserCode};

pub struct Context<'p> {
    pub global: GlobalId,
    pub expr: &'p Expr,
    /// Whether the user wrote it, as opposed to a library that has been inlined.
    pub is_written: bool,
    /// Whether it is delayed only if it turns out at run time that it cannot be computed at once.
    pub is_fallback: bool,
    pub frames: Frames,
    pub holder: Holder<'p>,
    pub holder_frames: Frames,
    /// If it was written as a field of a constructor that is now unboxed: the frames of that field,
    /// and which it is.
    pub former_field: Option<(Frames, Holder<'p>)>,
}

/// What takes the value of an expression.
#[derive(Clone, Copy)]
pub enum Holder<'p> {
    /// Whoever called the function, or forced the thunk.
    Result,
    /// The same, as part of an unboxed tuple.
    Component,
    /// A `case` that looks into it, or a call of it.
    Consumer,
    Binding(Var),
    Field(ConstructorId, usize),
    /// A call of this function, at this index.
    Argument(&'p Expr, usize),
    Jump(Var, usize),
    Operand(Primitive),
}

/// Where a variable gets its value.
#[derive(Clone, Copy)]
pub enum Source<'p> {
    Parameter,
    /// A `let`, or a `case` on this.
    Value(&'p Expr),
    /// A field of what this evaluates to.
    Field(ConstructorId, &'p Expr),
    /// A join point with these parameters.
    Label(&'p [Var]),
}

impl Context<'_> {
    /// The frames of a thunk or closure for this expression. It is made by the code that holds it, so
    /// in `Just (f x)` with `f` inlined its place is the call `f x`, and not a line of `f`.
    pub fn frames_when_delayed(&self) -> &[Place] {
        if let Some((frames, _)) = &self.former_field {
            return frames;
        }
        let pairs = self.frames.iter().rev().zip(self.holder_frames.iter().rev());
        let shared = pairs.take_while(|(own, held)| own == held).count();
        match self.frames.len() - shared {
            0 => &self.holder_frames,
            inner => &self.frames[inner - 1..],
        }
    }
}

pub struct Contexts<'p> {
    program: &'p Program,
    nodes: FxHashMap<Node, Context<'p>>,
    sources: FxHashMap<(GlobalId, Var), Source<'p>>,
    /// The first place that keeps each variable's value or hands it on.
    keepers: FxHashMap<(GlobalId, Var), Holder<'p>>,
    definitions: FxHashMap<GlobalId, Frames>,
}

impl<'p> Contexts<'p> {
    pub fn new(program: &'p Program, user: &'p UserCode) -> Contexts<'p> {
        let (nodes, sources, keepers, definitions) = Default::default();
        let mut contexts = Contexts { program, nodes, sources, keepers, definitions };
        let mut chains = Chains::new(&program.sites, user);
        for (global, body) in program.definitions() {
            let frames = chains.frames(program.globals[global].attributes.site);
            contexts.definitions.insert(global, frames.clone());
            let is_own = !frames.is_empty();
            let mut walk = Walk {
                contexts: &mut contexts,
                chains: &mut chains,
                global,
                body,
                is_own,
                user,
                uses: FxHashMap::default(),
            };
            walk.visit(&body.expr, &frames, Holder::Result, &frames);
        }
        contexts
    }

    pub fn get(&self, node: Node) -> Option<&Context<'p>> {
        self.nodes.get(&node)
    }

    pub fn all(&self) -> impl Iterator<Item = &Context<'p>> {
        self.nodes.values()
    }

    /// The frames of the definition that a global is, or is a copy or a part of.
    pub fn definition(&self, global: GlobalId) -> &[Place] {
        self.definitions.get(&global).map_or(&[], |frames| frames)
    }

    pub fn binder(&self, global: GlobalId, var: Var) -> &'p Binder {
        &self.program.globals[global].body.as_ref().expect("it has variables")[var]
    }

    pub fn source(&self, global: GlobalId, var: Var) -> Option<Source<'p>> {
        self.sources.get(&(global, var)).copied()
    }

    /// As `context.holder`, but it follows a binding to where the variable goes.
    pub fn keeper(&self, context: &Context<'p>) -> Holder<'p> {
        match context.former_field.as_ref().map_or(context.holder, |(_, field)| *field) {
            Holder::Binding(var) => {
                *self.keepers.get(&(context.global, var)).unwrap_or(&context.holder)
            }
            holder => holder,
        }
    }

    /// The parameters of a known function or join point that is mentioned in `global`.
    pub fn parameters(&self, global: GlobalId, function: &Expr) -> Vec<&'p Binder> {
        let (global, parameters) = match function {
            Expr::Global(id) => match &self.program.globals[*id].body {
                Some(body) => (*id, body.expr.split_lambda().0),
                None => return vec![],
            },
            Expr::Var(var) => match self.source(global, *var) {
                Some(Source::Value(value)) => (global, value.split_lambda().0),
                Some(Source::Label(parameters)) => (global, parameters),
                _ => return vec![],
            },
            _ => return vec![],
        };
        parameters.iter().map(|&var| self.binder(global, var)).collect()
    }
}

struct Walk<'a, 'p> {
    contexts: &'a mut Contexts<'p>,
    chains: &'a mut Chains<'p>,
    global: GlobalId,
    body: &'p Body,
    /// Whether the definition is the user's, and so is everything that has been put into it.
    is_own: bool,
    user: &'p UserCode,
    /// What holds each variable that has been used.
    uses: FxHashMap<Var, (Holder<'p>, Frames)>,
}

impl<'p> Walk<'_, 'p> {
    fn site(&self, expr: &Expr) -> Site {
        match expr {
            Expr::Construct(.., site)
            | Expr::Primitive(.., site)
            | Expr::Foreign(.., site)
            | Expr::Apply(.., site) => *site,
            Expr::Case(case) => case.site,
            Expr::Lambda(parameters, _) => self.body[parameters[0]].site,
            Expr::Let(var, ..) => self.body[*var].site,
            Expr::LetRec(bindings, _) => self.body[bindings[0].0].site,
            Expr::Join(point, _) => self.body[point.label].site,
            Expr::JoinRec(points, _) => self.body[points[0].label].site,
            _ => Site::UNKNOWN,
        }
    }

    /// What the optimiser made up belongs to the code around it.
    fn frames(&mut self, site: Site, around: &Frames) -> Frames {
        let frames = self.chains.frames(site);
        let inherits = frames.is_empty() && (self.is_own || site == Site::UNKNOWN);
        if inherits { around.clone() } else { frames }
    }

    fn define(&mut self, var: Var, source: Source<'p>) {
        self.contexts.sources.insert((self.global, var), source);
    }

    fn binding(&mut self, var: Var, value: &'p Expr, around: &Frames) {
        self.define(var, Source::Value(value));
        let frames = self.frames(self.body[var].site, around);
        self.visit(value, &frames, Holder::Binding(var), &frames);
    }

    fn arguments(
        &mut self,
        all: &'p [Expr],
        frames: &Frames,
        holder: impl Fn(usize) -> Holder<'p>,
    ) {
        for (index, argument) in all.iter().enumerate() {
            self.visit(argument, frames, holder(index), frames);
        }
    }

    fn join_points(&mut self, points: &'p [JoinPoint]) {
        for point in points {
            self.define(point.label, Source::Label(&point.parameters));
            point.parameters.iter().for_each(|&var| self.define(var, Source::Parameter));
        }
    }

    /// Code that is written in a lazy field, and is handed on by code that is not, has lost its constructor.
    fn former_field(
        &self,
        frames: &Frames,
        holder: Holder,
        held: &Frames,
    ) -> Option<(Frames, Holder<'p>)> {
        matches!(
            holder,
            Holder::Jump(..) | Holder::Argument(..) | Holder::Component | Holder::Binding(_)
        )
        .then_some(())?;
        let (frame, (field, id, index)) = (frames.iter().enumerate())
            .find_map(|(frame, &place)| Some((frame, self.user.field_around(place)?)))?;
        let frames = || [field].iter().chain(&frames[frame + 1..]).copied().collect();
        held.iter()
            .all(|&place| !field.contains(place))
            .then(|| (frames(), Holder::Field(id, index)))
    }

    fn visit(&mut self, expr: &'p Expr, around: &Frames, holder: Holder<'p>, held: &Frames) {
        let frames = &self.frames(self.site(expr), around);
        match expr {
            Expr::Var(var) => {
                self.uses.insert(*var, (holder, held.clone()));
                if !matches!(holder, Holder::Result | Holder::Consumer | Holder::Binding(_)) {
                    self.contexts.keepers.entry((self.global, *var)).or_insert(holder);
                }
            }
            Expr::Construct(id, fields, _) => {
                self.arguments(fields, frames, |index| Holder::Field(*id, index));
            }
            Expr::Primitive(primitive, operands, _) => {
                self.arguments(operands, frames, |_| Holder::Operand(*primitive));
            }
            Expr::Apply(function, arguments, _) => {
                self.visit(function, frames, Holder::Consumer, frames);
                self.arguments(arguments, frames, |index| Holder::Argument(function, index));
            }
            Expr::Jump(label, arguments) => {
                let target = self.frames(self.body[*label].site, frames);
                for (index, argument) in arguments.iter().enumerate() {
                    self.visit(argument, frames, Holder::Jump(*label, index), &target);
                }
            }
            Expr::Values(components) if !matches!(holder, Holder::Result | Holder::Consumer) => {
                components.iter().for_each(|each| self.visit(each, held, holder, held));
            }
            Expr::Values(components) => self.arguments(components, frames, |_| Holder::Component),
            Expr::Lambda(parameters, body) => {
                parameters.iter().for_each(|&var| self.define(var, Source::Parameter));
                self.visit(body, frames, Holder::Result, frames);
            }
            Expr::Let(var, value, body) => {
                self.binding(*var, value, around);
                self.visit(body, around, holder, held);
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(var, value)| self.binding(*var, value, around));
                self.visit(body, around, holder, held);
            }
            // The attempt stands for the operand that it was taken out of.
            Expr::Case(case)
                if let Some((var, thunk)) = optimistic::as_attempt(case, &self.body.variables) =>
            {
                self.visit(&case.alternatives[0].body, around, holder, held);
                let (taker, place) =
                    self.uses.remove(&var).unwrap_or((Holder::Consumer, frames.clone()));
                self.visit(&case.scrutinee, &place, taker, &place);
                self.contexts.nodes.entry(Node::of(thunk)).and_modify(|it| it.is_fallback = true);
            }
            Expr::Case(case) => {
                self.define(case.binder, Source::Value(&case.scrutinee));
                let taker = match case.alternatives.first().map(|first| &first.pattern) {
                    Some(Pattern::Default) => Holder::Binding(case.binder),
                    _ => Holder::Consumer,
                };
                self.visit(&case.scrutinee, frames, taker, frames);
                for alternative in &case.alternatives {
                    let source = match alternative.pattern {
                        Pattern::Constructor(id, _) => Source::Field(id, &case.scrutinee),
                        _ => Source::Value(&case.scrutinee),
                    };
                    alternative.pattern.variables().for_each(|var| self.define(var, source));
                    self.visit(&alternative.body, frames, holder, held);
                }
            }
            _ => {
                match expr {
                    Expr::Join(point, _) => self.join_points(std::slice::from_ref(point)),
                    Expr::JoinRec(points, _) => self.join_points(points),
                    _ => {}
                }
                expr.for_each_child(|child| self.visit(child, frames, holder, held));
            }
        }
        let (global, frames, holder_frames) = (self.global, frames.clone(), held.clone());
        let is_written = self.user.written(&self.contexts.program.sites, self.site(expr)).is_some();
        let former_field = self.former_field(&frames, holder, held);
        let context = Context {
            global,
            expr,
            is_written,
            is_fallback: false,
            frames,
            holder,
            holder_frames,
            former_field,
        };
        self.contexts.nodes.insert(Node::of(expr), context);
    }
}

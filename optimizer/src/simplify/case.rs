//! Case expressions: choosing an alternative at compile time, learning from the choice, and tidying.

use lazuli_core::*;
use rustc_hash::FxHashSet;

use super::binding::Binding;
use super::continuation::{Argument, Continuation};
use super::knowledge::{Fact, Local, Substitution};
use super::{Simplifier, Step};

/// What decides between the alternatives of a case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tag {
    Constructor(ConstructorId),
    Word(i64),
    /// A value that only a default matches.
    Other,
}

fn tag_of(pattern: &Pattern) -> Tag {
    match pattern {
        Pattern::Constructor(constructor, _) => Tag::Constructor(*constructor),
        Pattern::Word(word) => Tag::Word(*word),
        Pattern::Values(_) | Pattern::Default => Tag::Other,
    }
}

pub fn matching(alternatives: &[Alternative], tag: Tag) -> Option<usize> {
    let fits = |pattern: &Pattern| match pattern {
        Pattern::Default => true,
        Pattern::Values(_) => false,
        _ => tag_of(pattern) == tag,
    };
    alternatives.iter().position(|alternative| fits(&alternative.pattern))
}

fn choose(case: &mut Case, tag: Tag) -> Option<Alternative> {
    Some(case.alternatives.swap_remove(matching(&case.alternatives, tag)?))
}

impl Simplifier<'_, '_> {
    fn substitute(&mut self, var: Var, atom: Expr) {
        self.locals[var] = Local { substitution: Substitution::Atom(atom), ..Local::default() };
    }

    pub(super) fn construct(
        &mut self,
        constructor: ConstructorId,
        fields: Vec<Argument>,
        site: Site,
        k: &mut Continuation,
    ) -> Step {
        let tag = Tag::Constructor(constructor);
        let Some(mut case) = self.take_case(k, Some(tag)) else {
            let fields = self.output_all(fields);
            return match self.existing(constructor, &fields) {
                Some(whole) => Step::Simplify(Expr::Var(whole)),
                None => Step::Rebuild(Expr::Construct(constructor, fields, site)),
            };
        };
        let Some(Alternative { pattern, body }) = choose(&mut case, tag) else {
            return Step::Finish(Expr::Unreachable);
        };
        let vars = if let Pattern::Constructor(_, vars) = pattern { vars } else { vec![] };
        if self.occurrences.of[case.binder].count == 0 {
            for (var, field) in vars.into_iter().zip(fields) {
                var.into_iter().zip([field]).for_each(|(var, field)| self.bind(var, field));
            }
            return Step::Simplify(body);
        }
        let mut fields = self.output_all(fields);
        for (var, field) in vars.into_iter().zip(&mut fields) {
            if let Some(var) = var {
                *field = self.name(std::mem::take(field), site);
                self.substitute(var, field.clone());
            }
        }
        self.bind(case.binder, Argument::Output(Expr::Construct(constructor, fields, site)));
        Step::Simplify(body)
    }

    /// A variable in scope that holds just this value. Using it would keep a box from being
    /// unpacked, so that waits for the last round.
    fn existing(&self, constructor: ConstructorId, fields: &[Expr]) -> Option<Var> {
        let (Some(Expr::Var(first)), true) = (fields.first(), self.globals.mode.last) else {
            return None;
        };
        let whole = self.locals[*first].whole?;
        let Fact::Matched(matched, vars) = self.locals[whole].fact else { return None };
        let same =
            |(var, field): (&Option<Var>, &Expr)| var.is_some_and(|v| *field == Expr::Var(v));
        (matched == constructor && self.matches[vars].iter().zip(fields).all(same)).then_some(whole)
    }

    pub(super) fn values(&mut self, values: Vec<Expr>, k: &mut Continuation) -> Step {
        let Some(mut case) = self.take_case(k, None) else {
            return Step::Rebuild(Expr::Values(self.lazy_all(values)));
        };
        match case.alternatives.pop() {
            Some(Alternative { pattern: Pattern::Values(vars), body })
                if vars.len() == values.len() =>
            {
                vars.into_iter()
                    .zip(values)
                    .for_each(|(v, value)| self.bind(v, Argument::Input(value)));
                Step::Simplify(body)
            }
            _ => Step::Finish(Expr::Unreachable),
        }
    }

    /// A case on a function.
    pub(super) fn known_value(&mut self, value: Argument, mut case: Case) -> Step {
        let Some(chosen) = choose(&mut case, Tag::Other) else {
            return Step::Finish(Expr::Unreachable);
        };
        self.bind(case.binder, value);
        Step::Simplify(chosen.body)
    }

    /// A case on output that is not a new constructor or lambda.
    pub(super) fn select(
        &mut self,
        scrutinee: Expr,
        mut case: Box<Case>,
        k: &mut Continuation,
    ) -> Step {
        if let Some(tag) = self.tag(&scrutinee).filter(|_| scrutinee.is_atom()) {
            let Some(Alternative { pattern, body }) = choose(&mut case, tag) else {
                return Step::Finish(Expr::Unreachable);
            };
            if let Pattern::Constructor(_, vars) = pattern {
                for (index, var) in vars.into_iter().enumerate() {
                    if let Some(var) = var {
                        let field = self.operand(&scrutinee, index);
                        self.substitute(var, field);
                    }
                }
            }
            self.substitute(case.binder, scrutinee);
            return Step::Simplify(body);
        }
        if scrutinee == Expr::Literal(Literal::Filler) && !case.alternatives.is_empty() {
            let Alternative { pattern, body } = case.alternatives.swap_remove(0);
            for var in pattern.variables().chain([case.binder]) {
                let stand_in = Literal::stand_in(self.variables[var].shape.rep);
                self.substitute(var, Expr::Literal(stand_in.unwrap_or(Literal::Void)));
            }
            return Step::Simplify(body);
        }
        if self.is_partial_application(&scrutinee) {
            let function = self.eta_expand(scrutinee);
            return self.known_value(Argument::Output(function), *case);
        }
        if let Some(known) = self.known_operation(&scrutinee) {
            k.push(super::Frame::Select(case));
            return Step::Simplify(Expr::Var(known));
        }
        if let Some(result) = self.known_opposite(&scrutinee) {
            k.push(super::Frame::Select(case));
            return Step::Simplify(Expr::word(result));
        }
        let scrutinee = self.switch_on_operand(scrutinee, &mut case);
        self.complete_alternatives(&mut case);

        // The variable that holds the value, and another for the same value before evaluation.
        let evaluated = self.is_evaluated(&scrutinee);
        let (holder, before) = match scrutinee {
            Expr::Var(var) if evaluated => (var, None),
            Expr::Var(var) => (case.binder, Some(var)),
            _ => (case.binder, None),
        };
        if evaluated {
            self.substitute(case.binder, scrutinee.clone());
        } else {
            self.locals[case.binder] = Local { fact: Fact::Evaluated, ..Local::default() };
            self.infer_shape(&mut case, before);
        }
        case.scrutinee = scrutinee;
        if let [only] = &mut case.alternatives[..] {
            let (mut pattern, body) = (only.pattern.clone(), std::mem::take(&mut only.body));
            if evaluated && pattern == Pattern::Default {
                return Step::Simplify(body);
            }
            let operation = self.operation(&case.scrutinee);
            let fields = matches!(pattern, Pattern::Constructor(..)).then_some(self.matches.len());
            self.push(Binding::Case(case, fields));
            self.remember(operation, holder);
            self.enter(holder, before, &mut pattern);
            return Step::Simplify(body);
        }

        let returns: Vec<bool> =
            case.alternatives.iter().map(|a| !self.never_returns(&a.body)).collect();
        let shared = returns.iter().filter(|&&returns| returns).count() > 1;
        if shared {
            // The code that follows is outside the alternatives, and must not see the binder.
            self.share(k);
        }
        let scope = self.scope();
        self.remember(self.operation(&case.scrutinee), holder);
        let tested = case.alternatives.first().map(|first| tag_of(&first.pattern));
        let is_test = super::primitive::is_ordering(&case.scrutinee) && returns.len() == 2;
        for (alternative, returns) in case.alternatives.iter_mut().zip(returns) {
            if let (true, Some(Tag::Word(word @ 0..=1)), Pattern::Default) =
                (is_test, tested, &alternative.pattern)
            {
                self.learn(holder, Fact::Word(1 - word));
            }
            let k = match (returns, shared) {
                (false, _) => Continuation::new(),
                (true, true) => k.clone(),
                (true, false) => std::mem::take(k),
            };
            self.alternative(holder, before, alternative, k);
        }
        let result = self.finish_case(case);
        Step::Finish(self.close(scope, result))
    }

    /// Also makes a case that only evaluates a product match it, which later cases can then rely on.
    fn infer_shape(&mut self, case: &mut Case, scrutinised: Option<Var>) {
        let matched = match case.alternatives.first().map(|first| &first.pattern) {
            Some(Pattern::Constructor(id, _)) => Some(self.globals.program.constructors[*id].data),
            _ => scrutinised.and_then(|var| self.variables[var].shape.data),
        };
        let binder = &mut self.variables[case.binder];
        binder.shape.data = matched.or(binder.shape.data);
        let program = &*self.globals.program;
        if let [Alternative { pattern: pattern @ Pattern::Default, .. }] =
            &mut case.alternatives[..]
            && let Some(data) = binder.shape.data
            && let [only] = program.data_types[data].constructors[..]
        {
            *pattern =
                Pattern::Constructor(only, vec![None; program.constructors[only].fields.len()]);
        }
    }

    /// Whether it shows at a glance that this input needs no continuation.
    fn never_returns(&mut self, input: &Expr) -> bool {
        match input {
            Expr::Unreachable | Expr::Primitive(Primitive::Raise | Primitive::RaiseIo, ..) => true,
            Expr::Case(case) => case.alternatives.is_empty(),
            Expr::Global(global) => {
                if self.arity(input) == 0 {
                    self.globals.need(*global);
                }
                self.globals.entry(*global).diverges == Some(0)
            }
            Expr::Apply(function, arguments, _) => matches!(**function, Expr::Global(global)
                if self.globals.entry(global).diverges.is_some_and(|n| n <= arguments.len())),
            _ => false,
        }
    }

    /// Learns what matching `pattern` tells. Returns where its fields are kept.
    fn enter(&mut self, holder: Var, before: Option<Var>, pattern: &mut Pattern) -> Option<usize> {
        if let Some(var) = before {
            self.learn(var, Fact::Same(holder));
        }
        match pattern {
            Pattern::Constructor(constructor, vars) => {
                for (index, var) in vars.iter().enumerate() {
                    var.iter().for_each(|&v| self.declare_field(v, holder, *constructor, index));
                }
                self.learn(holder, Fact::Matched(*constructor, self.matches.len()));
                self.matches.push(std::mem::take(vars));
                return Some(self.matches.len() - 1);
            }
            Pattern::Word(word) => self.learn(holder, Fact::Word(*word)),
            Pattern::Values(vars) => vars.iter().for_each(|&var| self.declare(var)),
            Pattern::Default => {}
        }
        None
    }

    /// Turns an alternative from input into output.
    pub(super) fn alternative(
        &mut self,
        holder: Var,
        before: Option<Var>,
        alternative: &mut Alternative,
        k: Continuation,
    ) {
        let scope = self.scope();
        let fields = self.enter(holder, before, &mut alternative.pattern);
        let result = self.open(std::mem::take(&mut alternative.body), k);
        alternative.body = self.close(scope, result);
        if let (Pattern::Constructor(_, vars), Some(fields)) = (&mut alternative.pattern, fields) {
            *vars = std::mem::take(&mut self.matches[fields]);
        }
    }

    /// Names the constructor that a default stands for, if there is only one.
    pub(super) fn complete_alternatives(&self, case: &mut Case) {
        let [named @ .., last] = &mut case.alternatives[..] else { return };
        let (Some(Pattern::Constructor(first, _)), Pattern::Default) =
            (named.first().map(|first| &first.pattern), &last.pattern)
        else {
            return;
        };
        let program = &*self.globals.program;
        let siblings = program.siblings(*first);
        if siblings.len() == named.len() {
            case.alternatives.pop();
        } else if siblings.len() == named.len() + 1 {
            let seen: FxHashSet<Tag> = named.iter().map(|a| tag_of(&a.pattern)).collect();
            if let Some(&missing) = siblings.iter().find(|&&c| !seen.contains(&Tag::Constructor(c)))
            {
                let fields = vec![None; program.constructors[missing].fields.len()];
                last.pattern = Pattern::Constructor(missing, fields);
            }
        }
    }

    /// Makes `case x == 3 of { 1 -> a; _ -> b }` a case on `x`, which merges with its like.
    fn switch_on_operand(&mut self, scrutinee: Expr, case: &mut Case) -> Expr {
        let Expr::Primitive(test @ (Primitive::Equal | Primitive::NotEqual), operands, _) =
            &scrutinee
        else {
            return scrutinee;
        };
        let ([operand @ Expr::Var(_), Expr::Literal(Literal::Word(word))]
        | [Expr::Literal(Literal::Word(word)), operand @ Expr::Var(_)]) = &operands[..]
        else {
            return scrutinee;
        };
        let equal = Tag::Word(i64::from(*test == Primitive::Equal));
        let different = Tag::Word(i64::from(*test != Primitive::Equal));
        let choices =
            (matching(&case.alternatives, equal), matching(&case.alternatives, different));
        if case.alternatives.len() != 2 || self.occurrences.of[case.binder].count > 0 {
            return scrutinee;
        }
        match choices {
            (Some(0), Some(1)) => {}
            (Some(1), Some(0)) => case.alternatives.swap(0, 1),
            _ => return scrutinee,
        }
        case.alternatives[0].pattern = Pattern::Word(*word);
        case.alternatives[1].pattern = Pattern::Default;
        operand.clone()
    }

    /// Tidies a case whose parts are all output.
    pub(super) fn finish_case(&mut self, mut case: Box<Case>) -> Expr {
        let holder = match case.scrutinee {
            Expr::Var(var) if self.is_evaluated(&case.scrutinee) => var,
            _ => case.binder,
        };
        self.merge_nested(&mut case, holder);
        let alternatives = &mut case.alternatives;
        if alternatives.len() > 1 {
            let count = alternatives.len();
            if alternatives[count - 1].pattern == Pattern::Default
                && alternatives[count - 1].body != Expr::Unreachable
            {
                let fallback = alternatives.remove(count - 1);
                if super::continuation::is_tiny(&fallback.body) {
                    alternatives.retain(|alternative| alternative.body != fallback.body);
                }
                alternatives.push(fallback);
            } else {
                alternatives.retain(|alternative| alternative.body != Expr::Unreachable);
            }
            self.unfinished |= alternatives.len() == 1;
        }
        let returns_value = |Alternative { pattern, body }: &Alternative| match (pattern, body) {
            (Pattern::Values(vars), Expr::Values(values)) => {
                vars.len() == values.len()
                    && vars.iter().zip(values).all(|(v, e)| *e == Expr::Var(*v))
            }
            (Pattern::Values(_), _) => false,
            (Pattern::Constructor(matched, vars), Expr::Construct(built, fields, _)) => {
                let same = |(var, field): (&Option<Var>, &Expr)| {
                    var.map(Expr::Var).as_ref() == Some(field)
                };
                matched == built && vars.iter().zip(fields).all(same)
            }
            (Pattern::Word(word), Expr::Literal(Literal::Word(result))) => word == result,
            (_, body) => *body == Expr::Var(holder),
        };
        if !alternatives.is_empty() && alternatives.iter().all(returns_value) {
            return case.scrutinee;
        }
        Expr::Case(case)
    }

    /// Joins a case with one on the same value in its default alternative.
    fn merge_nested(&mut self, case: &mut Case, holder: Var) {
        let Some((Alternative { pattern: Pattern::Default, body: Expr::Case(inner) }, outer)) =
            case.alternatives.split_last_mut()
        else {
            return;
        };
        let program = &*self.globals.program;
        let data = |alternatives: &[Alternative]| match alternatives.first()?.pattern {
            Pattern::Constructor(constructor, _) => Some(program.constructors[constructor].data),
            _ => None,
        };
        let types = data(outer).zip(data(&inner.alternatives));
        if inner.scrutinee != Expr::Var(holder)
            || self.locals[inner.binder].mentioned
            || types.is_some_and(|(outer, inner)| outer != inner)
        {
            return;
        }
        let mut alternatives = std::mem::take(&mut inner.alternatives);
        case.alternatives.pop();
        if !case.alternatives.is_empty() {
            let seen: FxHashSet<Tag> =
                case.alternatives.iter().map(|a| tag_of(&a.pattern)).collect();
            alternatives.retain(|alternative| !seen.contains(&tag_of(&alternative.pattern)));
        }
        case.alternatives.append(&mut alternatives);
    }

    /// A lambda for a partial application, which is then sure to be built as a value.
    fn eta_expand(&mut self, partial: Expr) -> Expr {
        let Expr::Apply(function, given, site) = partial else { return partial };
        let binders: Vec<Binder> = match *function {
            Expr::Global(global) => {
                let body = self.globals.program.globals[global].body.iter();
                body.flat_map(|b| b.expr.split_lambda().0.iter().map(|&var| b[var])).collect()
            }
            _ => {
                self.value(&function).split_lambda().0.iter().map(|&v| self.variables[v]).collect()
            }
        };
        let mut arguments: Vec<Expr> =
            given.into_iter().map(|given| self.name(given, site)).collect();
        let missing = binders[arguments.len()..].iter();
        let parameters: Vec<Var> =
            missing.map(|b| self.fresh_named(b.name, b.shape, site)).collect();
        arguments.extend(parameters.iter().map(|&var| Expr::Var(var)));
        self.unfinished = true;
        Expr::Lambda(parameters, Box::new(Expr::Apply(function, arguments, site)))
    }
}

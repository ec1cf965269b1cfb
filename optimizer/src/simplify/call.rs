//! Uses of variables and globals, with their arguments: the order in which things are tried.
//!
//! For a global that is rules, method selection, specialisation on dictionaries, inlining, and last
//! specialisation on functions and constructors.

use lazuli_core::*;

use super::continuation::{Argument, Call, Continuation};
use super::globals::Progress;
use super::knowledge::Fact;
use super::{Simplifier, Step};
use crate::measure::size_within;

fn outputs(exprs: Vec<Expr>) -> Vec<Argument> {
    exprs.into_iter().map(Argument::Output).collect()
}

impl Simplifier<'_, '_> {
    /// A variable that has no substitution.
    pub(super) fn local(&mut self, var: Var, k: &mut Continuation) -> Step {
        match self.locals[var].fact {
            Fact::Same(value) => return Step::Simplify(Expr::Var(value)),
            Fact::Word(word) => return Step::Rebuild(Expr::word(word)),
            Fact::Matched(id, _) if self.globals.program.constructors[id].fields.is_empty() => {
                return Step::Rebuild(Expr::Construct(id, vec![], Site::UNKNOWN));
            }
            _ => {}
        }
        let function = Expr::Var(var);
        let (mut arguments, site) = k.take_arguments();
        if !arguments.is_empty() && self.locals[var].value.is_some() {
            if !self.locals[var].loop_breaker && self.is_partial_application(self.value(&function))
            {
                k.push_arguments(arguments, site);
                return self.complete_application(&function, k);
            }
            if self.arity(&function) > 0 {
                return self.call_local(var, arguments, site, k);
            }
        }
        self.mention(var);
        let arguments = self.output_all(std::mem::take(&mut arguments));
        Step::Rebuild(Expr::apply(function, arguments, site))
    }

    fn call_local(
        &mut self,
        var: Var,
        arguments: Vec<Argument>,
        site: Site,
        k: &mut Continuation,
    ) -> Step {
        if let Some(body) = self.inlined_local(var, &arguments, k) {
            k.push_arguments(arguments, site);
            return Step::Simplify(body);
        }
        let computed = arguments.iter().any(|a| matches!(a, Argument::Input(_)));
        let mut arguments = self.output_all(arguments);
        if computed {
            return self.call_local(var, outputs(arguments), site, k);
        }
        let function = self.specialise_local(var, &mut arguments, false).unwrap_or(var);
        self.mention(function);
        Step::Rebuild(Expr::apply(Expr::Var(function), arguments, site))
    }

    /// Goes on with the function and the arguments of the partial application that `atom` names.
    fn complete_application(&mut self, atom: &Expr, k: &mut Continuation) -> Step {
        let Expr::Apply(function, given, site) = self.value(atom) else {
            return Step::Rebuild(atom.clone());
        };
        let (function, count, site) = ((**function).clone(), given.len(), *site);
        let given = (0..count).map(|index| Argument::Input(self.operand(atom, index))).collect();
        k.push_arguments(given, site);
        Step::Simplify(function)
    }

    pub(super) fn global(&mut self, function: GlobalId, k: &mut Continuation) -> Step {
        let (arguments, site) = k.take_arguments();
        self.call_global(Call { function, arguments, site }, k)
    }

    pub(super) fn call_global(&mut self, mut call: Call, k: &mut Continuation) -> Step {
        let name = self.globals.program.globals[call.function].name;
        if (name.module, name.name) == (symbol!("GHC.Magic"), symbol!("oneShot"))
            && let Some(Expr::Lambda(parameters, _)) = call.arguments.first().map(Argument::expr)
        {
            self.variables[parameters[0]].one_shot = true;
            self.unfinished = true;
        }
        if self.globals.rules.is_head(call.function) {
            call = match self.apply_rules(call, k) {
                Ok(step) => return step,
                Err(call) => call,
            };
        }
        if let Some(method) = self.select_method(&mut call) {
            call.arguments.remove(0);
            k.push_arguments(call.arguments, call.site);
            return Step::Simplify(method);
        }
        if let Some(copy) = self.specialise_dictionaries(&mut call) {
            k.push_arguments(call.arguments, call.site);
            return Step::Simplify(Expr::Global(copy));
        }
        if let Some(body) = self.swallowed(&call) {
            k.push_arguments(call.arguments, call.site);
            return Step::Simplify(body);
        }
        let global = call.function;
        let function = Expr::Global(global);
        self.globals.need(global);
        if self.may_see_through(global) {
            let value = self.globals.expr(global);
            if value.is_atom() && *value != Expr::Unreachable {
                let atom = value.clone();
                k.push_arguments(call.arguments, call.site);
                return Step::Simplify(atom);
            }
            if !call.arguments.is_empty() && self.globals.renames(global).is_some() {
                k.push_arguments(call.arguments, call.site);
                return self.complete_application(&function, k);
            }
        }
        if self.globals.entry(global).diverges.is_some_and(|arity| arity <= call.arguments.len()) {
            if let Some(body) = self.inlined_global(&call, k) {
                k.push_arguments(call.arguments, call.site);
                return Step::Simplify(body);
            }
            let site = call.site;
            let bottom = Expr::apply(function, self.output_all(call.arguments), site);
            if k.is_empty() {
                return Step::Finish(bottom);
            }
            let binder = self.fresh_named(symbol!("never"), Shape::LIFTED, site);
            return Step::Finish(Expr::case(bottom, binder, vec![], site));
        }
        if call.arguments.is_empty() {
            return Step::Rebuild(function);
        }
        self.call_function(call, k)
    }

    /// Whether a definition that is a mere name or a partial application may replace its uses.
    fn may_see_through(&self, global: GlobalId) -> bool {
        let done = |global| self.globals.entry(global).progress == Progress::Done;
        // Names that only lead to each other would send the simplifier round for ever.
        let mut next = Some(global);
        for _ in 0..32 {
            next = next.and_then(|global| self.globals.renames(global));
        }
        done(global) && next.is_none() && self.globals.is_transparent(global)
    }

    fn call_function(&mut self, mut call: Call, k: &mut Continuation) -> Step {
        if let Some(body) = self.inlined_global(&call, k) {
            k.push_arguments(call.arguments, call.site);
            return Step::Simplify(body);
        }
        let computed = call.arguments.iter().any(|a| matches!(a, Argument::Input(_)));
        let mut arguments = self.output_all(call.arguments);
        if computed {
            call.arguments = outputs(arguments);
            return self.call_function(call, k);
        }
        if let Some(body) = self.localised(call.function, &arguments, call.site) {
            k.push_arguments(outputs(arguments), call.site);
            return Step::Simplify(body);
        }
        if let Some(copy) = self.specialise_global(call.function, &mut arguments, call.site) {
            self.globals.need(copy);
            if self.arity(&Expr::Global(copy)) == 0 {
                k.push_arguments(outputs(arguments), call.site);
                return Step::Simplify(Expr::Global(copy));
            }
            (call.function, call.arguments) = (copy, outputs(arguments));
            if let Some(body) = self.inlined_global(&call, k) {
                k.push_arguments(call.arguments, call.site);
                return Step::Simplify(body);
            }
            arguments = self.output_all(call.arguments);
        }
        Step::Rebuild(Expr::apply(Expr::Global(call.function), arguments, call.site))
    }

    /// The method or superclass, as input, if the call selects one from an instance that shows.
    fn select_method(&mut self, call: &mut Call) -> Option<Expr> {
        let GlobalKind::Selector(index) = self.globals.attributes(call.function).kind else {
            return None;
        };
        let argument = call.arguments.first_mut()?;
        *argument = Argument::Output(self.output(argument.take()));
        let (instance, context) = match argument.expr() {
            Expr::Global(instance) => (*instance, &[][..]),
            other => match self.value(other) {
                Expr::Apply(function, context, _) => match **function {
                    Expr::Global(instance) => (instance, &context[..]),
                    _ => return None,
                },
                _ => return None,
            },
        };
        let body = self.globals.program.globals[instance].body.as_ref()?;
        let (parameters, Expr::Construct(_, fields, _)) = body.expr.split_lambda() else {
            return None;
        };
        let field = fields.get(index as usize).filter(|_| parameters.len() == context.len())?;
        let is_method = match field {
            Expr::Apply(method, given, _) => method.is_atom() && given.iter().all(Expr::is_atom),
            _ => field.is_atom(),
        };
        if !is_method {
            let constant = parameters.is_empty() && self.globals.is_dictionary(instance);
            return constant.then(|| self.globals.operand(instance, index as usize));
        }
        if parameters.is_empty() {
            return Some(field.clone());
        }
        context.iter().try_for_each(|dictionary| size_within(dictionary, 16).map(drop))?;
        let method = Expr::Lambda(parameters.to_vec(), Box::new(field.clone()));
        let Body { variables, expr } = copy::extract(method, &body.variables);
        let context = context.to_vec();
        let context = context.iter().map(|dictionary| self.recycle(dictionary)).collect();
        let method = self.import(expr, variables, call.site);
        Some(Expr::Apply(Box::new(method), context, call.site))
    }
}

//! Expressions: calls, constructors, conditionals and comprehensions.

use lazuli_core::{
    Alternative, Expr, GlobalName, Pattern, Primitive, Shape, Site, Symbol, Var, symbol,
};

use super::data::Maker;
use super::matching::Row;
use super::record::selector_name;
use super::{Desugarer, Place, Step};
use crate::diagnostic::Diagnostic;
use crate::known;
use crate::typed::{self, ExprKind, Statement};
use crate::types::Type;

/// Whether a value of this type is returned as `Values`.
pub fn is_multiple(ty: &Type) -> bool {
    ty.as_unboxed_tuple().is_some()
}

impl Desugarer<'_> {
    pub(super) fn expr(&mut self, expr: &typed::Expr) -> Expr {
        let site = self.site(expr.span);
        let mut steps = vec![];
        let result = match &expr.kind {
            ExprKind::Local(var) => {
                let variable = &self.module.variables[var.0 as usize];
                let place = &self.places[var.0 as usize];
                assert!(!place.is_empty(), "{} is unbound at {}", variable.name, expr.span);
                match is_multiple(&variable.ty) {
                    true => Expr::Values(place.iter().copied().map(Expr::Var).collect()),
                    false => Expr::Var(place[0]),
                }
            }
            ExprKind::Global(_) | ExprKind::Constructor(_) | ExprKind::Apply(..) => {
                self.application(expr, vec![], expr, &mut steps)
            }
            ExprKind::Literal(literal) => self.literal(literal, site),
            ExprKind::Lambda(parameters, body) => {
                let parameters = parameters.iter().flat_map(|&var| self.bind(var)).collect();
                Expr::lambda(parameters, self.expr(body))
            }
            ExprKind::Match(scrutinees, matches) => self.matches(scrutinees, matches, expr.span),
            ExprKind::If(parts) => {
                let [condition, yes, no] = [0, 1, 2].map(|part| self.expr(&parts[part]));
                self.branch(condition, yes, no, site)
            }
            ExprKind::Let(groups, body) => self.groups(groups, &mut |this| this.expr(body)),
            ExprKind::List(elements) => {
                let elements: Vec<Expr> = elements.iter().map(|each| self.expr(each)).collect();
                let nil = self.build(known::nil_con(), vec![], site);
                let cons = |tail, head| self.build(known::cons_con(), vec![head, tail], site);
                elements.into_iter().rfold(nil, cons)
            }
            ExprKind::UnboxedTuple(parts) => self.values(parts.iter().collect(), &mut steps),
            ExprKind::Comprehension(element, statements) => {
                let [cons, nil] = [symbol!("cons"), symbol!("nil")].map(|n| self.lifted(n, site));
                let body = self.comprehension(element, statements, cons, nil);
                self.call(known::build(), vec![Expr::lambda(vec![cons, nil], body)], site)
            }
            ExprKind::Select(class, index, dictionary) => {
                let class = self.environment.class(*class).expect("declared");
                let dictionary = self.expr(dictionary);
                self.call(selector_name(&class, *index), vec![dictionary], site)
            }
            ExprKind::Update(update) => self.update(update, expr.span),
            ExprKind::Failure(function, message) => {
                let module = known::pattern_error().module;
                self.failure(GlobalName { module, name: *function }, message, site)
            }
            ExprKind::Refined(body) => Expr::Refined(Box::new(self.expr(body))),
            ExprKind::Pending(_) => unreachable!("the solver left a hole at {}", expr.span),
        };
        self.wrap(steps, result)
    }

    pub(super) fn lifted(&mut self, name: Symbol, site: Site) -> Var {
        self.fresh(name, Shape::LIFTED, site)
    }

    /// A constructor with no strict fields, applied to all of them.
    pub(super) fn build(&mut self, constructor: GlobalName, fields: Vec<Expr>, site: Site) -> Expr {
        Expr::Construct(self.maker(constructor).data_constructor(), fields, site)
    }

    pub(super) fn branch(&mut self, condition: Expr, yes: Expr, no: Expr, site: Site) -> Expr {
        let alternatives =
            [(known::false_con(), no), (known::true_con(), yes)].map(|(name, body)| {
                let pattern = Pattern::Constructor(self.maker(name).data_constructor(), vec![]);
                Alternative { pattern, body }
            });
        let binder = self.lifted(symbol!("condition"), site);
        Expr::case(condition, binder, alternatives.into(), site)
    }

    /// Gives the value variables of its own, unless it is a variable. It is evaluated now if it is
    /// unlifted or `strict`.
    pub(super) fn name(
        &mut self,
        expr: &typed::Expr,
        strict: bool,
        steps: &mut Vec<Step>,
    ) -> Place {
        if let ExprKind::Local(var) = expr.kind {
            return self.places[var.0 as usize].clone();
        }
        let value = self.expr(expr);
        let place = self.place(symbol!("value"), &expr.ty, expr.span);
        steps.push(self.holding(&place, &expr.ty, value, strict));
        place
    }

    /// The step that puts a value of type `ty` in its place.
    pub(super) fn holding(&mut self, place: &Place, ty: &Type, value: Expr, strict: bool) -> Step {
        if is_multiple(ty) {
            let binder = self.fresh(symbol!("values"), Shape::VOID, self.variables[place[0]].site);
            Step::Case(value, binder, Pattern::Values(place.clone()))
        } else if strict || ty.is_unlifted() {
            Step::Case(value, place[0], Pattern::Default)
        } else {
            Step::Let(place[0], value)
        }
    }

    /// Lifted arguments stay lazy, and unlifted ones become atoms.
    pub(super) fn arguments(&mut self, given: &[&typed::Expr], steps: &mut Vec<Step>) -> Vec<Expr> {
        let mut arguments = vec![];
        for argument in given {
            if argument.ty.is_unlifted() && !matches!(argument.kind, ExprKind::Literal(_)) {
                arguments.extend(self.name(argument, true, steps).into_iter().map(Expr::Var));
            } else {
                arguments.push(self.expr(argument));
            }
        }
        arguments
    }

    fn values(&mut self, parts: Vec<&typed::Expr>, steps: &mut Vec<Step>) -> Expr {
        Expr::Values(if parts.is_empty() {
            vec![Expr::VOID]
        } else {
            self.arguments(&parts, steps)
        })
    }

    /// `function arguments`, which is the expression `whole`.
    fn application<'e>(
        &mut self,
        function: &'e typed::Expr,
        mut arguments: Vec<&'e typed::Expr>,
        whole: &typed::Expr,
        steps: &mut Vec<Step>,
    ) -> Expr {
        let site = self.site(whole.span);
        let callee = match (&function.kind, arguments.len()) {
            (ExprKind::Apply(function, first), _) => {
                return self.application(
                    function,
                    first.iter().chain(arguments).collect(),
                    whole,
                    steps,
                );
            }
            (&ExprKind::Global(name), 2..) if name == known::seq() => {
                let (value, first) = (self.expr(arguments[0]), arguments.remove(0));
                let binder = self.place(symbol!("forced"), &first.ty, first.span)[0];
                steps.push(Step::Case(value, binder, Pattern::Default));
                return self.application(arguments.remove(0), arguments, whole, steps);
            }
            (&ExprKind::Global(name), 2..) if name == known::dollar() => {
                return self.application(arguments.remove(0), arguments, whole, steps);
            }
            (&ExprKind::Global(name), 1..) if name == known::coerce() => {
                return self.application(arguments.remove(0), arguments, whole, steps);
            }
            (&ExprKind::Global(name), _) if name == known::tag_to_enum() => {
                return self.tag_to_enum(&arguments, whole);
            }
            (&ExprKind::Global(name), 1..) if name == known::one_shot() => {
                let function = self.expr(arguments.remove(0));
                if let [first, ..] = *function.split_lambda().0 {
                    self.variables[first].one_shot = true;
                }
                function
            }
            (&ExprKind::Global(name), _) if name == known::null_address() => Expr::word(0),
            (&ExprKind::Global(name), _) if name == known::real_world() => {
                let token = self.fresh(symbol!("s"), Shape::VOID, site);
                let identity = Expr::lambda(vec![token], Expr::Var(token));
                Expr::Primitive(Primitive::RunWorld, vec![identity], site)
            }
            (&ExprKind::Global(name), _) if name == known::otherwise() => {
                self.build(known::true_con(), vec![], site)
            }
            (&ExprKind::Global(name), _)
                if name == known::unsafe_coerce()
                    && let Some(conversion) = self.reinterpretation(&arguments, whole) =>
            {
                conversion
            }
            (&ExprKind::Global(name), _) => Expr::Global(self.global_id(name)),
            (&ExprKind::Constructor(name), count) => {
                if known::unboxed_tuple_size(name) == Some(count) {
                    return self.values(arguments, steps);
                }
                let maker = self.maker(name);
                if maker.id.is_none() && count > 0 {
                    return self.application(arguments.remove(0), arguments, whole, steps);
                } else if count == maker.fields.len() {
                    let fields = self.arguments(&arguments, steps);
                    return self.construct(&maker, fields, site, steps);
                }
                self.constructor_function(name, &maker, site)
            }
            _ => self.expr(function),
        };
        let arguments = self.arguments(&arguments, steps);
        Expr::apply(callee, arguments, site)
    }

    /// Evaluates the strict fields, and builds.
    pub(super) fn construct(
        &mut self,
        maker: &Maker,
        mut fields: Vec<Expr>,
        site: Site,
        steps: &mut Vec<Step>,
    ) -> Expr {
        for (value, field) in fields.iter_mut().zip(&maker.fields).filter(|(_, f)| f.strict) {
            let binder = self.fresh(symbol!("field"), field.shape, site);
            let value = std::mem::replace(value, Expr::Var(binder));
            steps.push(Step::Case(value, binder, Pattern::Default));
        }
        match maker.id {
            Some(id) => Expr::Construct(id, fields, site),
            None => fields.remove(0),
        }
    }

    fn constructor_function(&mut self, name: GlobalName, maker: &Maker, site: Site) -> Expr {
        let shapes = maker.fields.iter().map(|field| field.shape);
        let parameters: Vec<Var> = shapes.map(|s| self.fresh(symbol!("field"), s, site)).collect();
        let (fields, mut steps) = (parameters.iter().copied().map(Expr::Var).collect(), vec![]);
        let body = match known::unboxed_tuple_size(name) {
            Some(_) => Expr::Values(fields),
            None => self.construct(maker, fields, site, &mut steps),
        };
        Expr::lambda(parameters, self.wrap(steps, body))
    }

    fn tag_to_enum(&mut self, arguments: &[&typed::Expr], whole: &typed::Expr) -> Expr {
        let site = self.site(whole.span);
        let data = self.environment.data_type_of(&whole.ty);
        let data = data.filter(|d| d.constructors.iter().all(|&c| self.maker(c).fields.is_empty()));
        let (Some(data), [tag]) = (data, arguments) else {
            let message = "`tagToEnum#` needs its argument, and an enumeration as its result type";
            self.diagnostics.push(Diagnostic::error(whole.span, message));
            return Expr::Unreachable;
        };
        let alternative = |(tag, &name): (usize, &GlobalName)| Alternative {
            pattern: match tag + 1 == data.constructors.len() {
                true => Pattern::Default,
                false => Pattern::Word(tag as i64),
            },
            body: self.build(name, vec![], site),
        };
        let alternatives = data.constructors.iter().enumerate().map(alternative).collect();
        Expr::case(
            self.expr(tag),
            self.fresh(symbol!("tag"), Shape::WORD, site),
            alternatives,
            site,
        )
    }

    /// The elements that `statements` give, joined by `cons` in front of `rest`.
    fn comprehension(
        &mut self,
        element: &typed::Expr,
        statements: &[Statement],
        cons: Var,
        rest: Var,
    ) -> Expr {
        let Some((first, later)) = statements.split_first() else {
            let arguments = vec![self.expr(element), Expr::Var(rest)];
            return Expr::apply(Expr::Var(cons), arguments, self.site(element.span));
        };
        match first {
            Statement::Condition(condition) => {
                let (test, site) = (self.expr(condition), self.site(condition.span));
                let kept = self.comprehension(element, later, cons, rest);
                self.branch(test, kept, Expr::Var(rest), site)
            }
            Statement::Let(groups) => {
                self.groups(groups, &mut |this| this.comprehension(element, later, cons, rest))
            }
            Statement::Bind(pattern, source) => {
                let (list, site) = (self.expr(source), self.site(source.span));
                let item = self.place(self.pattern_name(pattern), &pattern.ty, pattern.span);
                let more = self.lifted(symbol!("rest"), site);
                let parameters = vec![item[0], more];
                let body = self.or_else(
                    site,
                    |this, skip| {
                        let rows = vec![Row::new(0, [(item, pattern)])];
                        this.rows(rows, skip, &mut |this, _, _| {
                            this.comprehension(element, later, cons, more)
                        })
                    },
                    |_| Expr::Var(more),
                );
                let step = Expr::lambda(parameters, body);
                self.call(known::foldr(), vec![step, Expr::Var(rest), list], site)
            }
        }
    }
}

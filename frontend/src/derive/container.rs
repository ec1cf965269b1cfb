//! `Functor`, `Foldable` and `Traversable`: each follows the types of the fields down to the
//! elements.

use lazuli_core::GlobalName;

use super::{Variant, Writer};
use crate::ast::{Expr, ExprKind, Pattern};
use crate::known;
use crate::types::Type;

/// Where the elements are in a value.
enum Shape {
    Nowhere,
    Element,
    Tuple(Vec<Shape>),
    Function(Box<Shape>, Box<Shape>),
    /// In the last argument of a type that has an instance of the class.
    Inside(Box<Shape>),
}

/// Gives the fields of a constructor or tuple, with their shapes, a meaning.
type Product<'w, 'f> = &'f dyn Fn(&mut Writer<'w>, GlobalName, Vec<(Expr, &Shape)>) -> Expr;

impl<'w> Writer<'w> {
    /// `is_result` is false in the argument of a function.
    fn shape(&mut self, ty: &Type, class: GlobalName, is_result: bool) -> Result<Shape, String> {
        let element = self.subject.element.ok_or("its last argument is not a type variable")?;
        let ty = ty.split_forall().2;
        if !ty.mentions(element) {
            Ok(Shape::Nowhere)
        } else if let Type::Variable(_) = ty {
            let reason = format!("a field takes `{ty}` as the argument of a function");
            if is_result { Ok(Shape::Element) } else { Err(reason) }
        } else if let Some(components) = ty.as_tuple() {
            let shapes = components.iter().map(|ty| self.shape(ty, class, is_result));
            Ok(Shape::Tuple(shapes.collect::<Result<_, _>>()?))
        } else if let Some((argument, result)) = ty.as_function() {
            if class != known::functor_class() {
                return Err(format!("a field holds the function `{ty}`"));
            }
            let argument = Box::new(self.shape(argument, class, !is_result)?);
            Ok(Shape::Function(argument, Box::new(self.shape(result, class, is_result)?)))
        } else if let Some((container, inside)) = ty.split_application()
            && !container.mentions(element)
        {
            self.needs.insert(Type::constructor(class, [container]));
            Ok(Shape::Inside(Box::new(self.shape(&inside, class, is_result)?)))
        } else {
            Err(format!("`{}` is not only the last argument in `{ty}`", element.name))
        }
    }

    /// The shapes of the fields of each constructor.
    fn shapes(&mut self, class: GlobalName) -> Result<Vec<Vec<Shape>>, String> {
        let variants = &self.subject.variants;
        let of_variant = |variant: &Variant| {
            let constructor = &variant.constructor;
            let last = constructor.result.split_application().map(|(_, last)| last);
            let constrains =
                |predicate: &Type| predicate.contains(&mut |ty| Some(ty) == last.as_ref());
            if class != known::foldable_class() && constructor.context.iter().any(constrains) {
                return Err(format!("`{}` constrains the last argument", constructor.name.name));
            }
            variant.fields.iter().map(|ty| self.shape(ty, class, true)).collect()
        };
        variants.iter().map(of_variant).collect()
    }

    fn on_variants(
        &mut self,
        value: Expr,
        shapes: &[Vec<Shape>],
        product: Product<'w, '_>,
    ) -> Expr {
        let mut alternatives = vec![];
        for (variant, shapes) in self.subject.variants.iter().zip(shapes) {
            let (pattern, fields) = self.open(variant);
            let fields = fields.into_iter().zip(shapes).collect();
            alternatives.push((pattern, product(self, variant.constructor.name, fields)));
        }
        self.case(value, alternatives)
    }

    fn on_tuple(&mut self, value: Expr, shapes: &[Shape], product: Product<'w, '_>) -> Expr {
        let (tuple, (patterns, parts)) =
            (known::tuple(shapes.len()), self.fresh_many(shapes.len()));
        let body = product(self, tuple, parts.into_iter().zip(shapes).collect());
        self.case(value, vec![(Pattern::constructor(self.span, tuple, patterns), body)])
    }

    pub(super) fn functor(&mut self) -> Result<(), String> {
        let shapes = self.shapes(known::functor_class())?;
        self.simple_method(known::fmap(), |this, [f, value]| {
            this.on_variants(value, &shapes, &|this, name, fields| {
                this.map_fields(&f, name, fields)
            })
        });
        Ok(())
    }

    fn map_fields(&mut self, f: &Expr, name: GlobalName, fields: Vec<(Expr, &Shape)>) -> Expr {
        let fields: Vec<Expr> =
            fields.into_iter().map(|(v, shape)| self.map(f, v, shape)).collect();
        self.construct(name, fields)
    }

    fn map(&mut self, f: &Expr, value: Expr, shape: &Shape) -> Expr {
        match shape {
            Shape::Nowhere => value,
            Shape::Element => f.clone().apply([value]),
            Shape::Tuple(shapes) => {
                self.on_tuple(value, shapes, &|this, name, parts| this.map_fields(f, name, parts))
            }
            Shape::Function(argument, result) => self.lambda(|this, [x]| {
                let x = this.map(f, x, argument);
                this.map(f, value.apply([x]), result)
            }),
            Shape::Inside(inner) => {
                let function = self.step(f, inner, Self::map);
                self.call(known::fmap(), [function, value])
            }
        }
    }

    /// The function that does to a whole value of this shape what `f` does to an element.
    fn step(
        &mut self,
        f: &Expr,
        shape: &Shape,
        go: fn(&mut Self, &Expr, Expr, &Shape) -> Expr,
    ) -> Expr {
        match shape {
            Shape::Element => f.clone(),
            _ => self.lambda(|this, [x]| go(this, f, x, shape)),
        }
    }

    pub(super) fn foldable(&mut self) -> Result<(), String> {
        let shapes = self.shapes(known::foldable_class())?;
        let is_empty = shapes.is_empty();
        self.simple_method(known::foldable_foldr(), |this, [f, end, value]| match is_empty {
            true => end,
            false => this.on_variants(value, &shapes, &|this, _, fields| {
                this.fold_fields(&f, fields, end.clone())
            }),
        });
        // The default goes through `foldr`, which would make a closure for each element.
        self.simple_method(known::strict_fold(), |this, [f, start, value]| match is_empty {
            true => start,
            false => this.on_variants(value, &shapes, &|this, _, fields| {
                this.accumulate_fields(&f, start.clone(), fields)
            }),
        });
        self.simple_method(known::fold_map(), |this, [f, value]| match is_empty {
            true => this.call(known::mempty(), []),
            false => {
                this.on_variants(value, &shapes, &|this, _, fields| this.combine_fields(&f, fields))
            }
        });
        Ok(())
    }

    fn fold_fields(&mut self, f: &Expr, fields: Vec<(Expr, &Shape)>, end: Expr) -> Expr {
        fields.into_iter().rfold(end, |rest, (value, shape)| self.fold(f, value, shape, rest))
    }

    fn fold(&mut self, f: &Expr, value: Expr, shape: &Shape, rest: Expr) -> Expr {
        match shape {
            Shape::Nowhere | Shape::Function(..) => rest,
            Shape::Element => f.clone().apply([value, rest]),
            Shape::Tuple(shapes) => {
                let (patterns, parts) = self.fresh_many(shapes.len());
                let body = self.fold_fields(f, parts.into_iter().zip(shapes).collect(), rest);
                let pattern = Pattern::constructor(self.span, known::tuple(shapes.len()), patterns);
                self.case(value, vec![(pattern, body)])
            }
            Shape::Inside(inner) => {
                let function = match **inner {
                    Shape::Element => f.clone(),
                    _ => self.lambda(|this, [x, rest]| this.fold(f, x, inner, rest)),
                };
                self.call(known::foldable_foldr(), [function, rest, value])
            }
        }
    }

    fn accumulate_fields(&mut self, f: &Expr, start: Expr, fields: Vec<(Expr, &Shape)>) -> Expr {
        fields
            .into_iter()
            .fold(start, |total, (value, shape)| self.accumulate(f, total, value, shape))
    }

    fn accumulate(&mut self, f: &Expr, total: Expr, value: Expr, shape: &Shape) -> Expr {
        match shape {
            Shape::Nowhere | Shape::Function(..) => total,
            Shape::Element => {
                let step = self.lambda(|this, [total]| {
                    this.call(known::seq(), [total.clone(), f.clone().apply([total, value])])
                });
                step.apply([total])
            }
            Shape::Tuple(shapes) => self.on_tuple(value, shapes, &|this, _, parts| {
                this.accumulate_fields(f, total.clone(), parts)
            }),
            Shape::Inside(inner) => {
                let function = match **inner {
                    Shape::Element => f.clone(),
                    _ => self.lambda(|this, [total, x]| this.accumulate(f, total, x, inner)),
                };
                self.call(known::strict_fold(), [function, total, value])
            }
        }
    }

    fn combine_fields(&mut self, f: &Expr, mut fields: Vec<(Expr, &Shape)>) -> Expr {
        fields.retain(|(_, shape)| !matches!(shape, Shape::Nowhere));
        let parts: Vec<Expr> =
            fields.into_iter().map(|(v, shape)| self.combine(f, v, shape)).collect();
        let joined =
            parts.into_iter().rev().reduce(|rest, part| self.call(known::mappend(), [part, rest]));
        joined.unwrap_or_else(|| self.call(known::mempty(), []))
    }

    fn combine(&mut self, f: &Expr, value: Expr, shape: &Shape) -> Expr {
        match shape {
            Shape::Nowhere | Shape::Function(..) => self.call(known::mempty(), []),
            Shape::Element => f.clone().apply([value]),
            Shape::Tuple(shapes) => {
                self.on_tuple(value, shapes, &|this, _, parts| this.combine_fields(f, parts))
            }
            Shape::Inside(inner) => {
                let function = self.step(f, inner, Self::combine);
                self.call(known::fold_map(), [function, value])
            }
        }
    }

    pub(super) fn traversable(&mut self) -> Result<(), String> {
        let shapes = self.shapes(known::traversable_class())?;
        self.simple_method(known::traverse(), |this, [f, value]| {
            let all = this.on_variants(value, &shapes, &|this, name, fields| {
                this.traverse_fields(&f, name, fields)
            });
            if shapes.is_empty() { this.call(known::pure(), [all]) } else { all }
        });
        Ok(())
    }

    /// `liftA2 (\x y z -> C x b y z) (f a) (f c) <*> f d`, where `b` holds no element.
    fn traverse_fields(&mut self, f: &Expr, name: GlobalName, fields: Vec<(Expr, &Shape)>) -> Expr {
        let (mut parameters, mut arguments, mut actions) = (vec![], vec![], vec![]);
        for (value, shape) in fields {
            if let Shape::Nowhere = shape {
                arguments.push(value);
            } else {
                let (parameter, result) = self.fresh();
                parameters.push(parameter);
                arguments.push(result);
                actions.push(self.traverse(f, value, shape));
            }
        }
        let (built, mut actions) = (self.construct(name, arguments), actions.into_iter());
        let Some(first) = actions.next() else { return self.call(known::pure(), [built]) };
        let function = self.expr(ExprKind::Lambda(parameters, Box::new(built)));
        let start = match actions.next() {
            Some(second) => self.call(known::lift_a2(), [function, first, second]),
            None => self.call(known::fmap(), [function, first]),
        };
        actions.fold(start, |so_far, action| self.call(known::apply(), [so_far, action]))
    }

    fn traverse(&mut self, f: &Expr, value: Expr, shape: &Shape) -> Expr {
        match shape {
            Shape::Nowhere | Shape::Function(..) => self.call(known::pure(), [value]),
            Shape::Element => f.clone().apply([value]),
            Shape::Tuple(shapes) => self
                .on_tuple(value, shapes, &|this, name, parts| this.traverse_fields(f, name, parts)),
            Shape::Inside(inner) => {
                let function = self.step(f, inner, Self::traverse);
                self.call(known::traverse(), [function, value])
            }
        }
    }
}

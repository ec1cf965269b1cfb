//! Foreign imports: wrappers around primitives and C functions, and references that the linker
//! resolves.
//!
//! ```text
//!     foreign import ccall "abs" f :: CInt -> IO CInt
//!  => f = \a s -> case a of I32# n -> case foreign io "abs" n s of (# t, r #) -> (# t, I32# r #)
//! ```

use std::sync::Arc;

use lazuli_core::{
    Activation, Alternative, CType, Expr, ForeignCall, ForeignTarget, GlobalKind, GlobalName,
    Inline, Pattern, Primitive, Rep, Results, Shape, Site, Symbol, Var, symbol,
};

use super::{Desugarer, Step};
use crate::diagnostic::Diagnostic;
use crate::known;
use crate::typed::{Convention, ForeignImport};
use crate::types::Type;

/// How a Haskell type crosses to C.
#[derive(Clone, Copy)]
enum Crossing {
    Unboxed(CType),
    Boxed(CType, GlobalName),
    Bool,
    Unit,
}

impl Crossing {
    fn c_type(self) -> Option<CType> {
        match self {
            Crossing::Unboxed(c_type) | Crossing::Boxed(c_type, _) => Some(c_type),
            Crossing::Bool => Some(CType::Integer { bits: 8, signed: false }),
            Crossing::Unit => None,
        }
    }
}

/// More than any real program nests, and what stops a newtype that contains itself.
const DEEPEST_NEWTYPE: usize = 1000;

/// Reads `[static] [header.h] [&]name` or `dynamic`.
fn target(entity: &str, own_name: Symbol) -> Result<ForeignTarget, String> {
    let mut words = entity.split(|c: char| c.is_whitespace() || c == '&');
    let name = words.rfind(|word| !word.is_empty() && *word != "static" && !word.ends_with(".h"));
    let name = name.map_or(own_name, Symbol::new);
    match entity.trim() {
        "dynamic" => Ok(ForeignTarget::Dynamic),
        _ if !name.as_str().chars().all(|c| c.is_ascii_alphanumeric() || c == '_') => {
            Err(format!("`{name}` is not a name in C"))
        }
        _ if entity.contains('&') => Ok(ForeignTarget::Address(name)),
        _ => Ok(ForeignTarget::Function(name)),
    }
}

impl Desugarer<'_> {
    pub(super) fn foreign_import(&mut self, import: &ForeignImport) {
        let site = self.site(import.span);
        let value = match import.convention {
            Convention::Haskell => Ok(self.call(GlobalName::parse(&import.entity), vec![], site)),
            Convention::Primitive => self.primitive(import, site),
            Convention::C => self.c_call(import, site),
        };
        let value = value.unwrap_or_else(|message| {
            self.diagnostics.push(Diagnostic::error(import.span, message));
            Expr::Unreachable
        });
        let inline = match import.convention {
            Convention::Primitive => Inline::Always(Activation::Always),
            _ => Inline::Default,
        };
        self.define(import.name, import.span, GlobalKind::Value, inline, value);
    }

    fn primitive(&mut self, import: &ForeignImport, site: Site) -> Result<Expr, String> {
        let primitive = Primitive::from_name(&import.entity);
        let count = match (primitive, import.entity.as_str()) {
            (Some(primitive), _) => primitive.row().parameters.len(),
            // These are expanded where they are used: they depend on a type, or are unlifted.
            (None, "tag_to_enum" | "null_address" | "real_world") => return Ok(Expr::Unreachable),
            (None, "identity" | "coerce") => 1,
            (None, "seq" | "with_dictionary") => 2,
            (None, name) => return Err(format!("there is no primitive called `{name}`")),
        };
        let (_, context, mut ty) = import.ty.split_forall();
        let mut types: Vec<&Type> = context.iter().filter(|c| c.has_evidence()).collect();
        while types.len() < count {
            let (parameter, result) =
                ty.as_function().ok_or("the primitive takes more arguments")?;
            types.push(parameter);
            ty = result;
        }
        let shapes: Vec<Shape> = types.iter().map(|ty| self.shape(ty)).collect();
        let parameters: Vec<Var> =
            shapes.iter().map(|&s| self.fresh(symbol!("x"), s, site)).collect();
        let mut arguments: Vec<Expr> = parameters.iter().copied().map(Expr::Var).collect();
        let body = match (primitive, import.entity.as_str()) {
            (Some(primitive), name) => {
                let row = primitive.row();
                let given: Vec<Rep> = shapes.iter().map(|shape| shape.rep).collect();
                let returned: Vec<Rep> = self.shapes(ty).iter().map(|shape| shape.rep).collect();
                let fits = match row.results {
                    Results::One(rep) => returned == [rep] && ty.as_unboxed_tuple().is_none(),
                    Results::Values(reps) => returned == reps && ty.as_unboxed_tuple().is_some(),
                    Results::Any => true,
                };
                if given != row.parameters || !fits {
                    let (parameters, results) = (row.parameters, row.results);
                    return Err(format!("`{name}` takes {parameters:?} and returns {results:?}"));
                }
                Expr::Primitive(primitive, arguments, site)
            }
            (None, "identity") => arguments.remove(0),
            (None, "with_dictionary") => {
                let needed = types[1].split_forall().1.first().and_then(Type::as_constructor);
                let class = needed.and_then(|(name, _)| self.environment.class(name));
                let class =
                    class.filter(|class| class.first_method() == 0 && class.methods.len() == 1);
                let class = class.ok_or("the second argument must need a class with one method")?;
                let dictionary = self.build(class.constructor(), vec![arguments.remove(0)], site);
                Expr::apply(arguments.remove(0), vec![dictionary], site)
            }
            (None, "coerce") => Expr::Refined(Box::new(arguments.remove(0))),
            (None, _) => {
                let binder = self.copy_of(parameters[0]);
                Expr::force(arguments.remove(0), binder, arguments.remove(0), site)
            }
        };
        Ok(Expr::lambda(parameters, body))
    }

    /// Looks through newtypes, up to `IO`.
    fn unwrapped(&self, ty: &Type) -> Type {
        let inside = |ty: &Type| match ty.as_constructor() {
            Some((name, _)) if name == known::io_type() => None,
            _ => self.environment.unwrap_newtype(ty).map(|(_, inside)| inside),
        };
        let layers = std::iter::successors(Some(ty.split_forall().2.clone()), inside);
        layers.take(DEEPEST_NEWTYPE).last().expect("the type itself is first")
    }

    fn crossing(&self, ty: &Type) -> Result<Crossing, String> {
        let refusal = || format!("a value of type `{ty}` cannot be passed to or from C");
        let inside = self.unwrapped(ty);
        let (name, _) = inside.as_constructor().ok_or_else(refusal)?;
        let text = name.name.as_str();
        let c_type = match (name.module.as_str(), text.trim_end_matches('#')) {
            ("GHC.Types", "Bool") => return Ok(Crossing::Bool),
            ("GHC.Types", "()") => return Ok(Crossing::Unit),
            ("GHC.Types" | "GHC.Prim", "Float") => CType::Float,
            ("GHC.Types" | "GHC.Prim", "Double") => CType::Double,
            ("GHC.Types" | "GHC.Prim", "Char") => CType::Integer { bits: 32, signed: false },
            ("GHC.Types" | "GHC.Prim", "Int" | "Word" | "Addr") | ("GHC.Ptr", _) => CType::WORD,
            ("GHC.Prim", "ByteArray" | "MutableByteArray") => CType::Bytes,
            (module @ ("GHC.Int" | "GHC.Word"), _) => {
                let bits = text.trim_start_matches(char::is_alphabetic).parse();
                CType::Integer { bits: bits.map_err(|_| refusal())?, signed: module == "GHC.Int" }
            }
            _ => return Err(refusal()),
        };
        let data = self.environment.data_type(name);
        Ok(match data.and_then(|data| data.constructors.first().copied()) {
            Some(constructor) => Crossing::Boxed(c_type, constructor),
            None => Crossing::Unboxed(c_type),
        })
    }

    fn c_call(&mut self, import: &ForeignImport, site: Site) -> Result<Expr, String> {
        let target = target(&import.entity, import.name.name)?;
        let mut call = ForeignCall { target, parameters: vec![], result: None, effectful: false };
        let (mut parameters, mut arguments, mut steps) = (vec![], vec![], vec![]);
        let mut ty = self.unwrapped(&import.ty);
        while let Some((given, rest)) = ty.as_function() {
            let parameter = self.place(symbol!("x"), given, import.span)[0];
            let crossing = self.crossing(given)?;
            call.parameters.push(crossing.c_type().ok_or("`()` cannot be passed to C")?);
            parameters.push(parameter);
            arguments.push(Expr::Var(self.lower(parameter, crossing, &mut steps)));
            ty = self.unwrapped(rest);
        }
        let result = match ty.as_constructor() {
            Some((name, [result])) if name == known::io_type() => {
                let token = self.fresh(symbol!("s"), Shape::VOID, site);
                parameters.push(token);
                arguments.push(Expr::Var(token));
                call.effectful = true;
                self.crossing(result)?
            }
            _ => self.crossing(&ty)?,
        };
        call.result = result.c_type();
        if call.result == Some(CType::Bytes) {
            return Err("C cannot return a byte array".into());
        } else if matches!(target, ForeignTarget::Address(_)) && !parameters.is_empty() {
            return Err("the type of an imported address must be `Ptr` or `FunPtr`".into());
        } else if target == ForeignTarget::Dynamic && call.parameters.first() != Some(&CType::WORD)
        {
            return Err("the first argument of a `dynamic` import must be a `FunPtr`".into());
        }
        let token = call.effectful.then(|| self.fresh(symbol!("s"), Shape::VOID, site));
        let raw =
            call.result.map(|c_type| self.fresh(symbol!("result"), Shape::of(c_type.rep()), site));
        let call = Expr::Foreign(Arc::new(call), arguments, site);
        steps.extend(match (token, raw) {
            (Some(token), Some(raw)) => {
                Some(Step::Case(call, self.copy_of(token), Pattern::Values(vec![token, raw])))
            }
            _ => token.or(raw).map(|only| Step::Case(call, only, Pattern::Default)),
        });
        let value = self.raise(raw, result, site, &mut steps);
        let body = match token {
            Some(token) => Expr::Values(vec![Expr::Var(token), value]),
            None => value,
        };
        Ok(Expr::lambda(parameters, self.wrap(steps, body)))
    }

    /// The machine value of an argument.
    fn lower(&mut self, value: Var, crossing: Crossing, steps: &mut Vec<Step>) -> Var {
        let site = self.variables[value].site;
        let Some(c_type) = crossing.c_type() else { return value };
        let raw = self.fresh(symbol!("raw"), Shape::of(c_type.rep()), site);
        steps.push(match crossing {
            Crossing::Boxed(_, name) => {
                let pattern =
                    Pattern::Constructor(self.maker(name).data_constructor(), vec![Some(raw)]);
                Step::Case(Expr::Var(value), self.copy_of(value), pattern)
            }
            Crossing::Bool => {
                let word = self.branch(Expr::Var(value), Expr::word(1), Expr::word(0), site);
                Step::Case(word, raw, Pattern::Default)
            }
            Crossing::Unboxed(_) | Crossing::Unit => return value,
        });
        raw
    }

    /// The Haskell value of a result.
    fn raise(
        &mut self,
        raw: Option<Var>,
        crossing: Crossing,
        site: Site,
        steps: &mut Vec<Step>,
    ) -> Expr {
        match (raw, crossing) {
            (None, _) => self.build(known::unit_con(), vec![], site),
            (Some(raw), Crossing::Boxed(_, name)) => self.build(name, vec![Expr::Var(raw)], site),
            (Some(raw), Crossing::Bool) => {
                let alternatives =
                    [(Pattern::Word(0), known::false_con()), (Pattern::Default, known::true_con())]
                        .map(|(pattern, name)| Alternative {
                            pattern,
                            body: self.build(name, vec![], site),
                        });
                let test = Expr::case(Expr::Var(raw), self.copy_of(raw), alternatives.into(), site);
                let truth = self.lifted(symbol!("result"), site);
                steps.push(Step::Case(test, truth, Pattern::Default));
                Expr::Var(truth)
            }
            (Some(raw), _) => Expr::Var(raw),
        }
    }
}

//! Foreign imports, and the types that C can take and return.

use lazuli_core::{Span, symbol};

use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::known::{self, Unlifted};
use crate::typecheck::Checker;
use crate::typed;
use crate::types::{Type, TypeVariable};

/// The boxed types that C knows, by defining module.
const MARSHALLED: &[(&str, &[&str])] = &[
    ("GHC.Types", &["Bool", "Char", "Double", "Float", "Int", "Word"]),
    ("GHC.Int", &["Int8", "Int16", "Int32", "Int64"]),
    ("GHC.Word", &["Word8", "Word16", "Word32", "Word64"]),
    ("GHC.Ptr", &["Ptr", "FunPtr"]),
    ("GHC.Stable", &["StablePtr"]),
];

/// More newtypes than this, one inside another, are taken for a recursive one.
const NEWTYPE_DEPTH: usize = 100;

/// Lets the last variable of a type be unlifted. `seq` is declared before `TYPE`, which could say so.
fn with_any_result(ty: &Type) -> Type {
    let (variables, context, body) = ty.split_forall();
    let mut variables = variables.to_vec();
    if let Some(last) = variables.last_mut() {
        let representation = Type::Variable(TypeVariable { name: symbol!("r"), id: 0 });
        last.kind = Type::constructor(known::represented_kind(), [representation]);
    }
    Type::forall(variables, context.to_vec(), body.clone())
}

impl Checker {
    pub(in crate::typecheck) fn declare_foreign_imports(&mut self, imports: &[ast::ForeignImport]) {
        for import in imports {
            let (name, errors) = (import.name.global(), self.diagnostics.len());
            let mut ty = self.signature_type(&import.ty);
            if name == known::seq() {
                ty = with_any_result(&ty);
            }
            let convention = match import.convention {
                ast::Convention::C => typed::Convention::C,
                ast::Convention::Primitive => typed::Convention::Primitive,
                ast::Convention::Haskell => typed::Convention::Haskell,
            };
            if convention == typed::Convention::C && import.entity.trim() == "wrapper" {
                let message =
                    "`wrapper` imports are not supported: C cannot call back into Haskell";
                self.refuse(import.span, message.to_owned());
            } else if convention == typed::Convention::C && self.diagnostics.len() == errors {
                self.check_c_type(&ty, import.ty.span);
            }
            let entity = match import.entity.trim() {
                "" => name.name.to_string(),
                entity => entity.to_owned(),
            };
            self.environment.insert_value(name, ty.clone());
            let span = import.span;
            self.output.foreign_imports.push(typed::ForeignImport {
                name,
                span,
                convention,
                entity,
                ty,
            });
        }
    }

    /// What is inside any newtypes other than `IO`.
    fn bare(&mut self, ty: &Type) -> Type {
        let mut ty = self.normalise(ty);
        for _ in 0..NEWTYPE_DEPTH {
            match self.environment.unwrap_newtype(&ty) {
                Some((constructor, inside)) if constructor != known::io_con() => ty = inside,
                _ => break,
            }
        }
        ty
    }

    fn check_c_type(&mut self, ty: &Type, span: Span) {
        let (_, context, body) = ty.split_forall();
        if !context.is_empty() {
            self.refuse(span, "the type of a C function cannot have a context".to_owned());
        }
        let mut result = self.bare(body);
        while let Some((argument, rest)) = result.as_function() {
            self.check_c_value(argument, "take", span);
            result = self.bare(rest);
        }
        if let Some((name, [inside])) = result.as_constructor()
            && name == known::io_type()
        {
            result = self.bare(inside);
        }
        if result != Type::tuple(vec![]) {
            self.check_c_value(&result, "return", span);
        }
    }

    fn check_c_value(&mut self, ty: &Type, verb: &str, span: Span) {
        let is_marshalled = self.bare(ty).as_constructor().is_some_and(|(name, _)| {
            let mut modules =
                MARSHALLED.iter().filter(|(module, _)| *module == name.module.as_str());
            modules.any(|(_, types)| types.contains(&name.name.as_str()))
                || known::unlifted(name).is_some_and(|held| !matches!(held, Unlifted::Tuple(_)))
        });
        if !is_marshalled {
            let note = "C knows numbers, `Bool`, `Char`, pointers, and newtypes of them";
            self.error(
                Diagnostic::error(span, format!("a C function cannot {verb} `{ty}`")).note(note),
            );
        }
    }
}

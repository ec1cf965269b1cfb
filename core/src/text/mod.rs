//! Core as text, for dumps and for the tests of passes. What [`print`] writes, [`parse`] reads.
//!
//! ```text
//! data List = Nil | Cons _ List;         -- a field is a shape: _ ptr word float double void, or a type
//! data Int = I# word [small];            -- [small] and [immediate] give the boxing
//! data Pair = Pair !Int double;          -- ! marks a strict field
//! dictionary Eq = Eq _ _;
//!
//! length [inline 1] = \list:List ->      -- also [noinline], [instance], [selector 0]
//!   joinrec { go rest n:word ->          -- a binder is lifted unless it has a shape or is a field;
//!     case rest as whole of {            --   it may also be [once], [value], [inline], [noinline]
//!       Nil -> I# n;
//!       Cons _ more ->
//!         case %add n 1 as m of _ ->     -- one alternative needs no braces
//!         jump go more m
//!     }
//!   } in jump go list 0;
//!
//! main = \s:void ->                      -- a global called main is the root
//!   case foreign io "putchar" (i32 -> i32) 65 s of (# t:void, r:word #) ->
//!   (# t, Nil #);
//!
//! rule "length/Nil" [~1] forall -> length Nil = I# 0;
//! ```
//!
//! The other forms are `let x = e in e`, `letrec { x = e; y = e } in e`, `join j x -> e in e`,
//! `refined e`, `unreachable`, the literals `1.5`, `1.5f`, `"bytes"`, `filler`, `null` and `void`, and `name;` for
//! a global with no body. A name that would not read back is written between backquotes.

mod lex;
mod parse;
mod print;

pub use parse::{ParseError, parse};
pub use print::{print, print_definitions};

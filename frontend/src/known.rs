//! The library names that the compiler knows, each by the module that defines it.
//!
//! Types and classes end in `_type` and `_class`, and data constructors in `_con`.

use std::sync::LazyLock;

use lazuli_core::{GlobalName, Symbol, symbol};

macro_rules! known {
    ($($module:literal { $($function:ident = $name:literal,)* })*) => {
        $($(
            #[doc = concat!("`", $module, ".", $name, "`")]
            pub fn $function() -> GlobalName {
                static NAME: LazyLock<GlobalName> = LazyLock::new(|| GlobalName::new($module, $name));
                *NAME
            }
        )*)*
    };
}

known! {
    "GHC.Prim" {
        int_prim_type = "Int#", word_prim_type = "Word#", char_prim_type = "Char#",
        double_prim_type = "Double#", float_prim_type = "Float#", addr_prim_type = "Addr#",
        state_prim_type = "State#", real_world_type = "RealWorld",
        byte_array_prim_type = "ByteArray#", mutable_byte_array_prim_type = "MutableByteArray#",
        seq = "seq", data_to_tag = "dataToTag#", tag_to_enum = "tagToEnum#",
        null_address = "nullAddr#", real_world = "realWorld#",
        eq_int_prim = "==#", lt_int_prim = "<#", le_int_prim = "<=#", gt_int_prim = ">#",
        ge_int_prim = ">=#", plus_int_prim = "+#", minus_int_prim = "-#",
        eq_word_prim = "eqWord#", lt_word_prim = "ltWord#",
        eq_char_prim = "eqChar#", lt_char_prim = "ltChar#",
        eq_double_prim = "==##", lt_double_prim = "<##",
        eq_float_prim = "eqFloat#", lt_float_prim = "ltFloat#",
    }
    // Built-in syntax: no source declares these.
    "GHC.Types" {
        list_type = "[]", unit_type = "()", arrow_type = "->",
        nil_con = "[]", cons_con = ":", unit_con = "()",
    }
    "GHC.Types" {
        bool_type = "Bool", false_con = "False", true_con = "True",
        char_type = "Char", char_con = "C#", int_type = "Int", int_con = "I#",
        word_type = "Word", word_con = "W#", float_type = "Float", float_con = "F#",
        double_type = "Double", double_con = "D#",
        ordering_type = "Ordering", lt_con = "LT", eq_con = "EQ", gt_con = "GT",
        io_type = "IO", io_con = "IO", spec_type = "SPEC", is_true = "isTrue#", coerce = "coerce",
        type_kind = "Type", constraint_kind = "Constraint", symbol_kind = "Symbol",
        nat_kind = "Nat", represented_kind = "TYPE", runtime_rep_kind = "RuntimeRep",
        lifted_rep_con = "LiftedRep",
        equality_class = "~", coercible_class = "Coercible",
    }
    "GHC.Classes" {
        eq_class = "Eq", equal = "==", not_equal = "/=",
        ord_class = "Ord", compare = "compare", less = "<", less_equal = "<=", greater = ">",
        greater_equal = ">=", and = "&&", or = "||", not = "not",
    }
    "GHC.CString" { unpack_c_string = "unpackCString#", unpack_c_string_utf8 = "unpackCStringUtf8#", }
    "GHC.Stack.Types" {
        call_stack_type = "CallStack", has_call_stack_class = "HasCallStack",
        push_call_stack = "pushCallStack", empty_call_stack = "emptyCallStack",
        src_loc_con = "SrcLoc",
    }
    "GHC.Magic" { one_shot = "oneShot", }
    "GHC.Err" { error = "error", error_without_stack_trace = "errorWithoutStackTrace", }
    "GHC.Maybe" { maybe_type = "Maybe", nothing_con = "Nothing", just_con = "Just", }
    "GHC.Base" {
        string_type = "String",
        functor_class = "Functor", fmap = "fmap",
        applicative_class = "Applicative", pure = "pure", apply = "<*>", lift_a2 = "liftA2",
        monad_class = "Monad", bind = ">>=", then = ">>", monad_return = "return",
        foldr = "foldr", build = "build", augment = "augment", map = "map", append = "++",
        eq_string = "eqString", compose = ".", dollar = "$", otherwise = "otherwise",
        assert = "assert",
    }
    "GHC.Monoid" {
        semigroup_class = "Semigroup", monoid_class = "Monoid", mempty = "mempty",
        mappend = "mappend",
    }
    "GHC.Num.Integer" {
        integer_type = "Integer", small_integer_con = "IS",
        integer_from_literal = "integerFromLiteral#", integer_equal = "integerEq",
    }
    "GHC.Num" {
        num_class = "Num", from_integer = "fromInteger", negate = "negate", minus = "-", plus = "+",
        times = "*",
    }
    "Unsafe.Coerce" { unsafe_coerce = "unsafeCoerce", }
    "GHC.Show" {
        show_class = "Show", shows_prec = "showsPrec", show_paren = "showParen",
        show_string = "showString", shows_prefix = "showsPrefix", shows_record = "showsRecord",
    }
    "GHC.Enum" {
        bounded_class = "Bounded", min_bound = "minBound", max_bound = "maxBound",
        enum_class = "Enum", succ = "succ", pred = "pred", to_enum = "toEnum",
        from_enum = "fromEnum", enum_from = "enumFrom", enum_from_then = "enumFromThen",
        enum_from_to = "enumFromTo", enum_from_then_to = "enumFromThenTo",
    }
    "GHC.Real" {
        real_class = "Real", integral_class = "Integral", fractional_class = "Fractional",
        real_frac_class = "RealFrac", from_rational = "fromRational",
        ratio_type = "Ratio", ratio_con = ":%",
    }
    "GHC.Ix" {
        ix_class = "Ix", range = "range", unsafe_index = "unsafeIndex", in_range = "inRange",
        unsafe_range_size = "unsafeRangeSize",
    }
    "GHC.Float.Class" { floating_class = "Floating", real_float_class = "RealFloat", }
    "Text.Read.Lex" { ident_con = "Ident", symbol_con = "Symbol", punc_con = "Punc", }
    "Text.ParserCombinators.ReadPrec" {
        prec = "prec", step = "step", reset = "reset", pfail = "pfail", choice = "choice",
    }
    "GHC.Read" {
        read_class = "Read", read_prec = "readPrec", read_list = "readList",
        read_list_prec = "readListPrec", read_list_default = "readListDefault",
        read_list_prec_default = "readListPrecDefault", parens = "parens", expect = "expectP",
        choose = "choose",
    }
    "Data.Foldable" {
        foldable_class = "Foldable", fold_map = "foldMap", foldable_foldr = "foldr",
        strict_fold = "foldl'",
    }
    "Data.Traversable" { traversable_class = "Traversable", traverse = "traverse", }
    "Control.Monad.Fail" { monad_fail_class = "MonadFail", fail = "fail", }
    "Data.String" { is_string_class = "IsString", from_string = "fromString", }
    "Data.Typeable.Internal" {
        typeable_class = "Typeable", type_rep = "typeRep#", type_rep_type = "TypeRep",
        mk_ty_con_rep = "mkTyConRep#", mk_app_rep = "mkAppRep",
    }
    "Data.Typeable" { generic_cast1 = "gcast1", generic_cast2 = "gcast2", }
    "Data.Data.Class" {
        data_class = "Data", generic_fold = "gfoldl", generic_unfold = "gunfold",
        to_constructor = "toConstr", data_type_of = "dataTypeOf", data_cast1 = "dataCast1",
        data_cast2 = "dataCast2",
    }
    "Data.Data.Description" {
        algebraic_type = "algebraicType", constructor_index = "constrIndex",
        constructor_at = "indexConstr",
    }
    "Control.Exception.Base" {
        pattern_error = "patError", record_selection_error = "recSelError",
        record_construction_error = "recConError", no_method_error = "noMethodBindingError",
    }
    "GHC.TypeNats" { known_nat_class = "KnownNat", plus_family = "+", }
    "GHC.TypeLits" { known_symbol_class = "KnownSymbol", type_error_family = "TypeError", }
    "GHC.TopHandler" { run_main_io = "runMainIO", }
}

/// The module of built-in syntax.
pub fn built_in_module() -> Symbol {
    symbol!("GHC.Types")
}

/// The type and the constructor of tuples: `()`, `(,)`, `(,,)` and so on. No tuple has one part.
pub fn tuple(size: usize) -> GlobalName {
    GlobalName::new(built_in_module(), &*format!("({})", ",".repeat(size.saturating_sub(1))))
}

/// The type and the constructor of unboxed tuples: `(##)`, `(#_#)`, `(#,#)` and so on.
pub fn unboxed_tuple(size: usize) -> GlobalName {
    let inside = if size == 1 { "_".to_owned() } else { ",".repeat(size.saturating_sub(1)) };
    GlobalName::new(built_in_module(), &*format!("(#{inside}#)"))
}

/// The inverse of [`tuple`].
pub fn tuple_size(name: GlobalName) -> Option<usize> {
    size_between(name, "(", ")")
}

/// The inverse of [`unboxed_tuple`].
pub fn unboxed_tuple_size(name: GlobalName) -> Option<usize> {
    size_between(name, "(#", "#)")
}

fn size_between(name: GlobalName, open: &str, close: &str) -> Option<usize> {
    match name.name.as_str().strip_prefix(open)?.strip_suffix(close)? {
        "" => Some(0),
        "_" => Some(1),
        commas => commas.bytes().all(|byte| byte == b',').then_some(commas.len() + 1),
    }
}

/// How a value of an unlifted type is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlifted {
    Word,
    Float,
    Double,
    Pointer,
    Void,
    /// An unboxed tuple of this many parts.
    Tuple(usize),
}

/// How the values of a type constructor are held, if it is an unlifted one.
pub fn unlifted(name: GlobalName) -> Option<Unlifted> {
    if name.module != symbol!("GHC.Prim") {
        return unboxed_tuple_size(name).map(Unlifted::Tuple);
    }
    Some(match name.name.as_str().strip_suffix('#')? {
        "Int" | "Word" | "Char" | "Addr" | "Int64" | "Word64" | "StablePtr" => Unlifted::Word,
        "Float" => Unlifted::Float,
        "Double" => Unlifted::Double,
        "State" | "Void" | "Proxy" => Unlifted::Void,
        _ => Unlifted::Pointer,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tuple_names_give_their_size_back() {
        for size in [0, 2, 3, 62] {
            assert_eq!(tuple_size(tuple(size)), Some(size));
            assert_eq!(unboxed_tuple_size(tuple(size)), None);
        }
        for size in [0, 1, 2, 7] {
            assert_eq!(unlifted(unboxed_tuple(size)), Some(Unlifted::Tuple(size)));
            assert_eq!(tuple_size(unboxed_tuple(size)), None);
        }
    }
}

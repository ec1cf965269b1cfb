//! Names that lazuli's libraries export, and that those of GHC 9.0 did not yet.
//!
//! Programs of that time often define them, so where a spelling has another meaning too, these
//! give way instead of making it ambiguous.

use lazuli_core::GlobalName;

/// Each module that defines some, with their names.
const LATER: &[(&str, &[&str])] = &[
    (
        "Control.Monad.Error.Class",
        &["handleError", "mapError", "modifyError", "tryError", "withError"],
    ),
    ("Control.Monad.Trans.Except", &["finallyE", "handleE", "tryE"]),
    ("Control.Monad.Trans.Maybe", &["hoistMaybe"]),
    ("Data.Array.Base", &["!?", "genArray", "modifyArray", "modifyArray'", "newGenArray"]),
    ("Data.Bits", &["!<<.", "!>>.", ".<<.", ".>>.", ".^.", "oneBits"]),
    ("Data.Containers.IntMap", &["filterKeys", "symmetricDifference"]),
    ("Data.Containers.IntSet", &["fromRange", "symmetricDifference"]),
    ("Data.Containers.Map", &["filterKeys", "symmetricDifference"]),
    ("Data.Containers.Set", &["symmetricDifference"]),
    ("Data.Foldable", &["asum", "foldl'"]),
    ("Data.Function", &["applyWhen"]),
    ("Data.Functor", &["unzip"]),
    ("Data.Hashable.Class", &["defaultHash", "defaultHashWithSalt"]),
    ("Data.List", &["!?", "unsnoc"]),
    ("Data.List.NonEmpty", &["append", "appendList", "prependList", "sortOn"]),
    ("Data.Ord", &["clamp"]),
    ("Data.Text", &["show"]),
    ("Data.Text.Encoding", &["decodeUtf8Lenient"]),
    ("Data.Text.Internal.Folds", &["foldr'", "isAscii"]),
    ("Data.Text.Internal.Lazy", &["LazyText"]),
    ("Data.Text.Internal.Lazy.Folds", &["isAscii"]),
    ("Data.Text.Internal.Type", &["StrictText"]),
    ("Data.Text.Lazy", &["show"]),
    ("Data.Traversable", &["forAccumM", "mapAccumM"]),
    ("Data.Tree", &["leaves"]),
    ("Data.Vector", &["group", "groupBy", "maximumOn", "minimumOn"]),
    ("Data.Vector.Unboxed", &["group", "groupBy", "maximumOn", "minimumOn"]),
    ("Debug.Trace", &["traceShowWith", "traceWith"]),
    ("GHC.Base", &["liftA2"]),
    ("GHC.Natural", &["minusNaturalMaybe"]),
    ("Numeric", &["readBin", "showBin"]),
];

pub(super) fn gives_way(name: GlobalName) -> bool {
    let lists = |&(module, names): &(&str, &[&str])| {
        module == name.module.as_str() && names.contains(&name.name.as_str())
    };
    LATER.iter().any(lists)
}

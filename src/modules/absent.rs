//! Why lazuli lacks a module that GHC's users may expect.

const THREADS: &str = "lazuli has no threads; `MVar`, `Chan` and `threadDelay` are in \
    Control.Concurrent.MVar, Control.Concurrent.Chan and GHC.Conc";

/// A module, which stands for those below it too, and the reason. The first match counts.
const REASONS: &[(&str, &str)] = &[
    ("Control.Concurrent", THREADS),
    ("Control.Monad.STM", THREADS),
    ("Control.Parallel", "lazuli has no threads; `par` and `pseq` are in GHC.Conc"),
    ("GHC.Conc", THREADS),
    ("GHC.Event", THREADS),
    ("System.Timeout", "lazuli has no threads, and a time limit needs one"),
    ("GHC.Generics", "lazuli does not derive `Generic`; it does derive `Data`, of Data.Data"),
    ("Language.Haskell.TH", "lazuli does not support Template Haskell"),
    ("System.Mem.StableName", "lazuli has no stable names"),
    ("GHC.StableName", "lazuli has no stable names"),
    ("GHC.Stats", "a program's statistics come from `+RTS -s` and `getAllocationCounter`"),
    ("System.Posix.Internals", "it belongs to the inside of GHC's handles, and lazuli has its own"),
    ("Type.Reflection.Unsafe", "lazuli's representations of types have no kinds"),
];

/// A module, with those below it, and the package that is known for it.
const OTHER_PACKAGES: &[(&str, &str)] = &[
    ("Control.Monad.Catch", "exceptions"),
    ("Data.Binary", "binary"),
    ("Data.HashMap", "unordered-containers"),
    ("Data.HashSet", "unordered-containers"),
    ("Data.Time", "time"),
    ("System.Directory", "directory"),
    ("System.FilePath", "filepath"),
    ("System.Posix", "unix"),
    ("System.Process", "process"),
    ("System.Random", "random"),
    ("Text.Parsec", "parsec"),
    ("Text.ParserCombinators.Parsec", "parsec"),
];

pub fn reason(module: &str) -> Option<String> {
    let find = |table: &[(&str, &'static str)]| {
        let covers = |&&(root, _): &&(&str, &str)| {
            module.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        table.iter().find(covers).map(|&(_, text)| text)
    };
    let elsewhere = |package| {
        format!(
            "it is in the package `{package}`, which lazuli does not ship; its sources can be given with -i"
        )
    };
    find(REASONS).map(str::to_owned).or_else(|| find(OTHER_PACKAGES).map(elsewhere))
}

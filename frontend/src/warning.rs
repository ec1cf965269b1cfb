//! The warnings that have names, and the flags that turn them on, off, or into errors.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    MissingFields,
    MissingMethods,
    UnrecognisedPragmas,
    IncompletePatterns,
    OverlappingPatterns,
    UnusedImports,
    UnusedLocalBinds,
    UnusedMatches,
    UnusedTopBinds,
    MissingSignatures,
    IncompleteUniPatterns,
}

/// The sets of GHC 9.0. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Default,
    Extra,
    All,
    Everything,
}

/// In the order of [`Warning`].
const TABLE: &[(Warning, &str, Level)] = &[
    (Warning::MissingFields, "missing-fields", Level::Default),
    (Warning::MissingMethods, "missing-methods", Level::Default),
    (Warning::UnrecognisedPragmas, "unrecognised-pragmas", Level::Default),
    (Warning::IncompletePatterns, "incomplete-patterns", Level::Extra),
    (Warning::OverlappingPatterns, "overlapping-patterns", Level::Extra),
    (Warning::UnusedImports, "unused-imports", Level::Extra),
    (Warning::UnusedLocalBinds, "unused-local-binds", Level::Extra),
    (Warning::UnusedMatches, "unused-matches", Level::Extra),
    (Warning::UnusedTopBinds, "unused-top-binds", Level::Extra),
    (Warning::MissingSignatures, "missing-signatures", Level::All),
    (Warning::IncompleteUniPatterns, "incomplete-uni-patterns", Level::Everything),
];

impl Warning {
    /// What follows `-W` in its flag.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

fn up_to(level: Level) -> u32 {
    TABLE.iter().filter(|row| row.2 <= level).map(|row| row.0.bit()).sum()
}

/// The bits of one warning or of a set of them.
fn named(name: &str) -> Option<u32> {
    Some(match name {
        "default" => up_to(Level::Default),
        "" | "extra" => up_to(Level::Extra),
        "all" => up_to(Level::All),
        "everything" => up_to(Level::Everything),
        "unused-binds" => Warning::UnusedLocalBinds.bit() | Warning::UnusedTopBinds.bit(),
        _ => TABLE.iter().find(|row| row.1 == name)?.0.bit(),
    })
}

/// Which warnings a module gets, and which of them stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warnings {
    enabled: u32,
    fatal: u32,
}

impl Default for Warnings {
    fn default() -> Warnings {
        Warnings { enabled: up_to(Level::Default), fatal: 0 }
    }
}

impl Warnings {
    pub fn has(self, warning: Warning) -> bool {
        self.enabled & warning.bit() != 0
    }

    pub fn has_any(self, warnings: &[Warning]) -> bool {
        warnings.iter().any(|&warning| self.has(warning))
    }

    /// Follows a flag such as `-Wall`. Gives `None` for one that lazuli does not know.
    pub fn switch(&mut self, flag: &str) -> Option<()> {
        let after =
            |prefixes: &[&str]| prefixes.iter().find_map(|prefix| flag.strip_prefix(prefix));
        match flag {
            "-w" => self.enabled = 0,
            "-Werror" => self.fatal = u32::MAX,
            "-Wwarn" => self.fatal = 0,
            _ if let Some(name) = after(&["-Werror="]) => {
                self.enabled |= named(name)?;
                self.fatal |= named(name)?;
            }
            _ if let Some(name) = after(&["-Wwarn=", "-Wno-error="]) => self.fatal &= !named(name)?,
            _ if let Some(name) = after(&["-Wno-", "-fno-warn-"]) => self.enabled &= !named(name)?,
            _ => self.enabled |= named(after(&["-W", "-fwarn-"])?)?,
        }
        Some(())
    }

    /// Drops the warnings that are off, and makes errors of the fatal ones.
    pub(crate) fn apply(self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain(|diagnostic| diagnostic.flag.is_none_or(|warning| self.has(warning)));
        for diagnostic in diagnostics {
            if diagnostic.flag.is_some_and(|warning| self.fatal & warning.bit() != 0) {
                diagnostic.severity = Severity::Error;
            }
        }
    }
}

//! How much code the simplifier may add, to one definition and to the program.
//!
//! Each budget is a constant plus a multiple of the source, which keeps compile time linear. One that
//! runs out leaves a remark.

use lazuli_core::*;

use super::Simplifier;
use crate::measure;

/// A definition may inline by choice this much code, and so many times its own size.
pub const ALLOWANCE: usize = 4_000;
pub const GROWTH: usize = 12;
/// Pragmas and rules may add this much more to it.
pub const RESERVE: usize = 50_000;
/// An `INLINE` function above this size counts against the program's budget too.
const HEAVY: usize = 1_000;

/// What is left for the whole program.
#[derive(Default)]
pub struct Budgets {
    /// For copies on functions and constructors.
    pub value_copies: usize,
    dictionary_copies: usize,
    heavy_inlining: usize,
}

impl Budgets {
    /// `source` is the size of all that the roots reach.
    pub fn new(source: usize) -> Budgets {
        Budgets {
            value_copies: 20_000 + source,
            dictionary_copies: 200_000 + 20 * source,
            heavy_inlining: 100_000 + 4 * source,
        }
    }
}

fn spend(budget: &mut usize, size: usize) -> bool {
    let enough = *budget > size;
    if enough {
        *budget -= size + 1;
    }
    enough
}

impl Simplifier<'_, '_> {
    /// Takes `size` from the definition's budget for what pragmas and rules ask.
    pub(super) fn spend_on_rule(&mut self, size: usize, site: Site) -> bool {
        let enough = spend(&mut self.reserve, size);
        if !enough {
            let name = self.globals.program.globals[self.current].name;
            let message = format!("`{name}` has reached its limit of growth by INLINE and RULES");
            self.globals.remark(site, message, true);
        }
        enough
    }

    /// The same for an `INLINE` function. [`crate::pragmas`] warns of the calls that are refused.
    pub(super) fn spend_on_pragma(&mut self, size: usize) -> bool {
        size < self.reserve
            && (size <= HEAVY || spend(&mut self.globals.memory.budgets.heavy_inlining, size))
            && spend(&mut self.reserve, size)
    }

    /// Takes `size` from the definition's budget for inlining by choice.
    pub(super) fn spend_fuel(&mut self, size: usize) -> bool {
        spend(&mut self.fuel, size) || {
            let Global { name, attributes, .. } = self.globals.program.globals[self.current];
            self.refuse(attributes.site, format!("`{name}` has used up its budget for inlining"))
        }
    }

    pub(super) fn spend_copies(&mut self, size: usize, site: Site) -> bool {
        spend(&mut self.globals.memory.budgets.value_copies, size)
            || self.refuse(site, "the program has used up its budget for specialised copies".into())
    }

    pub(super) fn spend_dictionary_copies(&mut self, function: GlobalId, site: Site) -> bool {
        // Even the smallest copy costs a definition.
        let size = measure::size(self.globals.expr(function)) + 10;
        spend(&mut self.globals.memory.budgets.dictionary_copies, size) || {
            let name = self.globals.program.globals[function].name;
            self.refuse(site, format!("`{name}` stays overloaded: the program has too many copies"))
        }
    }

    fn refuse(&mut self, site: Site, message: String) -> bool {
        self.globals.remark(site, message, false);
        false
    }
}

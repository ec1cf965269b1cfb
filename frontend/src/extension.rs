//! The language extensions that lazuli knows, and which of them each language turns on.

use lazuli_core::Span;
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;

macro_rules! extensions {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Extension {
            $($name),*
        }

        const NAMES: &[(&str, Extension)] = &[$((stringify!($name), Extension::$name)),*];
    };
}

extensions! {
    AllowAmbiguousTypes BangPatterns BinaryLiterals BlockArguments CApiFFI
    ConstrainedClassMethods ConstraintKinds CPP DataKinds DatatypeContexts DefaultSignatures
    DeriveAnyClass DeriveDataTypeable DeriveFoldable DeriveFunctor DeriveTraversable
    DerivingStrategies DerivingVia DisambiguateRecordFields DoAndIfThenElse EmptyCase
    EmptyDataDecls EmptyDataDeriving ExistentialQuantification ExplicitForAll ExplicitNamespaces
    FlexibleContexts FlexibleInstances ForeignFunctionInterface FunctionalDependencies GADTs
    GADTSyntax GeneralizedNewtypeDeriving GHCForeignImportPrim HexFloatLiterals ImplicitPrelude
    ImportQualifiedPost IncoherentInstances InstanceSigs KindSignatures LambdaCase
    LiberalTypeSynonyms MagicHash MonoLocalBinds MonomorphismRestriction MultiParamTypeClasses
    MultiWayIf NamedFieldPuns NondecreasingIndentation NPlusKPatterns NullaryTypeClasses
    NumericUnderscores OverlappingInstances OverloadedStrings PackageImports PatternGuards
    PatternSynonyms PolyKinds PostfixOperators RankNTypes RecordWildCards RoleAnnotations Safe
    ScopedTypeVariables StandaloneDeriving StandaloneKindSignatures StarIsType Strict StrictData
    TraditionalRecordSyntax Trustworthy TupleSections TypeApplications TypeFamilies TypeOperators
    TypeSynonymInstances UnboxedTuples UndecidableInstances UndecidableSuperClasses UnicodeSyntax
    UnliftedFFITypes Unsafe ViewPatterns
}

use Extension::*;

const ALIASES: &[(&str, Extension)] = &[
    ("GeneralisedNewtypeDeriving", GeneralizedNewtypeDeriving),
    ("PatternSignatures", ScopedTypeVariables),
    ("PolymorphicComponents", RankNTypes),
    ("Rank2Types", RankNTypes),
    ("RecordPuns", NamedFieldPuns),
];

const EVERY_LANGUAGE: &[Extension] =
    &[ImplicitPrelude, MonomorphismRestriction, StarIsType, TraditionalRecordSyntax];

const HASKELL_98: &[Extension] = &[DatatypeContexts, NondecreasingIndentation, NPlusKPatterns];

const HASKELL_2010: &[Extension] =
    &[DatatypeContexts, DoAndIfThenElse, EmptyDataDecls, ForeignFunctionInterface, PatternGuards];

/// The extensions of GHC2021 that change the meaning of no Haskell 2010 program. That leaves out
/// `ScopedTypeVariables`, which captures the variables of local signatures in methods.
const HARMLESS: &[Extension] = &[
    BangPatterns,
    BinaryLiterals,
    ConstrainedClassMethods,
    ConstraintKinds,
    DeriveDataTypeable,
    DeriveFoldable,
    DeriveFunctor,
    DeriveTraversable,
    EmptyCase,
    EmptyDataDeriving,
    ExistentialQuantification,
    ExplicitForAll,
    ExplicitNamespaces,
    FlexibleContexts,
    FlexibleInstances,
    GADTSyntax,
    GeneralizedNewtypeDeriving,
    HexFloatLiterals,
    ImportQualifiedPost,
    InstanceSigs,
    KindSignatures,
    MultiParamTypeClasses,
    NamedFieldPuns,
    NumericUnderscores,
    PolyKinds,
    PostfixOperators,
    RankNTypes,
    StandaloneDeriving,
    StandaloneKindSignatures,
    TupleSections,
    TypeApplications,
    TypeOperators,
    TypeSynonymInstances,
];

impl Extension {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub fn from_name(name: &str) -> Option<Extension> {
        NAMES.iter().chain(ALIASES).find(|(known, _)| *known == name).map(|&(_, found)| found)
    }

    /// The name of every supported extension.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().map(|&(name, _)| name)
    }

    /// The error for `what`, which a module uses with this extension off.
    pub fn missing(self, span: Span, what: &str) -> Diagnostic {
        let name = self.name();
        Diagnostic::error(span, format!("{what} needs the extension `{name}`")).help(self.advice())
    }

    /// How to turn this on.
    pub fn advice(self) -> String {
        format!("add `{{-# LANGUAGE {} #-}}` at the top of the file", self.name())
    }

    fn implies(self) -> &'static [Extension] {
        match self {
            DeriveTraversable => &[DeriveFunctor, DeriveFoldable],
            DerivingVia => &[DerivingStrategies],
            ExistentialQuantification | LiberalTypeSynonyms | RankNTypes | ScopedTypeVariables => {
                &[ExplicitForAll]
            }
            FlexibleInstances => &[TypeSynonymInstances],
            FunctionalDependencies => &[MultiParamTypeClasses],
            GADTs => &[MonoLocalBinds, GADTSyntax],
            MultiParamTypeClasses => &[ConstrainedClassMethods],
            PolyKinds => &[KindSignatures],
            RecordWildCards => &[DisambiguateRecordFields],
            Strict => &[StrictData],
            TypeFamilies => &[ExplicitNamespaces, KindSignatures, MonoLocalBinds],
            TypeOperators => &[ExplicitNamespaces],
            _ => &[],
        }
    }
}

/// Extensions of GHC that lazuli lacks. Turning one off is no error, and naming one is no slip.
pub const UNSUPPORTED: &[&str] = &[
    "ApplicativeDo",
    "Arrows",
    "CUSKs",
    "DeriveGeneric",
    "DeriveLift",
    "DuplicateRecordFields",
    "ExtendedDefaultRules",
    "ImplicitParams",
    "ImpredicativeTypes",
    "LexicalNegation",
    "LinearTypes",
    "MonadComprehensions",
    "NamedWildCards",
    "NegativeLiterals",
    "NumDecimals",
    "OverloadedLabels",
    "OverloadedLists",
    "OverloadedRecordDot",
    "ParallelListComp",
    "PartialTypeSignatures",
    "QualifiedDo",
    "QuantifiedConstraints",
    "QuasiQuotes",
    "RebindableSyntax",
    "RecursiveDo",
    "StaticPointers",
    "TemplateHaskell",
    "TemplateHaskellQuotes",
    "TransformListComp",
    "TypeFamilyDependencies",
    "TypeInType",
    "UnboxedSums",
    "UnliftedNewtypes",
];

/// A set of extensions. The default is the language of a module that names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extensions(u128);

impl Default for Extensions {
    fn default() -> Extensions {
        Extensions::of(&[EVERY_LANGUAGE, HASKELL_2010, HARMLESS, &[NondecreasingIndentation]])
    }
}

impl Extensions {
    fn of(lists: &[&[Extension]]) -> Extensions {
        let mut set = Extensions(0);
        lists.iter().copied().flatten().for_each(|&extension| set.enable(extension));
        set
    }

    /// The extensions of `Haskell98`, `Haskell2010` or `GHC2021`.
    pub fn language(name: &str) -> Option<Extensions> {
        match name {
            "Haskell98" => Some(Extensions::of(&[EVERY_LANGUAGE, HASKELL_98])),
            "Haskell2010" => Some(Extensions::of(&[EVERY_LANGUAGE, HASKELL_2010])),
            "GHC2021" => Some(Extensions::of(&[
                EVERY_LANGUAGE,
                HASKELL_2010,
                HARMLESS,
                &[ScopedTypeVariables],
            ])),
            _ => None,
        }
    }

    pub fn has(self, extension: Extension) -> bool {
        self.0 & (1 << extension as u32) != 0
    }

    /// Turns on an extension and those that it implies.
    pub fn enable(&mut self, extension: Extension) {
        self.0 |= 1 << extension as u32;
        extension.implies().iter().for_each(|&implied| self.enable(implied));
    }

    pub fn disable(&mut self, extension: Extension) {
        self.0 &= !(1 << extension as u32);
    }

    /// Applies `Name` or `NoName`, and says whether there is such an extension.
    pub fn switch(&mut self, name: &str) -> bool {
        if let Some(extension) = Extension::from_name(name) {
            self.enable(extension);
        } else if let Some(extension) = name.strip_prefix("No").and_then(Extension::from_name) {
            self.disable(extension);
        } else {
            return name.strip_prefix("No").is_some_and(|name| UNSUPPORTED.contains(&name));
        }
        true
    }
}

{-# LANGUAGE BangPatterns, CPP, ConstraintKinds, FlexibleContexts, RankNTypes, TypeFamilies #-}

-- | Operations on any kind of immutable vector. Import it qualified.
module Data.Vector.Generic
  ( G.Vector (..), G.Mutable, stream, unstream, eq, cmp, concatNE,
#include "Data/Vector/Exports.inc"
  ) where

import Data.List.NonEmpty (NonEmpty (..))
#include "Data/Vector/Imports.inc"

#define V v
#define MV G.Mutable v
#define TUPLE(a) G.Vector v a
#define ELEMENT(a) ()
#define OK(a) G.Vector v (a)
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"

eq :: (G.Vector v a, Eq a) => v a -> v a -> Bool
eq = eqBy (==)

cmp :: (G.Vector v a, Ord a) => v a -> v a -> Ordering
cmp = cmpBy compare

concatNE :: G.Vector v a => NonEmpty (v a) -> v a
concatNE (v :| vs) = concat (v : vs)

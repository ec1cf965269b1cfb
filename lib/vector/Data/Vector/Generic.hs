{-# LANGUAGE CPP, TypeFamilies #-}

-- | Operations on any kind of immutable vector. Import it qualified.
module Data.Vector.Generic
  ( G.Vector (..), G.Mutable, stream, streamR, unstream, unstreamR, unstreamM, new, clone, eq, cmp, concatNE
  , sequence, sequence_, showsPrec, readPrec, liftShowsPrec, liftReadsPrec
  , gfoldl, gunfold, dataCast, mkType, mkVecConstr, mkVecType,
#include "Data/Vector/TupleExports.inc"
#include "Data/Vector/Exports.inc"
  ) where

import Data.Data (Constr, Data, DataType, mkNoRepType)
import Data.Data.Abstract (soleConstr, soleType)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Typeable (Typeable, gcast1)
import qualified Text.Read as Read
#include "Data/Vector/Imports.inc"

#define V v
#define MV G.Mutable v
#define OK(a) G.Vector v (a)
#define TUPLE(a) G.Vector v a
#define ELEMENT(a) ()
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"
#include "Data/Vector/Pairs.inc"
#include "Data/Vector/Rows.inc"

eq :: (G.Vector v a, Eq a) => v a -> v a -> Bool
eq = eqBy (==)
{-# INLINE eq #-}

cmp :: (G.Vector v a, Ord a) => v a -> v a -> Ordering
cmp = cmpBy compare
{-# INLINE cmp #-}

concatNE :: G.Vector v a => NonEmpty (v a) -> v a
concatNE (v :| vs) = concat (v : vs)

-- | A vector is shown and read as a list.
showsPrec :: (G.Vector v a, Show a) => Int -> v a -> ShowS
showsPrec _ = shows . toList

readPrec :: (G.Vector v a, Read a) => Read.ReadPrec (v a)
readPrec = fromList <$> Read.readPrec

liftShowsPrec :: G.Vector v a => (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> v a -> ShowS
liftShowsPrec _ showElements _ = showElements . toList

liftReadsPrec :: G.Vector v a => (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (v a)
liftReadsPrec _ readElements _ text = [(fromList xs, rest) | (xs, rest) <- readElements text]

-- | For instances of 'Data': a vector is @fromList@ of its elements.
gfoldl
  :: (G.Vector v a, Data a) => (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> v a -> c (v a)
gfoldl apply start v = start fromList `apply` toList v

gunfold
  :: (G.Vector v a, Data a) => (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c (v a)
gunfold apply start _ = apply (start fromList)

dataCast :: (G.Vector v a, Data a, Typeable v, Typeable t) => (forall d. Data d => c (t d)) -> Maybe (c (v a))
dataCast f = gcast1 f

mkType, mkVecType :: String -> DataType
mkType = mkNoRepType
mkVecType name = soleType name "fromList"

mkVecConstr :: String -> Constr
mkVecConstr name = soleConstr name "fromList"

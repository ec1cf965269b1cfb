{-# LANGUAGE CPP, GADTs, UndecidableInstances #-}
-- | Generic traversals, with the instances for the types of base. 'Data' can be derived.
module Data.Data (module Data.Data.Class, module Data.Data.Description, module Data.Typeable) where

import Control.Applicative (WrappedArrow (..), WrappedMonad (..), ZipList (..))
import Data.Complex (Complex (..))
import Data.Data.Class
import Data.Data.Description hiding (algebraicType)
import qualified Data.Data.Description as Description
import Data.Fixed (Fixed (..))
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Int
import Data.Monoid
import Data.Ord (Down (..))
import Data.Ratio
import qualified Data.Semigroup as Semigroup
import Data.Typeable
import Data.Version (Version (..))
import Data.Void (Void)
import Data.Word
import Foreign.ForeignPtr (ForeignPtr)
import Foreign.Ptr (IntPtr (..), Ptr, WordPtr (..))
import GHC.Arr (Array, Ix, bounds, elems, listArray)
import GHC.Base (NonEmpty (..))
import Numeric.Natural (Natural)
import Prelude

-- | The value that a constructor of a primitive type stands for.
primitive :: String -> (ConstrRep -> Maybe a) -> Constr -> a
primitive name value constructor = case value (constrRep constructor) of
  Just x -> x
  Nothing -> errorWithoutStackTrace
    ("Data.Data.gunfold: Constructor " ++ show constructor ++ " is not of type " ++ tyconUQname name ++ ".")

whole :: Num a => ConstrRep -> Maybe a
whole rep = case rep of { IntConstr n -> Just (fromInteger n); _ -> Nothing }

fractional :: Fractional a => ConstrRep -> Maybe a
fractional rep = case rep of { FloatConstr x -> Just (fromRational x); _ -> Nothing }

character :: ConstrRep -> Maybe Char
character rep = case rep of { CharConstr c -> Just c; _ -> Nothing }

#define PRIMITIVE(T, NAME, MAKE_TYPE, MAKE_CONSTRUCTOR, VALUE) \
instance Data T where { \
  gunfold _ start = start . primitive NAME VALUE; \
  toConstr x = MAKE_CONSTRUCTOR (dataTypeOf x) x; \
  dataTypeOf _ = MAKE_TYPE NAME }
#define WHOLE(T, NAME) PRIMITIVE(T, NAME, mkIntType, mkIntegralConstr, whole)

PRIMITIVE(Char, "Prelude.Char", mkCharType, mkCharConstr, character)
PRIMITIVE(Float, "Prelude.Float", mkFloatType, mkRealConstr, fractional)
PRIMITIVE(Double, "Prelude.Double", mkFloatType, mkRealConstr, fractional)
WHOLE(Int, "Prelude.Int")
WHOLE(Integer, "Prelude.Integer")
WHOLE(Natural, "Numeric.Natural.Natural")
WHOLE(Int8, "Data.Int.Int8")
WHOLE(Int16, "Data.Int.Int16")
WHOLE(Int32, "Data.Int.Int32")
WHOLE(Int64, "Data.Int.Int64")
WHOLE(Word, "Data.Word.Word")
WHOLE(Word8, "Data.Word.Word8")
WHOLE(Word16, "Data.Word.Word16")
WHOLE(Word32, "Data.Word.Word32")
WHOLE(Word64, "Data.Word.Word64")

instance Data a => Data [a] where
  gfoldl _ start [] = start []
  gfoldl step start (x : xs) = start (:) `step` x `step` xs
  gunfold step start constructor = if constrIndex constructor == 1 then start [] else step (step (start (:)))
  toConstr xs = indexConstr (dataTypeOf xs) (if null xs then 1 else 2)
  dataTypeOf _ = Description.algebraicType "Prelude.[]" [("[]", [], False), ("(:)", [], True)]
  dataCast1 f = gcast1 f

instance (Data a, Integral a) => Data (Ratio a) where
  gfoldl step start x = start (%) `step` numerator x `step` denominator x
  gunfold step start _ = step (step (start (%)))
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = Description.algebraicType "GHC.Real.Ratio" [(":%", [], True)]

-- | Reports a use of a method on a type whose constructors are hidden.
hidden :: String -> a
hidden use = errorWithoutStackTrace ("Data.Data." ++ use)

instance (Data i, Data e, Ix i) => Data (Array i e) where
  gfoldl step start a = start (listArray (bounds a)) `step` elems a
  gunfold _ _ = hidden "gunfold(Array)"
  toConstr _ = hidden "toConstr(Array)"
  dataTypeOf _ = mkNoRepType "Data.Array.Array"
  dataCast2 f = gcast2 f

instance Data a => Data (Ptr a) where
  gunfold _ _ = hidden "gunfold(Ptr)"
  toConstr _ = hidden "toConstr(Ptr)"
  dataTypeOf _ = mkNoRepType "GHC.Ptr.Ptr"
  dataCast1 f = gcast1 f

instance Data a => Data (ForeignPtr a) where
  gunfold _ _ = hidden "gunfold(ForeignPtr)"
  toConstr _ = hidden "toConstr(ForeignPtr)"
  dataTypeOf _ = mkNoRepType "GHC.ForeignPtr.ForeignPtr"
  dataCast1 f = gcast1 f

deriving instance Data ()
deriving instance Data Bool
deriving instance Data Ordering
deriving instance Data Void
deriving instance Data Version
deriving instance Data All
deriving instance Data Any
deriving instance Data IntPtr
deriving instance Data WordPtr
deriving instance Data a => Data (Maybe a)
deriving instance Data a => Data (NonEmpty a)
deriving instance Data a => Data (Complex a)
deriving instance Data a => Data (Identity a)
deriving instance Data a => Data (Down a)
deriving instance Data a => Data (ZipList a)
deriving instance Data a => Data (Proxy a)
deriving instance Data a => Data (Dual a)
deriving instance Data a => Data (Sum a)
deriving instance Data a => Data (Product a)
deriving instance Data a => Data (First a)
deriving instance Data a => Data (Last a)
deriving instance Data a => Data (Semigroup.First a)
deriving instance Data a => Data (Semigroup.Last a)
deriving instance Data a => Data (Semigroup.Min a)
deriving instance Data a => Data (Semigroup.Max a)
deriving instance Data a => Data (Semigroup.Option a)
deriving instance Data a => Data (Semigroup.WrappedMonoid a)
deriving instance Typeable a => Data (Fixed a)
deriving instance (Data a, Data b) => Data (Either a b)
deriving instance (Data a, Data b) => Data (Semigroup.Arg a b)
deriving instance (Data a, Typeable b) => Data (Const a b)
deriving instance (Data a, Data b) => Data (a, b)
deriving instance (Data a, Data b, Data c) => Data (a, b, c)
deriving instance (Data a, Data b, Data c, Data d) => Data (a, b, c, d)
deriving instance (Data a, Data b, Data c, Data d, Data e) => Data (a, b, c, d, e)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f) => Data (a, b, c, d, e, f)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f, Data g) => Data (a, b, c, d, e, f, g)
deriving instance (Typeable f, Typeable a, Data (f a)) => Data (Alt f a)
deriving instance (Typeable f, Typeable a, Data (f a)) => Data (Ap f a)
deriving instance (Typeable f, Typeable a, Data (f a)) => Data (WrappedMonad f a)
deriving instance (Typeable f, Typeable a, Typeable b, Data (f a b)) => Data (WrappedArrow f a b)
deriving instance (Typeable f, Typeable g, Typeable a, Data (f (g a))) => Data (Compose f g a)
deriving instance (Typeable f, Typeable g, Typeable a, Data (f a), Data (g a))
  => Data (Functor.Sum f g a)
deriving instance (Typeable f, Typeable g, Typeable a, Data (f a), Data (g a))
  => Data (Functor.Product f g a)

{-# LANGUAGE CPP #-}

-- | Evaluating a value all the way down.
module Control.DeepSeq
  ( NFData (..), deepseq, force, ($!!), (<$!!>), rwhnf, NFData1 (..), rnf1, NFData2 (..), rnf2
  ) where

import Control.Applicative (ZipList (..))
import Control.Exception (MaskingState)
import Data.Array (Array, bounds, elems)
import Data.Complex (Complex (..))
import Data.Fixed (Fixed)
import Data.Functor.Compose (Compose (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Int
import Data.IORef (IORef)
import Data.List.NonEmpty (NonEmpty)
import Data.Monoid (All, Any, Dual (..), Product (..), Sum (..))
import qualified Data.Monoid as Monoid
import Data.Ord (Down (..))
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.Semigroup (Arg (..), Max (..), Min (..), WrappedMonoid (..))
import qualified Data.Semigroup as Semigroup
import Data.STRef (STRef)
import Data.Typeable (TypeRep)
import Data.Unique (Unique)
import Data.Version (Version (..))
import Data.Void (Void)
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (FunPtr, Ptr)
import Numeric.Natural (Natural)
import System.Exit (ExitCode (..))

infixr 0 $!!, `deepseq`
infixl 4 <$!!>

class NFData a where
  -- | Evaluates every part of a value.
  rnf :: a -> ()

class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()

class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 = liftRnf rnf

rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 = liftRnf2 rnf rnf

-- | 'rnf' for a type whose values have no parts left to evaluate.
rwhnf :: a -> ()
rwhnf a = a `seq` ()

-- | The second argument, once the first is fully evaluated.
deepseq :: NFData a => a -> b -> b
deepseq a b = rnf a `seq` b

-- | A value that is fully evaluated as soon as it is evaluated at all.
force :: NFData a => a -> a
force a = a `deepseq` a

($!!) :: NFData a => (a -> b) -> a -> b
f $!! a = a `deepseq` f a

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> m = m >>= \a -> return $!! f a

instance NFData () where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData Int where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData MaskingState where rnf = rwhnf
instance NFData TypeRep where rnf = rwhnf
instance NFData Unique where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (Fixed a) where rnf = rwhnf
instance NFData (Proxy a) where rnf = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData (STRef s a) where rnf = rwhnf
instance NFData (Ptr a) where rnf = rwhnf
instance NFData (FunPtr a) where rnf = rwhnf
instance NFData CChar where rnf = rwhnf
instance NFData CSChar where rnf = rwhnf
instance NFData CUChar where rnf = rwhnf
instance NFData CShort where rnf = rwhnf
instance NFData CUShort where rnf = rwhnf
instance NFData CInt where rnf = rwhnf
instance NFData CUInt where rnf = rwhnf
instance NFData CLong where rnf = rwhnf
instance NFData CULong where rnf = rwhnf
instance NFData CLLong where rnf = rwhnf
instance NFData CULLong where rnf = rwhnf
instance NFData CSize where rnf = rwhnf
instance NFData CBool where rnf = rwhnf
instance NFData CFloat where rnf = rwhnf
instance NFData CDouble where rnf = rwhnf

instance NFData1 Proxy where liftRnf _ = rwhnf
instance NFData1 IORef where liftRnf _ = rwhnf
instance NFData1 Ptr where liftRnf _ = rwhnf

instance NFData ExitCode where
  rnf ExitSuccess = ()
  rnf (ExitFailure code) = rnf code

instance NFData Version where
  rnf (Version branch tags) = rnf (branch, tags)

instance NFData a => NFData (Ratio a) where
  rnf ratio = rnf (numerator ratio, denominator ratio)

instance NFData a => NFData (Complex a) where
  rnf (real :+ imaginary) = rnf (real, imaginary)

-- A container that has nothing to evaluate but its spine and its elements.
#define ELEMENTS(T) \
instance NFData1 T where { liftRnf each = foldr (seq . each) () }; \
instance NFData a => NFData (T a) where { rnf = rnf1 }

ELEMENTS([])
ELEMENTS(Maybe)
ELEMENTS(NonEmpty)
ELEMENTS(ZipList)
ELEMENTS(Identity)
ELEMENTS(Down)
ELEMENTS(Dual)
ELEMENTS(Sum)
ELEMENTS(Product)
ELEMENTS(Min)
ELEMENTS(Max)
ELEMENTS(Monoid.First)
ELEMENTS(Monoid.Last)
ELEMENTS(Semigroup.First)
ELEMENTS(Semigroup.Last)

instance NFData a => NFData (WrappedMonoid a) where
  rnf (WrapMonoid a) = rnf a

instance NFData2 Either where
  liftRnf2 = either

instance NFData2 (,) where
  liftRnf2 first second (a, b) = first a `seq` second b

instance NFData2 Arg where
  liftRnf2 first second (Arg a b) = first a `seq` second b

instance NFData2 Array where
  liftRnf2 index each a = liftRnf2 index index (bounds a) `seq` liftRnf each (elems a)

#define BINARY(T) \
instance NFData a => NFData1 (T a) where { liftRnf = liftRnf2 rnf }; \
instance (NFData a, NFData b) => NFData (T a b) where { rnf = rnf2 }

BINARY(Either)
BINARY((,))
BINARY(Arg)
BINARY(Array)

instance NFData a => NFData (Const a b) where
  rnf (Const a) = rnf a

instance NFData a => NFData1 (Const a) where
  liftRnf _ = rnf

instance NFData2 Const where
  liftRnf2 each _ (Const a) = each a

instance (NFData1 f, NFData1 g) => NFData1 (Compose f g) where
  liftRnf each (Compose a) = liftRnf (liftRnf each) a

instance (NFData1 f, NFData1 g) => NFData1 (Functor.Product f g) where
  liftRnf each (Functor.Pair a b) = liftRnf each a `seq` liftRnf each b

instance (NFData1 f, NFData1 g) => NFData1 (Functor.Sum f g) where
  liftRnf each (Functor.InL a) = liftRnf each a
  liftRnf each (Functor.InR a) = liftRnf each a

instance (NFData1 f, NFData1 g, NFData a) => NFData (Compose f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Product f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Sum f g a) where rnf = rnf1

instance (NFData a, NFData b, NFData c)
  => NFData (a, b, c) where
  rnf (a, b, c) = rnf a `seq` rnf (b, c)

instance (NFData a, NFData b, NFData c, NFData d)
  => NFData (a, b, c, d) where
  rnf (a, b, c, d) = rnf a `seq` rnf (b, c, d)

instance (NFData a, NFData b, NFData c, NFData d, NFData e)
  => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = rnf a `seq` rnf (b, c, d, e)

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f)
  => NFData (a, b, c, d, e, f) where
  rnf (a, b, c, d, e, f) = rnf a `seq` rnf (b, c, d, e, f)

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g)
  => NFData (a, b, c, d, e, f, g) where
  rnf (a, b, c, d, e, f, g) = rnf a `seq` rnf (b, c, d, e, f, g)

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h)
  => NFData (a, b, c, d, e, f, g, h) where
  rnf (a, b, c, d, e, f, g, h) = rnf a `seq` rnf (b, c, d, e, f, g, h)

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h, NFData i)
  => NFData (a, b, c, d, e, f, g, h, i) where
  rnf (a, b, c, d, e, f, g, h, i) = rnf a `seq` rnf (b, c, d, e, f, g, h, i)

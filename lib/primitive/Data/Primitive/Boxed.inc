-- Arrays of boxed values. The runtime has one kind for every size, which goes by two sets of names.

import Control.Applicative (Alternative (..))
import Control.DeepSeq (NFData (..), NFData1 (..))
import Control.Monad (MonadPlus, ap, forM_)
import Control.Monad.Fix (MonadFix (..), fix)
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Control.Monad.Zip (MonadZip (..))
import Data.Foldable (toList)
import Data.Functor.Classes
import GHC.Exts hiding (toList)
import qualified GHC.Exts

data Array a = Array FIELD(array#, Array# a)

data MutableArray s a = MutableArray FIELD(marray#, MutableArray# s a)

newArray :: PrimMonad m => Int -> a -> m (MutableArray (PrimState m) a)
newArray (I# size) x = primitive (\s -> case newArray# size x s of (# t, a #) -> (# t, MutableArray a #))

readArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> m a
readArray (MutableArray a) (I# at) = primitive (\s -> readArray# a at s)

writeArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> a -> m ()
writeArray (MutableArray a) (I# at) x = primitive_ (\s -> writeArray# a at x s)

indexArray :: Array a -> Int -> a
indexArray a at = case indexArray## a at of (# x #) -> x

-- | Fetches now, without evaluating, so that the result does not hold on to the array.
indexArray## :: Array a -> Int -> (# a #)
indexArray## (Array a) (I# at) = indexArray# a at

indexArrayM :: Monad m => Array a -> Int -> m a
indexArrayM a at = case indexArray## a at of (# x #) -> return x

sizeofArray :: Array a -> Int
sizeofArray (Array a) = I# (sizeofArray# a)

sizeofMutableArray :: MutableArray s a -> Int
sizeofMutableArray (MutableArray a) = I# (sizeofMutableArray# a)

sameMutableArray :: MutableArray s a -> MutableArray s a -> Bool
sameMutableArray (MutableArray a) (MutableArray b) = isTrue# (sameMutableArray# a b)

unsafeFreezeArray :: PrimMonad m => MutableArray (PrimState m) a -> m (Array a)
unsafeFreezeArray (MutableArray a) = primitive (\s -> case unsafeFreezeArray# a s of (# t, b #) -> (# t, Array b #))

unsafeThawArray :: PrimMonad m => Array a -> m (MutableArray (PrimState m) a)
unsafeThawArray (Array a) = primitive (\s -> case unsafeThawArray# a s of (# t, b #) -> (# t, MutableArray b #))

-- | These four copy so many elements from an offset.
freezeArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> Int -> m (Array a)
freezeArray a from count = cloneMutableArray a from count >>= unsafeFreezeArray

thawArray :: PrimMonad m => Array a -> Int -> Int -> m (MutableArray (PrimState m) a)
thawArray (Array a) (I# from) (I# count) =
  primitive (\s -> case thawArray# a from count s of (# t, b #) -> (# t, MutableArray b #))

cloneArray :: Array a -> Int -> Int -> Array a
cloneArray a from count = runArray (thawArray a from count)

cloneMutableArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> Int -> m (MutableArray (PrimState m) a)
cloneMutableArray (MutableArray a) (I# from) (I# count) =
  primitive (\s -> case cloneMutableArray# a from count s of (# t, b #) -> (# t, MutableArray b #))

copyArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> Array a -> Int -> Int -> m ()
copyArray (MutableArray b) (I# to) (Array a) (I# from) (I# count) = primitive_ (\s -> copyArray# a from b to count s)

copyMutableArray
  :: PrimMonad m => MutableArray (PrimState m) a -> Int -> MutableArray (PrimState m) a -> Int -> Int -> m ()
copyMutableArray (MutableArray b) (I# to) (MutableArray a) (I# from) (I# count) =
  primitive_ (\s -> copyMutableArray# a from b to count s)

runArray :: (forall s. ST s (MutableArray s a)) -> Array a
runArray make = runST (make >>= unsafeFreezeArray)
{-# INLINE runArray #-}

-- | An array of a size and a first value, changed by an action.
createArray :: Int -> a -> (forall s. MutableArray s a -> ST s ()) -> Array a
createArray size x fill = runArray (newArray size x >>= \a -> a <$ fill a)
{-# INLINE createArray #-}

unfilled :: a
unfilled = errorWithoutStackTrace "Data.Primitive.Array: an element was never written"

emptyArray :: Array a
emptyArray = runArray (newArray 0 unfilled)

arrayFromList :: [a] -> Array a
arrayFromList xs = arrayFromListN (length xs) xs

-- | From a list that has exactly this length.
arrayFromListN :: Int -> [a] -> Array a
arrayFromListN size items = createArray size unfilled (\a ->
  let go !at [] = if at == size then return () else wrongLength "less"
      go at (x : rest) = if at < size then writeArray a at x >> go (at + 1) rest else wrongLength "greater"
  in go 0 items)

wrongLength :: String -> a
wrongLength how = errorWithoutStackTrace ("Data.Primitive.Array.fromListN: list length " ++ how ++ " than specified size")

-- | Evaluates each new element.
STRICT_MAP :: (a -> b) -> Array a -> Array b
STRICT_MAP change a = runST (traverseArrayP (\x -> return $! change x) a)

-- | Writes each result in place, which is only right in a monad that runs each continuation once.
traverseArrayP :: PrimMonad m => (a -> m b) -> Array a -> m (Array b)
traverseArrayP visit a = do
  b <- newArray (sizeofArray a) unfilled
  forM_ [0 .. sizeofArray a - 1] (\at -> indexArrayM a at >>= visit >>= writeArray b at)
  unsafeFreezeArray b
{-# INLINE traverseArrayP #-}

instance Eq (MutableArray s a) where
  (==) = sameMutableArray

instance Eq a => Eq (Array a) where
  (==) = liftEq (==)

instance Eq1 Array where
  liftEq equal a b = sizeofArray a == sizeofArray b && liftEq equal (toList a) (toList b)

instance Ord a => Ord (Array a) where
  compare = liftCompare compare

instance Ord1 Array where
  liftCompare order a b = liftCompare order (toList a) (toList b)

instance Show a => Show (Array a) where
  showsPrec = showsPrec1

instance Show1 Array where
  liftShowsPrec _ many precedence a = showsBinaryWith showsPrec (const many) "fromListN" precedence (length a) (toList a)

instance Read a => Read (Array a) where
  readsPrec = readsPrec1

instance Read1 Array where
  liftReadsPrec _ many = readsData $
    readsUnaryWith (const many) "fromList" arrayFromList <> readsBinaryWith readsPrec (const many) "fromListN" arrayFromListN

instance Foldable Array where
  foldr step end a = go 0
    where
      go at | at >= sizeofArray a = end
            | (# x #) <- indexArray## a at = step x (go (at + 1))
  {-# INLINE foldr #-}
  length = sizeofArray

instance Functor Array where
  fmap change a = runST (traverseArrayP (return . change) a)

instance Traversable Array where
  traverse visit a = arrayFromListN (length a) <$> traverse visit (toList a)

instance Semigroup (Array a) where
  a <> b = createArray (length a + length b) unfilled (\c ->
    copyArray c 0 a 0 (length a) >> copyArray c (length a) b 0 (length b))

instance Monoid (Array a) where
  mempty = emptyArray
  mconcat = arrayFromList . concatMap toList

instance Applicative Array where
  pure x = runArray (newArray 1 x)
  (<*>) = ap

instance Monad Array where
  a >>= f = mconcat (map f (toList a))

instance MonadFail Array where
  fail _ = emptyArray

instance Alternative Array where
  empty = emptyArray
  (<|>) = (<>)

instance MonadPlus Array

instance MonadZip Array where
  mzipWith f a b = arrayFromList (zipWith f (toList a) (toList b))

instance MonadFix Array where
  mfix f = arrayFromList [fix (\x -> indexArray (f x) at) | at <- [0 .. length (f unfilled) - 1]]

instance IsList (Array a) where
  type Item (Array a) = a
  fromList = arrayFromList
  fromListN = arrayFromListN
  toList = toList

instance NFData a => NFData (Array a) where
  rnf = liftRnf rnf

instance NFData1 Array where
  liftRnf force = foldr (seq . force) ()

{-# LANGUAGE MagicHash #-}
-- | The classes of hashing, and their instances.
module Data.Hashable.Class
  ( Hashable (..), Hashable1 (..), Hashable2 (..), hashUsing, defaultHash, defaultHashWithSalt
  , hashWithSalt1, hashWithSalt2, defaultLiftHashWithSalt
  ) where

import Data.ByteString.Internal.Type (ByteString, readBytes)
import qualified Data.ByteString.Internal.Type as Bytes
import qualified Data.ByteString.Lazy.Internal as LazyBytes
import Data.ByteString.Short.Internal (ShortByteString (..))
import Data.Complex (Complex (..))
import Data.Fixed (Fixed (..))
import Data.Foldable (foldl')
import Data.Functor.Compose (Compose (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Functor.Product (Product (..))
import Data.Functor.Sum (Sum (..))
import Data.Hashable.Mix
import Data.Int
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Map as Map
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.Semigroup (Arg (..), First (..), Last (..), Max (..), Min (..), Option (..), WrappedMonoid (..))
import Data.Sequence (Seq)
import Data.Set (Set)
import qualified Data.Text.Internal.Lazy as LazyText
import Data.Text.Internal.Type (Text (..))
import qualified Data.Text.Internal.Type as Text
import Data.Tree (Tree (..))
import Data.Typeable (TypeRep)
import Data.Unique (Unique, hashUnique)
import Data.Version (Version (..))
import Data.Void (Void, absurd)
import Data.Word
import Foreign.Ptr
import GHC.Exts (ByteArray#, Int (..), sizeofByteArray#)
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import GHC.Num.Integer (Integer (..))
import GHC.Tuple (Solo (..))
import Numeric.Natural (Natural)

infixl 0 `hashWithSalt`

-- | Equal values have equal hashes.
class Hashable a where
  -- | Mixes a value into a salt, such as the hash of the fields before it.
  hashWithSalt :: Int -> a -> Int
  hash :: a -> Int
  hash = defaultHash

class Hashable1 t where
  liftHashWithSalt :: (Int -> a -> Int) -> Int -> t a -> Int

class Hashable2 t where
  liftHashWithSalt2 :: (Int -> a -> Int) -> (Int -> b -> Int) -> Int -> t a b -> Int

-- | Hashes a value by way of another.
hashUsing :: Hashable b => (a -> b) -> Int -> a -> Int
hashUsing convert salt x = hashWithSalt salt (convert x)

-- | Each method in terms of the other.
defaultHash :: Hashable a => a -> Int
defaultHash = hashWithSalt defaultSalt

defaultHashWithSalt :: Hashable a => Int -> a -> Int
defaultHashWithSalt salt x = mix salt (hash x)

hashWithSalt1 :: (Hashable1 f, Hashable a) => Int -> f a -> Int
hashWithSalt1 = liftHashWithSalt hashWithSalt

hashWithSalt2 :: (Hashable2 f, Hashable a, Hashable b) => Int -> f a b -> Int
hashWithSalt2 = liftHashWithSalt2 hashWithSalt hashWithSalt

defaultLiftHashWithSalt :: (Hashable2 f, Hashable a) => (Int -> b -> Int) -> Int -> f a b -> Int
defaultLiftHashWithSalt = liftHashWithSalt2 hashWithSalt

-- * Numbers

instance Hashable Int where
  hash = id
  hashWithSalt = defaultHashWithSalt

instance Hashable Int8 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Int16 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Int32 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Int64 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Word where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Word8 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Word16 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Word32 where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable Word64 where
  hashWithSalt salt = mix salt . fromIntegral

instance Hashable IntPtr where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable WordPtr where
  hash = fromIntegral
  hashWithSalt = defaultHashWithSalt

instance Hashable () where
  hash = fromEnum
  hashWithSalt = defaultHashWithSalt

instance Hashable Bool where
  hash = fromEnum
  hashWithSalt = defaultHashWithSalt

instance Hashable Ordering where
  hash = fromEnum
  hashWithSalt = defaultHashWithSalt

instance Hashable Char where
  hash = fromEnum
  hashWithSalt = defaultHashWithSalt

-- | The two zeros are equal, and so hash alike.
instance Hashable Float where
  hash x = if x == 0 then 0 else hash (castFloatToWord32 x)
  hashWithSalt = defaultHashWithSalt

instance Hashable Double where
  hash x = if x == 0 then 0 else hash (castDoubleToWord64 x)
  hashWithSalt = defaultHashWithSalt

instance Hashable Integer where
  hash (IS n) = I# n
  hash (IP limbs) = hashLimbs defaultSalt limbs
  hash (IN limbs) = negate (hashLimbs defaultSalt limbs)
  hashWithSalt salt (IS n) = mix salt (I# n)
  hashWithSalt salt (IP limbs) = hashLimbs salt limbs
  hashWithSalt salt (IN limbs) = negate (hashLimbs salt limbs)

hashLimbs :: Salt -> ByteArray# -> Salt
hashLimbs salt limbs = hashByteArrayWithSalt limbs 0 size salt `mix` (size `quot` 8)
  where
    size = I# (sizeofByteArray# limbs)

instance Hashable Natural where
  hash = hash . toInteger
  hashWithSalt = hashUsing toInteger

instance Hashable a => Hashable (Ratio a) where
  hash x = hash (numerator x) `hashWithSalt` denominator x
  hashWithSalt salt x = salt `hashWithSalt` numerator x `hashWithSalt` denominator x

instance Hashable a => Hashable (Complex a) where
  hash (x :+ y) = hash x `hashWithSalt` y
  hashWithSalt = hashWithSalt1

instance Hashable1 Complex where
  liftHashWithSalt add salt (x :+ y) = salt `add` x `add` y

instance Hashable (Fixed a) where
  hashWithSalt salt (MkFixed n) = hashWithSalt salt n

instance Hashable1 Fixed where
  liftHashWithSalt _ = hashWithSalt

instance Hashable (Ptr a) where
  hashWithSalt = hashUsing ptrToIntPtr

instance Hashable (FunPtr a) where
  hashWithSalt = hashUsing castFunPtrToPtr

instance Hashable Unique where
  hash = hashUnique
  hashWithSalt = defaultHashWithSalt

instance Hashable TypeRep where
  hashWithSalt = hashUsing show

instance Hashable Version where
  hashWithSalt salt (Version branch tags) = salt `hashWithSalt` branch `hashWithSalt` tags

instance Hashable Void where
  hashWithSalt _ = absurd

-- * Sums and products

-- | Tells the second constructor of a sum from the first.
second :: Int
second = 0x5555555555555555

instance Hashable a => Hashable (Maybe a) where
  hash = maybe 0 (hashWithSalt second)
  hashWithSalt = hashWithSalt1

instance Hashable1 Maybe where
  liftHashWithSalt add salt = maybe (mix salt 0) (add (mix salt second))

instance (Hashable a, Hashable b) => Hashable (Either a b) where
  hash = either (hashWithSalt 0) (hashWithSalt second)
  hashWithSalt = hashWithSalt1

instance Hashable a => Hashable1 (Either a) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance Hashable2 Either where
  liftHashWithSalt2 left right salt = either (left (mix salt 0)) (right (mix salt second))

instance (Hashable a, Hashable b) => Hashable (a, b) where
  hash (a, b) = hash a `hashWithSalt` b
  hashWithSalt = hashWithSalt1

instance Hashable a => Hashable1 ((,) a) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance Hashable2 (,) where
  liftHashWithSalt2 one other salt (a, b) = salt `one` a `other` b

instance (Hashable a, Hashable b, Hashable c) => Hashable (a, b, c) where
  hash (a, b, c) = hash a `hashWithSalt` b `hashWithSalt` c
  hashWithSalt = hashWithSalt1

instance (Hashable a, Hashable b) => Hashable1 ((,,) a b) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance Hashable a => Hashable2 ((,,) a) where
  liftHashWithSalt2 one other salt (a, b, c) = hashWithSalt salt a `one` b `other` c

instance (Hashable a, Hashable b, Hashable c, Hashable d) => Hashable (a, b, c, d) where
  hash (a, b, c, d) = hash a `hashWithSalt` b `hashWithSalt` c `hashWithSalt` d
  hashWithSalt = hashWithSalt1

instance (Hashable a, Hashable b, Hashable c) => Hashable1 ((,,,) a b c) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance (Hashable a, Hashable b) => Hashable2 ((,,,) a b) where
  liftHashWithSalt2 one other salt (a, b, c, d) = hashWithSalt salt (a, b) `one` c `other` d

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e) => Hashable (a, b, c, d, e) where
  hash (a, b, c, d, e) = hashWithSalt (hash a) (b, c, d, e)
  hashWithSalt = hashWithSalt1

instance (Hashable a, Hashable b, Hashable c, Hashable d) => Hashable1 ((,,,,) a b c d) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance (Hashable a, Hashable b, Hashable c) => Hashable2 ((,,,,) a b c) where
  liftHashWithSalt2 one other salt (a, b, c, d, e) = hashWithSalt salt (a, b, c) `one` d `other` e

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f) => Hashable (a, b, c, d, e, f) where
  hash (a, b, c, d, e, f) = hashWithSalt (hash a) (b, c, d, e, f)
  hashWithSalt = hashWithSalt1

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e) => Hashable1 ((,,,,,) a b c d e) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance (Hashable a, Hashable b, Hashable c, Hashable d) => Hashable2 ((,,,,,) a b c d) where
  liftHashWithSalt2 one other salt (a, b, c, d, e, f) = hashWithSalt salt (a, b, c, d) `one` e `other` f

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f, Hashable g) => Hashable (a, b, c, d, e, f, g) where
  hash (a, b, c, d, e, f, g) = hashWithSalt (hash a) (b, c, d, e, f, g)
  hashWithSalt = hashWithSalt1

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f) => Hashable1 ((,,,,,,) a b c d e f) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e) => Hashable2 ((,,,,,,) a b c d e) where
  liftHashWithSalt2 one other salt (a, b, c, d, e, f, g) = hashWithSalt salt (a, b, c, d, e) `one` f `other` g

-- * Wrappers

instance Hashable a => Hashable (Identity a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Identity where
  liftHashWithSalt add salt (Identity x) = add salt x

instance Hashable a => Hashable (Min a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Min where
  liftHashWithSalt add salt (Min x) = add salt x

instance Hashable a => Hashable (Max a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Max where
  liftHashWithSalt add salt (Max x) = add salt x

instance Hashable a => Hashable (First a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 First where
  liftHashWithSalt add salt (First x) = add salt x

instance Hashable a => Hashable (Last a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Last where
  liftHashWithSalt add salt (Last x) = add salt x

instance Hashable a => Hashable (WrappedMonoid a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 WrappedMonoid where
  liftHashWithSalt add salt (WrapMonoid x) = add salt x

instance Hashable a => Hashable (Solo a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Solo where
  liftHashWithSalt add salt (Solo x) = add salt x

instance Hashable a => Hashable (Option a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Option where
  liftHashWithSalt add salt (Option x) = liftHashWithSalt add salt x

instance Hashable a => Hashable (Arg a b) where
  hashWithSalt salt (Arg x _) = hashWithSalt salt x

instance Hashable a => Hashable (Const a b) where
  hashWithSalt = hashUsing getConst

instance Hashable a => Hashable1 (Const a) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance Hashable2 Const where
  liftHashWithSalt2 add _ salt (Const x) = add salt x

instance Hashable (Proxy a) where
  hash _ = 0
  hashWithSalt salt _ = salt

instance Hashable1 Proxy where
  liftHashWithSalt _ salt _ = salt

instance (Hashable1 f, Hashable1 g, Hashable a) => Hashable (Compose f g a) where
  hashWithSalt = hashWithSalt1

instance (Hashable1 f, Hashable1 g) => Hashable1 (Compose f g) where
  liftHashWithSalt add salt (Compose x) = liftHashWithSalt (liftHashWithSalt add) salt x

instance (Hashable1 f, Hashable1 g, Hashable a) => Hashable (Product f g a) where
  hashWithSalt = hashWithSalt1

instance (Hashable1 f, Hashable1 g) => Hashable1 (Product f g) where
  liftHashWithSalt add salt (Pair x y) = liftHashWithSalt add (liftHashWithSalt add salt x) y

instance (Hashable1 f, Hashable1 g, Hashable a) => Hashable (Sum f g a) where
  hashWithSalt = hashWithSalt1

instance (Hashable1 f, Hashable1 g) => Hashable1 (Sum f g) where
  liftHashWithSalt add salt (InL x) = liftHashWithSalt add (mix salt 0) x
  liftHashWithSalt add salt (InR x) = liftHashWithSalt add (mix salt second) x

-- * Containers. Each mixes in its size, so that nested ones hash apart.

-- | A hash so far, and how much went into it.
data Counted = Counted !Salt !Int

counted :: Counted -> Salt
counted (Counted salt count) = mix salt count

instance Hashable a => Hashable [a] where
  hashWithSalt = hashWithSalt1

instance Hashable1 [] where
  liftHashWithSalt add start = counted . foldl' (\(Counted salt count) x -> Counted (add salt x) (count + 1)) (Counted start 0)

instance Hashable a => Hashable (NonEmpty a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 NonEmpty where
  liftHashWithSalt add salt (x :| xs) = liftHashWithSalt add (add salt x) xs

instance Hashable a => Hashable (Set a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Set where
  liftHashWithSalt add salt xs = foldl' add (mix salt (length xs)) xs

instance Hashable a => Hashable (Seq a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Seq where
  liftHashWithSalt add salt xs = foldl' add (mix salt (length xs)) xs

instance Hashable IntSet.IntSet where
  hashWithSalt salt set = IntSet.foldl' mix (mix salt (IntSet.size set)) set

instance (Hashable k, Hashable v) => Hashable (Map.Map k v) where
  hashWithSalt = hashWithSalt2

instance Hashable k => Hashable1 (Map.Map k) where
  liftHashWithSalt = defaultLiftHashWithSalt

instance Hashable2 Map.Map where
  liftHashWithSalt2 key value start m = Map.foldlWithKey' (\salt k v -> salt `key` k `value` v) (mix start (Map.size m)) m

instance Hashable v => Hashable (IntMap.IntMap v) where
  hashWithSalt = hashWithSalt1

instance Hashable1 IntMap.IntMap where
  liftHashWithSalt value start m = IntMap.foldlWithKey' (\salt k v -> salt `mix` k `value` v) (mix start (IntMap.size m)) m

instance Hashable a => Hashable (Tree a) where
  hashWithSalt = hashWithSalt1

instance Hashable1 Tree where
  liftHashWithSalt add salt (Node x children) = liftHashWithSalt (liftHashWithSalt add) (add salt x) children

-- * Strings. A lazy one hashes alike however it is cut into chunks.

addBytes :: Salt -> ByteString -> Salt
addBytes salt bytes = readBytes bytes (\p -> hashPtrWithSalt p (Bytes.length bytes) salt)

addText :: Salt -> Text -> Salt
addText salt (Utf8 bytes offset size) = hashByteArrayWithSalt bytes (I# offset) (I# size) salt

instance Hashable ByteString where
  hashWithSalt salt bytes = addBytes (mix salt (Bytes.length bytes)) bytes

instance Hashable LazyBytes.ByteString where
  hashWithSalt start = counted . LazyBytes.foldlChunks step (Counted start 0)
    where
      step (Counted salt count) bytes = Counted (addBytes salt bytes) (count + Bytes.length bytes)

instance Hashable ShortByteString where
  hashWithSalt salt (SBS bytes) = let size = I# (sizeofByteArray# bytes) in hashByteArrayWithSalt bytes 0 size (mix salt size)

instance Hashable Text where
  hashWithSalt salt t = addText (mix salt (Text.size t)) t

instance Hashable LazyText.Text where
  hashWithSalt start = counted . LazyText.foldlChunks step (Counted start 0)
    where
      step (Counted salt count) t = Counted (addText salt t) (count + Text.size t)

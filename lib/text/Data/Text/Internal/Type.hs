{-# LANGUAGE MagicHash, TypeFamilies #-}
-- | The representation of strict text, its instances, and the operations that they need.
--
-- Offsets and sizes count bytes. An offset is always at the start of a character, or at the end.
module Data.Text.Internal.Type
  ( Text (..), StrictText, fromArray, wholeArray, arrayOf, offsetOf, size, byteAt, iter, iterBefore
  , slice, takeBytes, dropBytes, create, copyInto, generate, putText
  , empty, null, singleton, pack, unpack, unpackCString#, foldr, append, concat, replicate, emptyError
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (foldM, foldM_, void)
import Control.Monad.ST (ST)
import Data.Data.Abstract
import qualified Data.List as List
import Data.List.NonEmpty (NonEmpty (..))
import Data.Semigroup (Semigroup (..))
import Data.Text.Array (Array (..), MArray)
import qualified Data.Text.Array as A
import Data.Text.Internal.Sink
import Data.Text.Internal.Utf8
import Data.Word (Word8)
import qualified GHC.CString as CString
import GHC.Exts (Addr#, ByteArray#, Int (..), Int#, IsList (..), IsString (..), Ptr (..), build)
import Prelude hiding (concat, foldr, null, putChar, replicate)
import Text.Printf (PrintfArg (..), formatString)

-- | Valid UTF-8 in part of an array: the array, an offset and a size.
data Text = Utf8 ByteArray# Int# Int#

type StrictText = Text

fromArray :: Array -> Int -> Int -> Text
fromArray (Array bytes) (I# offset) (I# count) = Utf8 bytes offset count

wholeArray :: Array -> Text
wholeArray array = fromArray array 0 (A.sizeofArray array)

arrayOf :: Text -> Array
arrayOf (Utf8 bytes _ _) = Array bytes

offsetOf, size :: Text -> Int
offsetOf (Utf8 _ offset _) = I# offset
size (Utf8 _ _ count) = I# count

byteAt :: Text -> Int -> Word8
byteAt t at = A.unsafeIndex (arrayOf t) (offsetOf t + at)
{-# INLINE byteAt #-}

-- | The character that starts at an offset, or that ends just before one, with its width.
iter, iterBefore :: Text -> Int -> Iter
iter t at = decode (arrayOf t) (offsetOf t + at)
iterBefore t end = decodeBefore (arrayOf t) (offsetOf t + end)
{-# INLINE iter #-}
{-# INLINE iterBefore #-}

-- | What lies between two offsets. It shares the array.
slice :: Int -> Int -> Text -> Text
slice from to t = fromArray (arrayOf t) (offsetOf t + from) (to - from)
{-# INLINE slice #-}

takeBytes, dropBytes :: Int -> Text -> Text
takeBytes count = slice 0 count
dropBytes count t = slice count (size t) t
{-# INLINE takeBytes #-}
{-# INLINE dropBytes #-}

-- | Lets an action fill exactly so many bytes.
create :: Int -> (forall s. MArray s -> ST s ()) -> Text
create count fill = fromArray (A.run (A.new count >>= \array -> array <$ fill array)) 0 count
{-# INLINE create #-}

-- | Copies text to an offset, and gives the offset after it.
copyInto :: MArray s -> Int -> Text -> ST s Int
copyInto array at t = A.copyI (size t) array at (arrayOf t) (offsetOf t) >> (return $! at + size t)
{-# INLINE copyInto #-}

-- | What an action writes, given a guess at its size.
generate :: Int -> (forall s. Sink s -> ST s (Sink s)) -> Text
generate guess write = wholeArray (collect guess write)
{-# INLINE generate #-}

putText :: Sink s -> Text -> ST s (Sink s)
putText sink t = putBytes sink (arrayOf t) (offsetOf t) (size t)

empty :: Text
empty = fromArray A.empty 0 0

null :: Text -> Bool
null t = size t == 0

singleton :: Char -> Text
singleton c = create (widthOf c) (\array -> void (encode array 0 c))

-- | Surrogates become U+FFFD, here and wherever a character enters a text.
pack :: String -> Text
pack string = generate 16 (go string)
  where
    go :: String -> Sink s -> ST s (Sink s)
    go [] !sink = return sink
    go (c : rest) sink = putChar sink c >>= go rest
{-# NOINLINE pack #-}

{-# RULES
"pack/empty" pack [] = empty
"pack/literal" forall bytes. pack (CString.unpackCString# bytes) = literal bytes
"pack/literalUtf8" forall bytes. pack (CString.unpackCStringUtf8# bytes) = unpackCString# bytes
  #-}

-- | The text of a literal in ASCII, or in UTF-8. The optimiser knows these, and makes each text once.
literal, unpackCString# :: Addr# -> Text
literal bytes = let count = I# (CString.cstringLength# bytes) in create count (\array -> A.copyFromPointer array 0 (Ptr bytes) count)
unpackCString# bytes = generate 16 (\sink -> foldM putChar sink (CString.unpackCStringUtf8# bytes))
{-# NOINLINE literal #-}
{-# NOINLINE unpackCString# #-}

unpack :: Text -> String
unpack t = build (\cons nil -> foldr cons nil t)
{-# INLINE unpack #-}

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr step end !t = go 0
  where
    go !at
      | at >= size t = end
      | Iter c width <- iter t at = step c (go (at + width))
{-# INLINE foldr #-}

append :: Text -> Text -> Text
append !a !b
  | null a = b
  | null b = a
  | otherwise = create (size a + size b) (\array -> copyInto array 0 a >>= \at -> void (copyInto array at b))
{-# NOINLINE append #-}

concat :: [Text] -> Text
concat [] = empty
concat [only] = only
concat pieces = create (List.foldl' (\total t -> total + size t) 0 pieces) (\array -> foldM_ (copyInto array) 0 pieces)
{-# NOINLINE concat #-}

replicate :: Int -> Text -> Text
replicate times t
  | times <= 0 || null t = empty
  | times == 1 = t
  | times > maxBound `quot` size t = errorWithoutStackTrace "Data.Text.replicate: size overflow"
  | otherwise = create (times * size t) (\array -> copyInto array 0 t >>= A.tile array)

-- | The error of the named function of "Data.Text" or a module below it.
emptyError :: String -> a
emptyError function = errorWithoutStackTrace ("Data.Text." ++ function ++ ": empty input")
{-# NOINLINE emptyError #-}

instance Eq Text where
  a == b = size a == size b && A.equal (arrayOf a) (offsetOf a) (arrayOf b) (offsetOf b) (size a)

-- | UTF-8 sorts by code point. Most keys differ in their first bytes, which saves the call to C.
instance Ord Text where
  compare a b
    | common == 0 = bySize
    | byteAt a 0 /= byteAt b 0 = compare (byteAt a 0) (byteAt b 0)
    | otherwise = A.compare (arrayOf a) (offsetOf a) (arrayOf b) (offsetOf b) common <> bySize
    where
      common = min (size a) (size b)
      bySize = compare (size a) (size b)

instance Semigroup Text where
  (<>) = append
  sconcat (first :| others) = concat (first : others)
  stimes times t
    | times < 0 = errorWithoutStackTrace "stimes: positive multiplier expected"
    | otherwise = replicate (fromIntegral times) t

instance Monoid Text where
  mempty = empty
  mconcat = concat

instance Show Text where
  showsPrec precedence = showsPrec precedence . unpack

instance Read Text where
  readsPrec precedence string = [(pack x, rest) | (x, rest) <- readsPrec precedence string]

instance IsString Text where
  fromString string = pack string
  {-# INLINE fromString #-}

instance IsList Text where
  type Item Text = Char
  fromList = pack
  toList = unpack

instance NFData Text where
  rnf = rwhnf

instance PrintfArg Text where
  formatArg = formatString . unpack

instance Data Text where
  gfoldl apply start x = start pack `apply` unpack x
  gunfold apply start _ = apply (start pack)
  toConstr _ = soleConstr "Data.Text.Text" "pack"
  dataTypeOf _ = soleType "Data.Text.Text" "pack"

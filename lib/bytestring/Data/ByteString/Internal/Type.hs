{-# LANGUAGE MagicHash, TypeFamilies, UnboxedTuples #-}
-- | The representation of strict byte strings, and the few operations that reach their memory.
module Data.ByteString.Internal.Type
  ( ByteString (..), empty, length, unsafeIndex, unsafeSlice, withBytes, readBytes
  , create, createUptoN, createUptoN', unsafeCreate, unsafeCreateUptoN, generate, copyInto
  , fromBuffer, packBytes, packChars, literal, unpackWith, append, concat, c2w, w2c, isSpaceWord8, failure
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.ByteString.Internal.Buffer
import Data.Data.Abstract
import qualified Data.List as List
import Data.Semigroup (Semigroup (..))
import Foreign.Marshal.Utils (copyBytes)
import Foreign.Storable
import GHC.Base hiding (empty)
import GHC.Exts (IsList (..), IsString (..))
import GHC.ForeignPtr
import GHC.IO.Unsafe (unsafeDupablePerformIO)
import GHC.Ptr
import GHC.Word
import Prelude hiding (concat, length)

-- | Bytes in memory that never moves: their address, what keeps them alive, and their count.
data ByteString = Bytes Addr# ForeignPtrContents Int#

empty :: ByteString
empty = Bytes ""# FinalPtr 0#

length :: ByteString -> Int
length (Bytes _ _ count) = I# count

-- | The byte at an index, which is not checked.
unsafeIndex :: ByteString -> Int -> Word8
unsafeIndex (Bytes address owner _) (I# at) = case runRW# load of (# _, byte #) -> W8# byte
  where
    load :: State# RealWorld -> (# State# RealWorld, Word# #)
    load s0 = case readWord8OffAddr# address at s0 of
      (# s1, byte #) -> case touch# owner s1 of s2 -> (# s2, byte #)
{-# INLINE unsafeIndex #-}

-- | So many bytes from an offset, sharing their memory. Nothing is checked.
unsafeSlice :: Int -> Int -> ByteString -> ByteString
unsafeSlice (I# offset) (I# count) (Bytes address owner _) = Bytes (plusAddr# address offset) owner count

-- | The first bytes of a buffer, which must not change afterwards.
fromBuffer :: ForeignPtr Word8 -> Int -> ByteString
fromBuffer (ForeignPtr address owner) (I# count) = Bytes address owner count

-- | Gives the address of the bytes to an action that is sure to return.
withBytes :: ByteString -> (Ptr Word8 -> IO a) -> IO a
withBytes (Bytes address owner _) = unsafeWithForeignPtr (ForeignPtr address owner)
{-# INLINE withBytes #-}

-- | Like 'withBytes', for an action that only reads.
readBytes :: ByteString -> (Ptr Word8 -> IO a) -> a
readBytes bytes use = unsafeDupablePerformIO (withBytes bytes use)
{-# INLINE readBytes #-}

-- | Lets an action fill a buffer of the given size, and keeps as many bytes as it reports.
createUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> IO (ByteString, a)
createUptoN' size fill = do
  buffer <- newBuffer size
  (count, result) <- unsafeWithForeignPtr buffer fill
  let !bytes = fromBuffer buffer count
  return (bytes, result)
{-# INLINE createUptoN' #-}

createUptoN :: Int -> (Ptr Word8 -> IO Int) -> IO ByteString
createUptoN size fill = do
  buffer <- newBuffer size
  count <- unsafeWithForeignPtr buffer fill
  return $! fromBuffer buffer count
{-# INLINE createUptoN #-}

create :: Int -> (Ptr Word8 -> IO ()) -> IO ByteString
create size fill = createUptoN size (\p -> fill p >> return size)
{-# INLINE create #-}

unsafeCreate :: Int -> (Ptr Word8 -> IO ()) -> ByteString
unsafeCreate size fill = unsafeDupablePerformIO (create size fill)
{-# INLINE unsafeCreate #-}

unsafeCreateUptoN :: Int -> (Ptr Word8 -> IO Int) -> ByteString
unsafeCreateUptoN size fill = unsafeDupablePerformIO (createUptoN size fill)
{-# INLINE unsafeCreateUptoN #-}

-- | So many bytes, each a function of its index.
generate :: Int -> (Int -> Word8) -> ByteString
generate size byteAt = unsafeCreate size (\p ->
  let go !at = when (at < size) (pokeElemOff p at (byteAt at) >> go (at + 1)) in go 0)
{-# INLINE generate #-}

-- | Copies bytes to an address, and gives the address after them.
copyInto :: Ptr Word8 -> ByteString -> IO (Ptr Word8)
copyInto to bytes = withBytes bytes (\from -> copyBytes to from (length bytes)) >> (return $! plusPtr to (length bytes))

packWith :: (a -> Word8) -> [a] -> ByteString
packWith byte items = unsafeCreate (List.length items) (go items)
  where
    go [] !_ = return ()
    go (x : rest) p = poke p (byte x) >> go rest (plusPtr p 1)
{-# INLINE packWith #-}

packBytes :: [Word8] -> ByteString
packBytes = packWith id

-- | Keeps the low byte of each character.
packChars :: String -> ByteString
packChars = packWith c2w
{-# NOINLINE packChars #-}

{-# RULES
"packChars/empty" packChars [] = empty
"packChars/literal" forall bytes. packChars (unpackCString# bytes) = literal bytes
  #-}

-- | A literal in ASCII, where it lies. The optimiser knows this, and measures each literal once.
literal :: Addr# -> ByteString
literal bytes = Bytes bytes FinalPtr (cstringLength# bytes)
{-# NOINLINE literal #-}

-- | The bytes as a lazy list that fuses with its consumer.
unpackWith :: (Word8 -> a) -> ByteString -> [a]
unpackWith convert bytes = build (\cons nil ->
  let go at | at >= length bytes = nil
            | otherwise = case convert (unsafeIndex bytes at) of !x -> cons x (go (at + 1))
  in go 0)
{-# INLINE unpackWith #-}

append :: ByteString -> ByteString -> ByteString
append a b
  | length a == 0 = b
  | length b == 0 = a
  | otherwise = unsafeCreate (length a + length b) (\p -> copyInto p a >>= \q -> copyInto q b >> return ())

concat :: [ByteString] -> ByteString
concat [] = empty
concat [only] = only
concat pieces = unsafeCreate (List.foldl' (\total piece -> total + length piece) 0 pieces) (go pieces)
  where
    go [] !_ = return ()
    go (piece : rest) p = copyInto p piece >>= go rest

c2w :: Char -> Word8
c2w c = fromIntegral (ord c)

w2c :: Word8 -> Char
w2c byte = unsafeChr (fromIntegral byte)

-- | White space in Latin-1.
isSpaceWord8 :: Word8 -> Bool
isSpaceWord8 byte = byte == 0x20 || byte - 0x09 <= 4 || byte == 0xA0

-- | An error in the named function of "Data.ByteString" or a module below it.
failure :: String -> String -> a
failure function reason = errorWithoutStackTrace ("Data.ByteString." ++ function ++ ": " ++ reason)
{-# NOINLINE failure #-}

foreign import ccall unsafe "memcmp" memcmp :: Ptr Word8 -> Ptr Word8 -> Int -> IO Int

-- | Compares the bytes that both have, giving a number with the sign of the result.
compareCommon :: ByteString -> ByteString -> Int
compareCommon a b = case readBytes a (\p -> withBytes b (\q -> memcmp p q (min (length a) (length b)))) of
  I# result -> I# (narrow32Int# result)

instance Eq ByteString where
  a == b = length a == length b && compareCommon a b == 0

-- | Most keys differ in their first bytes, which saves the call to C.
instance Ord ByteString where
  compare a b
    | length a > 0, length b > 0, unsafeIndex a 0 /= unsafeIndex b 0 = compare (unsafeIndex a 0) (unsafeIndex b 0)
    | otherwise = compare (compareCommon a b) 0 <> compare (length a) (length b)

instance Semigroup ByteString where
  (<>) = append
  sconcat (first :| others) = concat (first : others)
  stimes count bytes
    | count < 0 = errorWithoutStackTrace "stimes: non-negative multiplier expected"
    | otherwise = concat (replicate (fromIntegral count) bytes)

instance Monoid ByteString where
  mempty = empty
  mconcat = concat

instance Show ByteString where
  showsPrec precedence = showsPrec precedence . unpackWith w2c

instance Read ByteString where
  readsPrec precedence text = [(packChars x, rest) | (x, rest) <- readsPrec precedence text]

instance IsString ByteString where
  fromString text = packChars text
  {-# INLINE fromString #-}

instance IsList ByteString where
  type Item ByteString = Word8
  fromList = packBytes
  toList = unpackWith id

instance NFData ByteString where
  rnf = rwhnf

instance Data ByteString where
  gfoldl apply start x = start packBytes `apply` unpackWith id x
  gunfold apply start _ = apply (start packBytes)
  toConstr _ = soleConstr "Data.ByteString.ByteString" "pack"
  dataTypeOf _ = soleType "Data.ByteString.ByteString" "pack"

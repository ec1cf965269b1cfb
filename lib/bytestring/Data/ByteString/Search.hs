-- | Looking into strict byte strings and cutting them up. Nothing here copies.
module Data.ByteString.Search
  ( null, head, last, tail, init, uncons, unsnoc, index, indexMaybe, (!?)
  , foldl, foldl', foldl1, foldl1', foldr, foldr', foldr1, foldr1', any, all, maximum, minimum
  , take, takeEnd, drop, dropEnd, splitAt, takeWhile, takeWhileEnd, dropWhile, dropWhileEnd
  , span, spanEnd, break, breakEnd, breakByte, group, groupBy, inits, tails, split, splitWith
  , isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, breakSubstring
  , findSubstring, findSubstrings, elem, notElem, find, elemIndex, elemIndices, elemIndexEnd
  , findIndex, findIndices, findIndexEnd, count, zip, zipWith
  ) where

import Data.ByteString.Internal.Type
import Data.ByteString.Unsafe
import Data.Maybe (fromMaybe, isJust)
import Data.Word (Word8)
import GHC.Exts (build)
import GHC.Ptr
import Prelude
  ( Bool (..), Eq (..), IO, Int, Maybe (..), Num (..), Ord (..), String, fmap, maybe
  , not, otherwise, return, show, ($!), (&&), (++), (.), (>>=), (||)
  )

infixl 9 !?

foreign import ccall unsafe "memchr" memchr :: Ptr Word8 -> Word8 -> Int -> IO (Ptr Word8)
foreign import ccall unsafe "memrchr" memrchr :: Ptr Word8 -> Word8 -> Int -> IO (Ptr Word8)
foreign import ccall unsafe "memmem" memmem :: Ptr Word8 -> Int -> Ptr Word8 -> Int -> IO (Ptr Word8)

null :: ByteString -> Bool
null bytes = length bytes == 0

-- | Applies a function to bytes that must not be empty.
nonEmpty :: String -> (ByteString -> a) -> ByteString -> a
nonEmpty function use bytes = if null bytes then failure function "empty ByteString" else use bytes
{-# INLINE nonEmpty #-}

head, last, maximum, minimum :: ByteString -> Word8
head bytes = nonEmpty "head" unsafeHead bytes
last bytes = nonEmpty "last" unsafeLast bytes
maximum bytes = nonEmpty "maximum" (foldl' max 0) bytes
minimum bytes = nonEmpty "minimum" (foldl' min 255) bytes

tail, init :: ByteString -> ByteString
tail bytes = nonEmpty "tail" unsafeTail bytes
init bytes = nonEmpty "init" unsafeInit bytes

uncons :: ByteString -> Maybe (Word8, ByteString)
uncons bytes
  | null bytes = Nothing
  | !first <- unsafeHead bytes, !rest <- unsafeTail bytes = Just (first, rest)
{-# INLINE uncons #-}

unsnoc :: ByteString -> Maybe (ByteString, Word8)
unsnoc bytes
  | null bytes = Nothing
  | !rest <- unsafeInit bytes, !final <- unsafeLast bytes = Just (rest, final)
{-# INLINE unsnoc #-}

index :: ByteString -> Int -> Word8
index bytes at = if at >= 0 && at < length bytes then unsafeIndex bytes at else badIndex (length bytes) at
{-# INLINE index #-}

badIndex :: Int -> Int -> a
badIndex size at
  | at < 0 = failure "index" ("negative index: " ++ show at)
  | otherwise = failure "index" ("index too large: " ++ show at ++ ", length = " ++ show size)
{-# NOINLINE badIndex #-}

indexMaybe, (!?) :: ByteString -> Int -> Maybe Word8
indexMaybe bytes at = if at >= 0 && at < length bytes then Just $! unsafeIndex bytes at else Nothing
(!?) = indexMaybe

foldl, foldl' :: (a -> Word8 -> a) -> a -> ByteString -> a
foldl step start bytes = go (length bytes - 1)
  where
    go at = if at < 0 then start else step (go (at - 1)) $! unsafeIndex bytes at
{-# INLINE foldl #-}
foldl' step start !bytes = go 0 start
  where
    go !at !state = if at >= length bytes then state else go (at + 1) (step state $! unsafeIndex bytes at)
{-# INLINE foldl' #-}

foldr, foldr' :: (Word8 -> a -> a) -> a -> ByteString -> a
foldr step end bytes = go 0
  where
    go at = if at >= length bytes then end else (step $! unsafeIndex bytes at) (go (at + 1))
{-# INLINE foldr #-}
foldr' step end !bytes = go (length bytes - 1) end
  where
    go !at !state = if at < 0 then state else go (at - 1) ((step $! unsafeIndex bytes at) state)
{-# INLINE foldr' #-}

foldl1, foldl1', foldr1, foldr1' :: (Word8 -> Word8 -> Word8) -> ByteString -> Word8
foldl1 step = nonEmpty "foldl1" (\bytes -> foldl step (unsafeHead bytes) (unsafeTail bytes))
foldl1' step = nonEmpty "foldl1'" (\bytes -> foldl' step (unsafeHead bytes) (unsafeTail bytes))
foldr1 step = nonEmpty "foldr1" (\bytes -> foldr step (unsafeLast bytes) (unsafeInit bytes))
foldr1' step = nonEmpty "foldr1'" (\bytes -> foldr' step (unsafeLast bytes) (unsafeInit bytes))

-- | How many bytes at the start pass a test, and how many come before those at the end that do.
leading, beforeTrailing :: (Word8 -> Bool) -> ByteString -> Int
leading wanted !bytes = go 0
  where
    go !at = if at < length bytes && (wanted $! unsafeIndex bytes at) then go (at + 1) else at
{-# INLINE leading #-}
beforeTrailing wanted !bytes = go (length bytes)
  where
    go !at = if at > 0 && (wanted $! unsafeIndex bytes (at - 1)) then go (at - 1) else at
{-# INLINE beforeTrailing #-}

any, all :: (Word8 -> Bool) -> ByteString -> Bool
any wanted bytes = not (all (not . wanted) bytes)
all wanted bytes = leading wanted bytes == length bytes

within :: Int -> ByteString -> Int
within n bytes = max 0 (min (length bytes) n)

take, takeEnd, drop, dropEnd :: Int -> ByteString -> ByteString
take n bytes = unsafeTake (within n bytes) bytes
takeEnd n bytes = unsafeDrop (length bytes - within n bytes) bytes
drop n bytes = unsafeDrop (within n bytes) bytes
dropEnd n bytes = unsafeTake (length bytes - within n bytes) bytes

cut, splitAt :: Int -> ByteString -> (ByteString, ByteString)
cut at bytes = let { !before = unsafeTake at bytes; !after = unsafeDrop at bytes } in (before, after)
splitAt n bytes = cut (within n bytes) bytes

takeWhile, takeWhileEnd, dropWhile, dropWhileEnd :: (Word8 -> Bool) -> ByteString -> ByteString
takeWhile wanted bytes = unsafeTake (leading wanted bytes) bytes
takeWhileEnd wanted bytes = unsafeDrop (beforeTrailing wanted bytes) bytes
dropWhile wanted bytes = unsafeDrop (leading wanted bytes) bytes
dropWhileEnd wanted bytes = unsafeTake (beforeTrailing wanted bytes) bytes

span, spanEnd, break, breakEnd :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
span wanted bytes = cut (leading wanted bytes) bytes
spanEnd wanted bytes = cut (beforeTrailing wanted bytes) bytes
break stop = span (not . stop)
breakEnd stop = spanEnd (not . stop)

breakByte :: Word8 -> ByteString -> (ByteString, ByteString)
breakByte byte bytes = maybe (bytes, empty) (`cut` bytes) (elemIndex byte bytes)

group :: ByteString -> [ByteString]
group = groupBy (==)

groupBy :: (Word8 -> Word8 -> Bool) -> ByteString -> [ByteString]
groupBy same bytes = case uncons bytes of
  Nothing -> []
  Just (first, rest) -> case cut (1 + leading (same first) rest) bytes of
    (run, after) -> run : groupBy same after

inits, tails :: ByteString -> [ByteString]
inits bytes = [unsafeTake n bytes | n <- [0 .. length bytes]]
tails bytes = [unsafeDrop n bytes | n <- [0 .. length bytes]]

-- | The pieces between the separators that a search finds. The empty string has none.
splitBy :: (ByteString -> Maybe Int) -> ByteString -> [ByteString]
splitBy search whole = build (\cons nil ->
  let go !from
        | from > length whole = nil
        | !rest <- unsafeDrop from whole, !size <- fromMaybe (length rest) (search rest), !piece <- unsafeTake size rest =
            cons piece (go (from + size + 1))
  in if null whole then nil else go 0)
{-# INLINE splitBy #-}

split :: Word8 -> ByteString -> [ByteString]
split separator = splitBy (elemIndex separator)
{-# INLINE split #-}

splitWith :: (Word8 -> Bool) -> ByteString -> [ByteString]
splitWith separates = splitBy (findIndex separates)
{-# INLINE splitWith #-}

isPrefixOf, isSuffixOf, isInfixOf :: ByteString -> ByteString -> Bool
isPrefixOf part bytes = part == take (length part) bytes
isSuffixOf part bytes = part == takeEnd (length part) bytes
isInfixOf part bytes = isJust (findSubstring part bytes)

stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix part bytes = if isPrefixOf part bytes then Just (drop (length part) bytes) else Nothing
stripSuffix part bytes = if isSuffixOf part bytes then Just (dropEnd (length part) bytes) else Nothing

-- | The index of the address that a C search gives.
locate :: ByteString -> (Ptr Word8 -> IO (Ptr Word8)) -> Maybe Int
locate bytes search = if at < 0 then Nothing else Just at
  where
    !at = readBytes bytes (\p -> search p >>= \found -> return $! if found == nullPtr then -1 else minusPtr found p)
{-# INLINE locate #-}

-- | Cuts before the first occurrence of the first string, or at the end.
breakSubstring :: ByteString -> ByteString -> (ByteString, ByteString)
breakSubstring part bytes = maybe (bytes, empty) (`cut` bytes) (findSubstring part bytes)

findSubstring :: ByteString -> ByteString -> Maybe Int
findSubstring part bytes = locate bytes (\p -> withBytes part (\q -> memmem p (length bytes) q (length part)))

findSubstrings :: ByteString -> ByteString -> [Int]
findSubstrings part = everyIndex (findSubstring part)

everyIndex :: (ByteString -> Maybe Int) -> ByteString -> [Int]
everyIndex search bytes = go 0
  where
    go from
      | from <= length bytes, Just at <- search (unsafeDrop from bytes) = from + at : go (from + at + 1)
      | otherwise = []
{-# INLINE everyIndex #-}

elem, notElem :: Word8 -> ByteString -> Bool
elem byte bytes = isJust (elemIndex byte bytes)
notElem byte bytes = not (elem byte bytes)

find :: (Word8 -> Bool) -> ByteString -> Maybe Word8
find wanted bytes = fmap (unsafeIndex bytes) (findIndex wanted bytes)

elemIndex, elemIndexEnd :: Word8 -> ByteString -> Maybe Int
elemIndex byte bytes = locate bytes (\p -> memchr p byte (length bytes))
elemIndexEnd byte bytes = locate bytes (\p -> memrchr p byte (length bytes))

elemIndices :: Word8 -> ByteString -> [Int]
elemIndices byte = everyIndex (elemIndex byte)

findIndex, findIndexEnd :: (Word8 -> Bool) -> ByteString -> Maybe Int
findIndex wanted bytes = case leading (not . wanted) bytes of
  at -> if at < length bytes then Just at else Nothing
findIndexEnd wanted bytes = case beforeTrailing (not . wanted) bytes of
  after -> if after > 0 then Just (after - 1) else Nothing

findIndices :: (Word8 -> Bool) -> ByteString -> [Int]
findIndices wanted = everyIndex (findIndex wanted)

count :: Word8 -> ByteString -> Int
count byte = foldl' (\total other -> if other == byte then total + 1 else total) 0

zip :: ByteString -> ByteString -> [(Word8, Word8)]
zip = zipWith (,)

zipWith :: (Word8 -> Word8 -> a) -> ByteString -> ByteString -> [a]
zipWith combine a b = [combine (unsafeIndex a at) (unsafeIndex b at) | at <- [0 .. min (length a) (length b) - 1]]

-- | Strict byte strings as text, in which a character is cut to its low byte.
module Data.ByteString.Char8
  ( singleton, pack, unpack, cons, snoc, head, last, maximum, minimum, uncons, unsnoc, map
  , intersperse, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', concatMap, any
  , all, scanl, scanr, scanl1, scanr1, mapAccumL, mapAccumR, replicate, unfoldr, unfoldrN
  , takeWhile, takeWhileEnd, dropWhile, dropWhileEnd, filter, span, spanEnd, break, breakEnd
  , partition, split, splitWith, groupBy, index, indexMaybe, (!?), elem, notElem, find, elemIndex
  , elemIndexEnd, elemIndices, findIndex, findIndexEnd, findIndices, count, zip, zipWith
  , packZipWith, unzip, lines, words, unlines, unwords, dropSpace, strip, readInt, readInteger
  , ByteString, empty, length, append, concat, fromStrict, toStrict, null, tail, init, take
  , takeEnd, drop, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, isInfixOf
  , stripPrefix, stripSuffix, breakSubstring, findSubstring, findSubstrings, copy, reverse
  , intercalate, transpose, sort, getLine, getContents, putStr, putStrLn, interact, readFile
  , writeFile, appendFile, hGetLine, hGetContents, hGet, hGetSome, hGetNonBlocking, hPut
  , hPutNonBlocking, hPutStr, hPutStrLn, packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

import Data.Bifunctor (first)
import Data.ByteString
  ( ByteString, empty, length, append, concat, fromStrict, toStrict, null, tail, init, take
  , takeEnd, drop, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, isInfixOf
  , stripPrefix, stripSuffix, breakSubstring, findSubstring, findSubstrings, copy, reverse
  , intercalate, transpose, sort, getLine, getContents, putStr, putStrLn, interact, readFile
  , writeFile, appendFile, hGetLine, hGetContents, hGet, hGetSome, hGetNonBlocking, hPut
  , hPutNonBlocking, hPutStr, hPutStrLn, packCString, packCStringLen, useAsCString, useAsCStringLen
  )
import qualified Data.ByteString as B
import Data.ByteString.Internal.Type (c2w, isSpaceWord8, packChars, unpackWith, w2c)
import Data.ByteString.Unsafe (unsafeTake)
import Data.Maybe (fromMaybe)
import Data.Word (Word8)
import GHC.Exts (build)
import Prelude
  ( Bool, Char, Eq (..), Int, Integer, Integral (..), Maybe (..), Num (..), Ord (..), String, fmap
  , fromIntegral, fst, id, not, otherwise, snd, (.), (^), (||)
  )

infixr 5 `cons`
infixl 5 `snoc`
infixl 9 !?

singleton :: Char -> ByteString
singleton = B.singleton . c2w

pack :: String -> ByteString
pack text = packChars text
{-# INLINE pack #-}

unpack :: ByteString -> String
unpack bytes = unpackWith w2c bytes
{-# INLINE unpack #-}

cons :: Char -> ByteString -> ByteString
cons = B.cons . c2w

snoc :: ByteString -> Char -> ByteString
snoc bytes = B.snoc bytes . c2w

head, last, maximum, minimum :: ByteString -> Char
head = w2c . B.head
last = w2c . B.last
maximum = w2c . B.maximum
minimum = w2c . B.minimum

uncons :: ByteString -> Maybe (Char, ByteString)
uncons bytes = case B.uncons bytes of
  Just (byte, rest) | !c <- w2c byte -> Just (c, rest)
  Nothing -> Nothing
{-# INLINE uncons #-}

unsnoc :: ByteString -> Maybe (ByteString, Char)
unsnoc = fmap (fmap w2c) . B.unsnoc

map :: (Char -> Char) -> ByteString -> ByteString
map change = B.map (c2w . change . w2c)

intersperse :: Char -> ByteString -> ByteString
intersperse = B.intersperse . c2w

foldl, foldl' :: (a -> Char -> a) -> a -> ByteString -> a
foldl step = B.foldl (\state -> step state . w2c)
foldl' step = B.foldl' (\state -> step state . w2c)

foldr, foldr' :: (Char -> a -> a) -> a -> ByteString -> a
foldr step = B.foldr (step . w2c)
foldr' step = B.foldr' (step . w2c)

foldl1, foldl1', foldr1, foldr1' :: (Char -> Char -> Char) -> ByteString -> Char
foldl1 step = w2c . B.foldl1 (onBytes step)
foldl1' step = w2c . B.foldl1' (onBytes step)
foldr1 step = w2c . B.foldr1 (onBytes step)
foldr1' step = w2c . B.foldr1' (onBytes step)

concatMap :: (Char -> ByteString) -> ByteString -> ByteString
concatMap expand = B.concatMap (expand . w2c)

any, all :: (Char -> Bool) -> ByteString -> Bool
any wanted = B.any (wanted . w2c)
all wanted = B.all (wanted . w2c)

scanl, scanr :: (Char -> Char -> Char) -> Char -> ByteString -> ByteString
scanl step = B.scanl (onBytes step) . c2w
scanr step = B.scanr (onBytes step) . c2w

scanl1, scanr1 :: (Char -> Char -> Char) -> ByteString -> ByteString
scanl1 = B.scanl1 . onBytes
scanr1 = B.scanr1 . onBytes

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> ByteString -> (a, ByteString)
mapAccumL step = B.mapAccumL (\state -> fmap c2w . step state . w2c)
mapAccumR step = B.mapAccumR (\state -> fmap c2w . step state . w2c)

replicate :: Int -> Char -> ByteString
replicate n = B.replicate n . c2w

unfoldr :: (a -> Maybe (Char, a)) -> a -> ByteString
unfoldr step = B.unfoldr (fmap (first c2w) . step)

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> (ByteString, Maybe a)
unfoldrN n step = B.unfoldrN n (fmap (first c2w) . step)

takeWhile, takeWhileEnd, dropWhile, dropWhileEnd, filter
  :: (Char -> Bool) -> ByteString -> ByteString
takeWhile wanted = B.takeWhile (wanted . w2c)
takeWhileEnd wanted = B.takeWhileEnd (wanted . w2c)
dropWhile wanted = B.dropWhile (wanted . w2c)
dropWhileEnd wanted = B.dropWhileEnd (wanted . w2c)
filter wanted = B.filter (wanted . w2c)

span, spanEnd, break, breakEnd, partition
  :: (Char -> Bool) -> ByteString -> (ByteString, ByteString)
span test = B.span (test . w2c)
spanEnd test = B.spanEnd (test . w2c)
break test = B.break (test . w2c)
breakEnd test = B.breakEnd (test . w2c)
partition test = B.partition (test . w2c)

split :: Char -> ByteString -> [ByteString]
split = B.split . c2w

splitWith :: (Char -> Bool) -> ByteString -> [ByteString]
splitWith separates = B.splitWith (separates . w2c)

groupBy :: (Char -> Char -> Bool) -> ByteString -> [ByteString]
groupBy same = B.groupBy (\a b -> same (w2c a) (w2c b))

index :: ByteString -> Int -> Char
index bytes = w2c . B.index bytes

indexMaybe, (!?) :: ByteString -> Int -> Maybe Char
indexMaybe bytes = fmap w2c . B.indexMaybe bytes
(!?) bytes = fmap w2c . B.indexMaybe bytes

elem, notElem :: Char -> ByteString -> Bool
elem = B.elem . c2w
notElem = B.notElem . c2w

find :: (Char -> Bool) -> ByteString -> Maybe Char
find wanted = fmap w2c . B.find (wanted . w2c)

elemIndex, elemIndexEnd :: Char -> ByteString -> Maybe Int
elemIndex = B.elemIndex . c2w
elemIndexEnd = B.elemIndexEnd . c2w

elemIndices :: Char -> ByteString -> [Int]
elemIndices = B.elemIndices . c2w

findIndex, findIndexEnd :: (Char -> Bool) -> ByteString -> Maybe Int
findIndex wanted = B.findIndex (wanted . w2c)
findIndexEnd wanted = B.findIndexEnd (wanted . w2c)

findIndices :: (Char -> Bool) -> ByteString -> [Int]
findIndices wanted = B.findIndices (wanted . w2c)

count :: Char -> ByteString -> Int
count = B.count . c2w

zip :: ByteString -> ByteString -> [(Char, Char)]
zip = zipWith (,)

zipWith :: (Char -> Char -> a) -> ByteString -> ByteString -> [a]
zipWith combine = B.zipWith (\a b -> combine (w2c a) (w2c b))

packZipWith :: (Char -> Char -> Char) -> ByteString -> ByteString -> ByteString
packZipWith = B.packZipWith . onBytes

unzip :: [(Char, Char)] -> (ByteString, ByteString)
unzip pairs = (pack (fmap fst pairs), pack (fmap snd pairs))

onBytes :: (Char -> Char -> Char) -> Word8 -> Word8 -> Word8
onBytes combine a b = c2w (combine (w2c a) (w2c b))

unlines, unwords :: [ByteString] -> ByteString
unlines pieces = concat [part | line <- pieces, part <- [line, singleton '\n']]
unwords = intercalate (singleton ' ')

lines, words :: ByteString -> [ByteString]
lines whole = piecesOf id (\bytes -> fromMaybe (length bytes) (elemIndex '\n' bytes)) whole
words whole = piecesOf dropSpace wordSize whole
{-# INLINE lines #-}
{-# INLINE words #-}

-- | Skips, takes a piece of the size that the second function gives, drops a separator, and goes on.
piecesOf :: (ByteString -> ByteString) -> (ByteString -> Int) -> ByteString -> [ByteString]
piecesOf skip measure whole = build (\link nil ->
  let go !bytes = case skip bytes of
        rest | null rest -> nil
             | !size <- measure rest, !piece <- unsafeTake size rest -> link piece (go (drop (size + 1) rest))
  in go whole)
{-# INLINE piecesOf #-}

wordSize :: ByteString -> Int
wordSize = length . B.takeWhile (not . isSpaceWord8)

-- | Without white space at the start, or at both ends.
dropSpace, strip :: ByteString -> ByteString
dropSpace = B.dropWhile isSpaceWord8
strip = B.dropWhileEnd isSpaceWord8 . dropSpace

-- | Reads digits after an optional sign, given the value of a run of them.
signed :: Num a => (ByteString -> a) -> ByteString -> Maybe (a, ByteString)
signed value bytes
  | null digits = Nothing
  | !n <- if sign == Just '-' then negate (value digits) else value digits = Just (n, rest)
  where
    !sign = indexMaybe bytes 0
    !(digits, rest) = B.span (\byte -> byte - 48 < 10) (drop (if sign == Just '-' || sign == Just '+' then 1 else 0) bytes)
{-# INLINE signed #-}

smallValue :: ByteString -> Int
smallValue = B.foldl' (\total digit -> 10 * total + fromIntegral digit - 48) 0

-- | The number at the start, and what follows it. An 'Int' wraps around.
readInt :: ByteString -> Maybe (Int, ByteString)
readInt bytes = signed smallValue bytes
{-# INLINE readInt #-}

readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger = signed value
  where
    value :: ByteString -> Integer
    value digits
      | length digits <= 18 = toInteger (smallValue digits)
      | (high, low) <- splitAt (length digits `quot` 2) digits = value high * 10 ^ length low + value low

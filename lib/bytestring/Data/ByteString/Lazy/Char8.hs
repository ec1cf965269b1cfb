-- | Lazy byte strings as text, in which a character is cut to its low byte.
module Data.ByteString.Lazy.Char8
  ( singleton, pack, unpack, cons, cons', snoc, head, last, maximum, minimum, uncons, unsnoc, map
  , intersperse, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, concatMap, any, all, scanl
  , mapAccumL, mapAccumR, replicate, repeat, iterate, unfoldr, takeWhile, dropWhile, filter, span
  , break, partition, split, splitWith, groupBy, index, indexMaybe, (!?), elem, notElem, find
  , elemIndex, elemIndexEnd, elemIndices, findIndex, findIndexEnd, findIndices, count, zip, zipWith
  , unzip, lines, words, unlines, unwords, hPutStrLn, readInt, readInteger, ByteString, fromChunks
  , toChunks, fromStrict, toStrict, empty, append, concat, cycle, null, length, tail, init, reverse
  , copy, intercalate, transpose, take, drop, takeEnd, dropEnd, splitAt, group, inits, tails
  , isPrefixOf, isSuffixOf, stripPrefix, stripSuffix, hGetContents, hGet, hGetNonBlocking, hPut
  , hPutStr, hPutNonBlocking, getContents, putStr, putStrLn, interact, readFile, writeFile
  , appendFile
  ) where

import Data.Bifunctor (first)
import Data.ByteString.Lazy
  ( ByteString, fromChunks, toChunks, fromStrict, toStrict, empty, append, concat, cycle, null
  , length, tail, init, reverse, copy, intercalate, transpose, take, drop, takeEnd, dropEnd
  , splitAt, group, inits, tails, isPrefixOf, isSuffixOf, stripPrefix, stripSuffix, hGetContents
  , hGet, hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, getContents, putStr, putStrLn, interact
  , readFile, writeFile, appendFile
  )
import qualified Data.ByteString.Lazy as B
import qualified Data.ByteString.Char8 as S
import Data.ByteString.Internal.Type (c2w, isSpaceWord8, w2c)
import Data.ByteString.Lazy.Internal (ByteString (..), chunk, packChars, unpackChars)
import Data.Int (Int64)
import Data.Word (Word8)
import Prelude
  (Bool, Char, Eq (..), IO, Int, Integer, Maybe (..), Num (..), Ord (..), String, fmap, fst, not, snd, (.), (>>))
import System.IO (Handle)

infixr 5 `cons`, `cons'`
infixl 5 `snoc`
infixl 9 !?

singleton :: Char -> ByteString
singleton = B.singleton . c2w

pack :: String -> ByteString
pack = packChars

unpack :: ByteString -> String
unpack = unpackChars
{-# INLINE unpack #-}

cons, cons' :: Char -> ByteString -> ByteString
cons = B.cons . c2w
cons' = B.cons' . c2w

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

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> ByteString -> Char
foldl1 step = w2c . B.foldl1 (onBytes step)
foldl1' step = w2c . B.foldl1' (onBytes step)
foldr1 step = w2c . B.foldr1 (onBytes step)

concatMap :: (Char -> ByteString) -> ByteString -> ByteString
concatMap expand = B.concatMap (expand . w2c)

any, all :: (Char -> Bool) -> ByteString -> Bool
any wanted = B.any (wanted . w2c)
all wanted = B.all (wanted . w2c)

scanl :: (Char -> Char -> Char) -> Char -> ByteString -> ByteString
scanl step = B.scanl (onBytes step) . c2w

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> ByteString -> (a, ByteString)
mapAccumL step = B.mapAccumL (\state -> fmap c2w . step state . w2c)
mapAccumR step = B.mapAccumR (\state -> fmap c2w . step state . w2c)

replicate :: Int64 -> Char -> ByteString
replicate n = B.replicate n . c2w

repeat :: Char -> ByteString
repeat = B.repeat . c2w

iterate :: (Char -> Char) -> Char -> ByteString
iterate step = B.iterate (c2w . step . w2c) . c2w

unfoldr :: (a -> Maybe (Char, a)) -> a -> ByteString
unfoldr step = B.unfoldr (fmap (first c2w) . step)

takeWhile, dropWhile, filter :: (Char -> Bool) -> ByteString -> ByteString
takeWhile wanted = B.takeWhile (wanted . w2c)
dropWhile wanted = B.dropWhile (wanted . w2c)
filter wanted = B.filter (wanted . w2c)

span, break, partition :: (Char -> Bool) -> ByteString -> (ByteString, ByteString)
span test = B.span (test . w2c)
break test = B.break (test . w2c)
partition test = B.partition (test . w2c)

split :: Char -> ByteString -> [ByteString]
split = B.split . c2w

splitWith :: (Char -> Bool) -> ByteString -> [ByteString]
splitWith separates = B.splitWith (separates . w2c)

groupBy :: (Char -> Char -> Bool) -> ByteString -> [ByteString]
groupBy same = B.groupBy (\a b -> same (w2c a) (w2c b))

index :: ByteString -> Int64 -> Char
index bytes = w2c . B.index bytes

indexMaybe, (!?) :: ByteString -> Int64 -> Maybe Char
indexMaybe bytes = fmap w2c . B.indexMaybe bytes
(!?) bytes = fmap w2c . B.indexMaybe bytes

elem, notElem :: Char -> ByteString -> Bool
elem = B.elem . c2w
notElem = B.notElem . c2w

find :: (Char -> Bool) -> ByteString -> Maybe Char
find wanted = fmap w2c . B.find (wanted . w2c)

elemIndex, elemIndexEnd :: Char -> ByteString -> Maybe Int64
elemIndex = B.elemIndex . c2w
elemIndexEnd = B.elemIndexEnd . c2w

elemIndices :: Char -> ByteString -> [Int64]
elemIndices = B.elemIndices . c2w

findIndex, findIndexEnd :: (Char -> Bool) -> ByteString -> Maybe Int64
findIndex wanted = B.findIndex (wanted . w2c)
findIndexEnd wanted = B.findIndexEnd (wanted . w2c)

findIndices :: (Char -> Bool) -> ByteString -> [Int64]
findIndices wanted = B.findIndices (wanted . w2c)

count :: Char -> ByteString -> Int64
count = B.count . c2w

zip :: ByteString -> ByteString -> [(Char, Char)]
zip = zipWith (,)

zipWith :: (Char -> Char -> a) -> ByteString -> ByteString -> [a]
zipWith combine = B.zipWith (\a b -> combine (w2c a) (w2c b))

unzip :: [(Char, Char)] -> (ByteString, ByteString)
unzip pairs = (pack (fmap fst pairs), pack (fmap snd pairs))

onBytes :: (Char -> Char -> Char) -> Word8 -> Word8 -> Word8
onBytes combine a b = c2w (combine (w2c a) (w2c b))

unlines, unwords :: [ByteString] -> ByteString
unlines pieces = concat [part | line <- pieces, part <- [line, singleton '\n']]
unwords = intercalate (singleton ' ')

lines, words :: ByteString -> [ByteString]
lines Empty = []
lines (Chunk bytes rest) | Just at <- S.elemIndex '\n' bytes =
  let !line = fromStrict (S.take at bytes) in line : lines (chunk (S.drop (at + 1) bytes) rest)
lines bytes = case break (== '\n') bytes of (line, after) -> line : lines (drop 1 after)
words bytes = case B.break isSpaceWord8 (B.dropWhile isSpaceWord8 bytes) of
  (word, rest) -> if null word then [] else word : words rest

hPutStrLn :: Handle -> ByteString -> IO ()
hPutStrLn handle bytes = hPut handle bytes >> hPut handle (singleton '\n')

-- | Runs a strict reader of numbers, joining chunks only where the number may cross their end.
across :: (S.ByteString -> Maybe (a, S.ByteString)) -> ByteString -> Maybe (a, ByteString)
across _ Empty = Nothing
across parse (Chunk bytes rest) = case parse bytes of
  Just (n, after) | not (S.null after) -> Just (n, Chunk after rest)
  Just (n, _) | null rest -> Just (n, Empty)
  Nothing | S.length bytes > 1 -> Nothing
  _ -> case B.span (\byte -> byte - 48 < 10) rest of
    (digits, after) -> fmap (\(n, _) -> (n, after)) (parse (S.append bytes (toStrict digits)))
{-# INLINE across #-}

-- | The number at the start, and what follows it. An 'Int' wraps around.
readInt :: ByteString -> Maybe (Int, ByteString)
readInt = across S.readInt

readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger = across S.readInteger

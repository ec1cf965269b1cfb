-- | Lazy strings of bytes, as lists of chunks. Import this module qualified.
module Data.ByteString.Lazy
  ( ByteString, LazyByteString, fromChunks, toChunks, fromStrict, toStrict, foldrChunks
  , foldlChunks, empty, singleton, pack, unpack, cons, cons', snoc, append, concat, repeat
  , replicate, cycle, iterate, unfoldr, null, length, uncons, unsnoc, head, last, maximum, minimum
  , tail, init, map, filter, partition, reverse, copy, intersperse, intercalate, transpose
  , concatMap, mapAccumL, mapAccumR, scanl, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1
  , any, all, count, take, drop, takeEnd, dropEnd, splitAt, span, break, takeWhile, dropWhile
  , split, splitWith, group, groupBy, inits, tails, isPrefixOf, isSuffixOf, stripPrefix
  , stripSuffix, index, indexMaybe, (!?), elemIndices, elemIndex, elemIndexEnd, findIndices
  , findIndex, findIndexEnd, find, elem, notElem, zip, zipWith, unzip, hGetContents, hGet
  , hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, getContents, putStr, putStrLn, interact
  , readFile, writeFile, appendFile
  ) where

import Control.Exception (onException)
import qualified Data.ByteString as S
import qualified Data.ByteString.IO as S (readSome)
import Data.ByteString.Internal.Type (failure)
import Data.ByteString.Lazy.Internal
import Data.Int (Int64)
import qualified Data.List as List
import Data.Maybe (isJust, listToMaybe)
import Data.Word (Word8)
import Prelude
  ( Bool (..), Eq (..), FilePath, IO, Int, Maybe (..), Monoid (..), Num (..), Ord (..), Semigroup (..)
  , String, flip, fmap, fromIntegral, fst, mapM_, maybe, not, otherwise, return, show, snd
  , (&&), (++), (.), (>>), (>>=), (||)
  )
import System.IO (Handle, IOMode (..), hClose, openBinaryFile, stdin, stdout, withBinaryFile)
import System.IO.Unsafe (unsafeInterleaveIO)

infixr 5 `cons`, `cons'`
infixl 5 `snoc`
infixl 9 !?

type LazyByteString = ByteString

size :: S.ByteString -> Int64
size = fromIntegral . S.length

emptyError :: String -> a
emptyError function = failure ("Lazy." ++ function) "empty ByteString"

-- | Changes each chunk, and drops those that become empty.
mapChunks :: (S.ByteString -> S.ByteString) -> ByteString -> ByteString
mapChunks change = foldrChunks (chunk . change) Empty
{-# INLINE mapChunks #-}

-- Construction

empty :: ByteString
empty = Empty

singleton :: Word8 -> ByteString
singleton byte = cons byte Empty

pack :: [Word8] -> ByteString
pack = packBytes

unpack :: ByteString -> [Word8]
unpack = unpackBytes

-- | @cons'@ evaluates the rest, and joins the byte to a short first chunk.
cons, cons' :: Word8 -> ByteString -> ByteString
cons byte = Chunk (S.singleton byte)
cons' byte (Chunk bytes rest) | S.length bytes < 16 = Chunk (S.cons byte bytes) rest
cons' byte bytes = cons byte bytes

snoc :: ByteString -> Word8 -> ByteString
snoc bytes byte = bytes <> singleton byte

append :: ByteString -> ByteString -> ByteString
append = (<>)

concat :: [ByteString] -> ByteString
concat = mconcat

repeat :: Word8 -> ByteString
repeat byte = cycle (fromStrict (S.replicate smallChunkSize byte))

replicate :: Int64 -> Word8 -> ByteString
replicate n byte
  | n <= fromIntegral smallChunkSize = fromStrict (S.replicate (fromIntegral n) byte)
  | otherwise = take n (repeat byte)

cycle :: ByteString -> ByteString
cycle Empty = emptyError "cycle"
cycle bytes = let endless = bytes <> endless in endless

iterate :: (Word8 -> Word8) -> Word8 -> ByteString
iterate step = unfoldr (\byte -> let !next = step byte in Just (next, next))

unfoldr :: (a -> Maybe (Word8, a)) -> a -> ByteString
unfoldr step = go 32
  where
    go room seed = case S.unfoldrN room step seed of
      (piece, next) -> chunk piece (maybe Empty (go (min defaultChunkSize (2 * room))) next)

-- The ends

null :: ByteString -> Bool
null Empty = True
null _ = False

length :: ByteString -> Int64
length = foldlChunks (\total bytes -> total + size bytes) 0

uncons :: ByteString -> Maybe (Word8, ByteString)
uncons Empty = Nothing
uncons (Chunk bytes rest) = let !first = S.head bytes in Just (first, chunk (S.drop 1 bytes) rest)
{-# INLINE uncons #-}

unsnoc :: ByteString -> Maybe (ByteString, Word8)
unsnoc bytes = if null bytes then Nothing else Just (init bytes, last bytes)

head, last, maximum, minimum :: ByteString -> Word8
head = maybe (emptyError "head") fst . uncons
last Empty = emptyError "last"
last bytes = S.last (List.last (toChunks bytes))
maximum bytes = if null bytes then emptyError "maximum" else foldl' max 0 bytes
minimum bytes = if null bytes then emptyError "minimum" else foldl' min 255 bytes

tail, init :: ByteString -> ByteString
tail = maybe (emptyError "tail") snd . uncons
init Empty = emptyError "init"
init (Chunk bytes Empty) = fromStrict (S.init bytes)
init (Chunk bytes rest) = Chunk bytes (init rest)

-- Transformation

map :: (Word8 -> Word8) -> ByteString -> ByteString
map change = mapChunks (S.map change)

filter :: (Word8 -> Bool) -> ByteString -> ByteString
filter wanted = mapChunks (S.filter wanted)

partition :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
partition wanted bytes = (filter wanted bytes, filter (not . wanted) bytes)

reverse, copy :: ByteString -> ByteString
reverse = foldlChunks (\later bytes -> Chunk (S.reverse bytes) later) Empty
copy = mapChunks S.copy

intersperse :: Word8 -> ByteString -> ByteString
intersperse separator = drop 1 . mapChunks (S.cons separator . S.intersperse separator)

intercalate :: ByteString -> [ByteString] -> ByteString
intercalate separator = concat . List.intersperse separator

transpose :: [ByteString] -> [ByteString]
transpose = List.map pack . List.transpose . List.map unpack

concatMap :: (Word8 -> ByteString) -> ByteString -> ByteString
concatMap expand = foldr ((<>) . expand) Empty

mapAccumL, mapAccumR :: (a -> Word8 -> (a, Word8)) -> a -> ByteString -> (a, ByteString)
mapAccumL step start = fmap fromChunks . List.mapAccumL (S.mapAccumL step) start . toChunks
mapAccumR step start = fmap fromChunks . List.mapAccumR (S.mapAccumR step) start . toChunks

scanl :: (Word8 -> Word8 -> Word8) -> Word8 -> ByteString -> ByteString
scanl step start bytes = case mapAccumL (\state byte -> (step state byte, state)) start bytes of
  (final, earlier) -> snoc earlier final

-- Folds

foldl, foldl' :: (a -> Word8 -> a) -> a -> ByteString -> a
foldl step start = List.foldl (S.foldl step) start . toChunks
foldl' step = foldlChunks (S.foldl' step)
{-# INLINE foldl' #-}

foldr, foldr' :: (Word8 -> a -> a) -> a -> ByteString -> a
foldr step = foldrChunks (flip (S.foldr step))
foldr' step = foldrChunks (flip (S.foldr' step))

foldl1, foldl1', foldr1 :: (Word8 -> Word8 -> Word8) -> ByteString -> Word8
foldl1 step = maybe (emptyError "foldl1") (\(first, rest) -> foldl step first rest) . uncons
foldl1' step = maybe (emptyError "foldl1'") (\(first, rest) -> foldl' step first rest) . uncons
foldr1 step bytes = if null bytes then emptyError "foldr1" else List.foldr1 step (unpack bytes)

any, all :: (Word8 -> Bool) -> ByteString -> Bool
any wanted = foldrChunks ((||) . S.any wanted) False
all wanted = foldrChunks ((&&) . S.all wanted) True

count :: Word8 -> ByteString -> Int64
count byte = foldlChunks (\total bytes -> total + fromIntegral (S.count byte bytes)) 0

-- Substrings

take, drop, takeEnd, dropEnd :: Int64 -> ByteString -> ByteString
take n _ | n <= 0 = Empty
take _ Empty = Empty
take n (Chunk bytes rest) = Chunk (S.take (fromIntegral n) bytes) (take (n - size bytes) rest)
drop n bytes | n <= 0 = bytes
drop _ Empty = Empty
drop n (Chunk bytes rest) = chunk (S.drop (fromIntegral n) bytes) (drop (n - size bytes) rest)
takeEnd n bytes = drop (length bytes - max 0 n) bytes
dropEnd n bytes = take (length bytes - max 0 n) bytes

splitAt :: Int64 -> ByteString -> (ByteString, ByteString)
splitAt n bytes | n <= 0 = (Empty, bytes)
splitAt _ Empty = (Empty, Empty)
splitAt n (Chunk bytes rest)
  | n < size bytes = (fromStrict (S.take (fromIntegral n) bytes), Chunk (S.drop (fromIntegral n) bytes) rest)
  | otherwise = let (before, after) = splitAt (n - size bytes) rest in (Chunk bytes before, after)

-- | Cuts where a search first finds something in a chunk.
breakBy :: (S.ByteString -> Maybe Int) -> ByteString -> (ByteString, ByteString)
breakBy search = go
  where
    go Empty = (Empty, Empty)
    go (Chunk bytes rest) = case search bytes of
      Just at | !before <- fromStrict (S.take at bytes), !after <- Chunk (S.drop at bytes) rest -> (before, after)
      Nothing -> let (before, after) = go rest in (Chunk bytes before, after)
{-# INLINE breakBy #-}

span, break :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
span wanted = break (not . wanted)
break stop = breakBy (S.findIndex stop)

takeWhile, dropWhile :: (Word8 -> Bool) -> ByteString -> ByteString
takeWhile wanted = fst . span wanted
dropWhile wanted = go
  where
    go Empty = Empty
    go (Chunk bytes rest) = case S.dropWhile wanted bytes of
      kept -> if S.null kept then go rest else Chunk kept rest

splitBy :: (S.ByteString -> Maybe Int) -> ByteString -> [ByteString]
splitBy search whole = if null whole then [] else go whole
  where
    go bytes = case breakBy search bytes of
      (piece, after) -> piece : if null after then [] else go (tail after)
{-# INLINE splitBy #-}

split :: Word8 -> ByteString -> [ByteString]
split separator = splitBy (S.elemIndex separator)

splitWith :: (Word8 -> Bool) -> ByteString -> [ByteString]
splitWith separates = splitBy (S.findIndex separates)

group :: ByteString -> [ByteString]
group = groupBy (==)

groupBy :: (Word8 -> Word8 -> Bool) -> ByteString -> [ByteString]
groupBy same bytes = case uncons bytes of
  Nothing -> []
  Just (first, rest) -> case span (same first) rest of (run, after) -> cons first run : groupBy same after

inits, tails :: ByteString -> [ByteString]
inits bytes = Empty : List.zipWith (\n _ -> take n bytes) [1 ..] (unpack bytes)
tails bytes = bytes : if null bytes then [] else tails (tail bytes)

isPrefixOf, isSuffixOf :: ByteString -> ByteString -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part = isJust . stripSuffix part

stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix Empty bytes = Just bytes
stripPrefix (Chunk part others) bytes = case splitAt (size part) bytes of
  (before, after) -> if before == fromStrict part then stripPrefix others after else Nothing
stripSuffix part bytes = case splitAt (length bytes - length part) bytes of
  (before, after) -> if after == part then Just before else Nothing

-- Searching

index :: ByteString -> Int64 -> Word8
index bytes at = maybe (failure "Lazy.index" reason) (\byte -> byte) (indexMaybe bytes at)
  where
    reason = (if at < 0 then "negative index: " else "index too large: ") ++ show at

indexMaybe, (!?) :: ByteString -> Int64 -> Maybe Word8
indexMaybe bytes at = if at < 0 then Nothing else fmap fst (uncons (drop at bytes))
(!?) = indexMaybe

indicesBy :: (S.ByteString -> [Int]) -> ByteString -> [Int64]
indicesBy search = go 0
  where
    go !_ Empty = []
    go offset (Chunk bytes rest) = [offset + fromIntegral at | at <- search bytes] ++ go (offset + size bytes) rest

lastOf :: [a] -> Maybe a
lastOf = List.foldl' (\_ x -> Just x) Nothing

elemIndices :: Word8 -> ByteString -> [Int64]
elemIndices = indicesBy . S.elemIndices

elemIndex, elemIndexEnd :: Word8 -> ByteString -> Maybe Int64
elemIndex byte = listToMaybe . elemIndices byte
elemIndexEnd byte = lastOf . elemIndices byte

findIndices :: (Word8 -> Bool) -> ByteString -> [Int64]
findIndices = indicesBy . S.findIndices

findIndex, findIndexEnd :: (Word8 -> Bool) -> ByteString -> Maybe Int64
findIndex wanted = listToMaybe . findIndices wanted
findIndexEnd wanted = lastOf . findIndices wanted

find :: (Word8 -> Bool) -> ByteString -> Maybe Word8
find wanted = fmap fst . uncons . dropWhile (not . wanted)

elem, notElem :: Word8 -> ByteString -> Bool
elem byte = isJust . elemIndex byte
notElem byte = not . elem byte

zip :: ByteString -> ByteString -> [(Word8, Word8)]
zip = zipWith (,)

zipWith :: (Word8 -> Word8 -> a) -> ByteString -> ByteString -> [a]
zipWith combine a b = List.zipWith combine (unpack a) (unpack b)

unzip :: [(Word8, Word8)] -> (ByteString, ByteString)
unzip pairs = (pack (List.map fst pairs), pack (List.map snd pairs))

-- Input and output

-- | The rest of the input, read as it is demanded. The handle closes at the end.
hGetContents :: Handle -> IO ByteString
hGetContents handle = unsafeInterleaveIO (S.readSome handle `onException` hClose handle >>= continue)
  where
    continue bytes = if S.null bytes then hClose handle >> return Empty else fmap (Chunk bytes) (hGetContents handle)

hGet, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet handle n = S.hGet handle (min n defaultChunkSize) >>= \bytes ->
  if S.null bytes then return Empty else fmap (Chunk bytes) (hGet handle (n - S.length bytes))
hGetNonBlocking handle = fmap fromStrict . S.hGetNonBlocking handle

hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut handle = mapM_ (S.hPut handle) . toChunks
hPutStr = hPut

-- | Writes everything, waiting if it must, and so gives back nothing.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking handle bytes = hPut handle bytes >> return Empty

getContents :: IO ByteString
getContents = hGetContents stdin

putStr, putStrLn :: ByteString -> IO ()
putStr = hPut stdout
putStrLn bytes = putStr bytes >> putStr (singleton 10)

interact :: (ByteString -> ByteString) -> IO ()
interact respond = getContents >>= putStr . respond

readFile :: FilePath -> IO ByteString
readFile path = openBinaryFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> ByteString -> IO ()
writeFile path bytes = withBinaryFile path WriteMode (`hPut` bytes)
appendFile path bytes = withBinaryFile path AppendMode (`hPut` bytes)

-- | Strict strings of bytes, in one block of memory. Import this module qualified.
module Data.ByteString
  ( ByteString, StrictByteString, empty, length, append, concat, fromStrict, toStrict, null, head
  , last, tail, init, uncons, unsnoc, index, indexMaybe, (!?), foldl, foldl', foldl1, foldl1'
  , foldr, foldr', foldr1, foldr1', any, all, maximum, minimum, take, takeEnd, drop, dropEnd
  , splitAt, takeWhile, takeWhileEnd, dropWhile, dropWhileEnd, span, spanEnd, break, breakEnd
  , breakByte, group, groupBy, inits, tails, split, splitWith, isPrefixOf, isSuffixOf, isInfixOf
  , stripPrefix, stripSuffix, breakSubstring, findSubstring, findSubstrings, elem, notElem, find
  , elemIndex, elemIndices, elemIndexEnd, findIndex, findIndices, findIndexEnd, count, zip, zipWith
  , singleton, pack, unpack, cons, snoc, copy, replicate, unfoldr, unfoldrN, map, reverse
  , intersperse, intercalate, transpose, concatMap, filter, partition, sort, mapAccumL, mapAccumR
  , scanl, scanl1, scanr, scanr1, packZipWith, unzip, getLine, getContents, putStr, putStrLn
  , interact, readFile, writeFile, appendFile, hGetLine, hGetContents, hGet, hGetSome
  , hGetNonBlocking, hPut, hPutNonBlocking, hPutStr, hPutStrLn, packCString, packCStringLen
  , useAsCString, useAsCStringLen
  ) where

import Data.ByteString.IO
import Data.ByteString.Internal.Type
import Data.ByteString.Lazy.Internal (fromStrict, toStrict)
import Data.ByteString.Search
import Data.ByteString.Transform
import Prelude ()

type StrictByteString = ByteString

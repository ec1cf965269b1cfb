-- | What every module imports unless it says otherwise.
module Prelude
  ( -- * Types
    Bool (..), (&&), (||), not, otherwise, Maybe (..), maybe, Either (..), either, Ordering (..)
  , Char, String, fst, snd, curry, uncurry, type (~)
    -- * Classes
  , Eq (..), Ord (..), Enum (..), Bounded (..), Semigroup ((<>)), Monoid (..)
    -- * Numbers
  , Int, Integer, Float, Double, Rational, Word
  , Num ((+), (-), (*), negate, abs, signum, fromInteger), Real (toRational)
  , Integral (quot, rem, div, mod, quotRem, divMod, toInteger)
  , Fractional ((/), recip, fromRational)
  , Floating
      ( pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh
      , acosh, atanh )
  , RealFrac (..), RealFloat (..)
  , subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac
    -- * Functors and monads
  , Functor (..), (<$>), Applicative (..), Monad (..), MonadFail (..)
  , mapM_, sequence_, (=<<)
  , Foldable (elem, foldMap, foldr, foldl, foldl', foldr1, foldl1, maximum, minimum, product, sum
      , null, length )
  , Traversable (..)
    -- * Functions
  , id, const, (.), flip, ($), until, asTypeOf, error, errorWithoutStackTrace, undefined, seq, ($!)
    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt, notElem, lookup
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords
    -- * Text
  , ShowS, Show (..), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex
    -- * Input and output
  , IO, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn, IOError, ioError, userError
  ) where

import Data.Either
import Data.Foldable
import Data.Functor (Functor (..), (<$>))
import Data.List.Lines
import Data.Maybe
import Data.Traversable
import Data.Tuple
import GHC.Basics
import GHC.Float.Class (Floating (..), RealFloat (..))
import GHC.Float.Double ()
import GHC.Float.Single ()
import GHC.IO.Exception (IOError, ioError, userError)
import GHC.List
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, lookup, repeat, replicate
  , reverse, scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, unzip3, zip
  , zip3, zipWith, zipWith3, (!!) )
import System.IO
import Text.Read (ReadS, lex, read, readParen, reads)

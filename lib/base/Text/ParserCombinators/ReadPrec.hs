-- | Parsers that know the precedence of their context.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Control.Monad.Fail
import GHC.Base
import GHC.Num
import Text.ParserCombinators.ReadP (ReadP, ReadS, readP_to_S, readS_to_P)
import qualified Text.ParserCombinators.ReadP as P

infixr 5 +++, <++

type Prec = Int

newtype ReadPrec a = ReadPrec (Prec -> ReadP a)

instance Functor ReadPrec where
  fmap f p = ReadPrec (\level -> fmap f (readPrec_to_P p level))

instance Applicative ReadPrec where
  pure x = lift (pure x)
  pf <*> px = pf >>= \f -> fmap f px
  p *> q = p >>= \_ -> q

instance Monad ReadPrec where
  p >>= f = ReadPrec (\level -> readPrec_to_P p level >>= \x -> readPrec_to_P (f x) level)

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

minPrec :: Prec
minPrec = 0

-- | A parser that ignores precedence.
lift :: ReadP a -> ReadPrec a
lift p = ReadPrec (\_ -> p)

-- | Parses one level tighter, or at the loosest level.
step, reset :: ReadPrec a -> ReadPrec a
step p = ReadPrec (\level -> readPrec_to_P p (level + 1))
reset p = ReadPrec (\_ -> readPrec_to_P p minPrec)

-- | Parses at a level, and fails if the context binds tighter than that.
prec :: Prec -> ReadPrec a -> ReadPrec a
prec own p = ReadPrec (\level -> if level <= own then readPrec_to_P p own else P.pfail)

get :: ReadPrec Char
get = lift P.get

look :: ReadPrec String
look = lift P.look

(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
p +++ q = ReadPrec (\level -> readPrec_to_P p level P.+++ readPrec_to_P q level)
p <++ q = ReadPrec (\level -> readPrec_to_P p level P.<++ readPrec_to_P q level)

pfail :: ReadPrec a
pfail = lift P.pfail

choice :: [ReadPrec a] -> ReadPrec a
choice = foldr (+++) pfail

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec p) = p

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec = ReadPrec

readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S p level = readP_to_S (readPrec_to_P p level)

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec parse = ReadPrec (\level -> readS_to_P (parse level))

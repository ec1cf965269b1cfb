-- Modules that might seem to deserve a warning.

-- file: gadts.hs
{-# LANGUAGE GADTs, DataKinds, TypeFamilies #-}
module M where
import Data.Void
data N = Z | S N
data Vec n a where { Nil :: Vec 'Z a; Cons :: a -> Vec n a -> Vec ('S n) a }
data Fin n where { FZ :: Fin ('S n); FS :: Fin n -> Fin ('S n) }
type family Twice n where { Twice 'Z = 'Z; Twice ('S n) = 'S ('S (Twice n)) }
first :: Vec ('S n) a -> a
first (Cons x _) = x
second :: Vec (Twice ('S n)) a -> p n -> a
second (Cons _ (Cons x _)) _ = x
pairs :: Vec n a -> Vec n b -> Vec n (a, b)
pairs Nil Nil = Nil
pairs (Cons a as) (Cons b bs) = Cons (a, b) (pairs as bs)
nested :: Vec n a -> Vec n a -> Bool
nested Nil v = case v of Nil -> True
nested (Cons _ _) v = case v of Cons _ _ -> False
at :: Vec n a -> Fin n -> a
at (Cons x _) FZ = x
at (Cons _ v) (FS i) = at v i
at Nil i = case i of {}
none :: Fin 'Z -> a
none i = case i of {}
given :: (n ~ 'Z) => Vec n a -> Int
given Nil = 0
absurdly :: Void -> a
absurdly v = case v of {}
data Strict = Impossible !Void | Possible
strict Possible = ()
data T a where { I :: T Int; B :: T Bool }
crossed :: T a -> T a -> Bool
crossed I _ = True
crossed _ B = False
deriving instance Eq a => Eq (Vec n a)

-- file: guards.hs
{-# LANGUAGE PatternSynonyms, ViewPatterns, MagicHash, UnboxedTuples #-}
module M where
import qualified Data.Sequence as S
import Data.Sequence (Seq (..))
far [] _ = 'a'
far _ [] = 'b'
far xs ys = case (xs, ys) of (x : _, _ : _) -> x
known m@(Just _) = case m of Just x -> x
known Nothing = 'k'
built = case Just 'a' of Just x -> x
bound m | Just x <- m = x | Nothing <- m = 'n'
looked k t | Just x <- lookup k t = x | Nothing <- lookup (k :: Char) t = 'n'
viewed (reverse -> []) = 'e'
viewed (reverse -> x : _) = x
size Empty = 'e'
size (x :<| _) = x
ends s = case S.viewl s of { S.EmptyL -> 'e'; x S.:< _ -> x }
text "" = 'e'
text (c : _) = c
lazily ~(Just x) = x
both (# True, _ #) = 'a'
both (# False, x #) = x
sign n | n < (0 :: Int) = '-' | True = '+'
pattern Pair :: a -> b -> (a, b)
pattern Pair {left, right} = (left, right)
{-# COMPLETE Pair #-}
swap (Pair a b) = (b, a)
action = do { Just c <- pure (Just 'c'); [x | Just x <- [Just c]] }
data Colour = Red | Green { shade :: Int } deriving (Eq, Ord, Show, Read)

-- file: used.hs
{-# LANGUAGE RecordWildCards, PatternSynonyms #-}
module M (f, Exported (..), pattern P, module Data.Ord, g) where
import Control.DeepSeq (NFData (rnf))
import Data.Char ()
import qualified Data.List as List
import Data.Monoid (Sum (..))
import Data.Ord
import Prelude hiding (lookup)
data Exported = Exported { a :: Int, b :: Int }
data Hidden = Hidden
instance NFData Exported where rnf _ = helper
helper = case Hidden of Hidden -> ()
f Exported {..} _unused = getSum (Sum a) + even' 2
  where
    even' 0 = 1
    even' n = odd' (n - 1 :: Int)
    odd' n = even' (n - 1)
g a = let b = List.length "b" in Exported {..}
pattern P :: a -> Maybe a
pattern P x = Just x
_kept = spare
spare = ()

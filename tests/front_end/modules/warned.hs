-- Modules that compile with warnings.

-- file: patterns.hs
{-# LANGUAGE LambdaCase, MultiWayIf #-}
module M where
data Colour = Red | Green | Blue
a Red = 1
b (Just (x : _)) = x
b Nothing = 'b'
c :: Int -> String -> Bool
c 0 "" = True
d n | n > 0 = 1
e = \case { [] -> 0; [_] -> 1; [_, _, _] -> 3 }
f x y = case (x, y) of { (True, _) -> 1; (_, False) -> 2 }
g x = if | x -> 1
h :: Colour -> a
h x = case x of {}
i Red Red = 1

-- file: redundant.hs
module M where
a _ = 1
a True = 2
b x | otherwise = 1 | x = 2
c [] = 0
c xs = case xs of { [] -> 1; _ : _ -> 2 }
d :: Char -> Int
d 'a' = 1
d 'a' = 2
d _ = 3
e True = 1
e False = 2
e _ = 3

-- file: gadts.hs
{-# LANGUAGE GADTs, DataKinds #-}
module M where
data N = Z | S N
data Vec n a where { Nil :: Vec 'Z a; Cons :: a -> Vec n a -> Vec ('S n) a }
first :: Vec n a -> a
first (Cons x _) = x
same :: Vec n a -> Vec n b -> Bool
same Nil Nil = True
same (Cons _ _) (Cons _ _) = True
same _ _ = False

-- file: synonyms.hs
{-# LANGUAGE PatternSynonyms, ViewPatterns #-}
module M where
pattern None :: Maybe a
pattern None = Nothing
pattern Some :: a -> Maybe a
pattern Some x = Just x
{-# COMPLETE None, Some #-}
pattern Empty :: [a]
pattern Empty = []
a (Some True) = 1
a None = 0
b Empty = 0
b (_ : _) = 1
c (reverse -> []) = 0

-- file: unused.hs
module M (f) where
import Data.Char
import Data.List (sort, nub)
import qualified Data.Maybe as Maybe
import Data.Ord (Down (..))
data Spare = Spare
f :: String -> Int -> String
f text size = sort text
  where
    loop = again
    again = loop
ping, pong :: Int
ping = pong
pong = ping

-- file: incomplete_values.hs
module M where
data Point = Point { x, y, z :: Int }
origin = Point { x = 0 }
instance Num Point where { a + _ = a; a * _ = a; negate = id }
{-# UNHEARD_OF origin #-}

-- file: by_name.hs
{-# OPTIONS_GHC -Wmissing-signatures -Wincomplete-uni-patterns #-}
module M where
a <+> b = show (a + b)
first :: [a] -> a
first list = let x : _ = list in (\(Just y) -> y) (Just x)

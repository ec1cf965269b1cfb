-- Everyday mistakes, several to a module.

-- file: synonyms.hs
module M where
type Name = String
type Age = Int
type Parser a = String -> Maybe (a, String)
greet :: Name -> (Age, Int) -> String
greet name _ = name
digit :: Parser Age
digit = undefined
a = greet 'x' (1, 2)
b = greet "x" True
c :: Parser Name
c = digit

-- file: branches.hs
module M where
f c = if c then 'a' else "b"
g = [Just 'a', 'b']
h x = case x :: Int of { Just y -> y }
i :: Int -> Bool
i n = if n then True else False
j = ('a' :: Bool)

-- file: numbers.hs
module M where
label :: String
label = 42
mean :: [Double] -> Double
mean xs = sum xs / length xs
half :: Int -> Int
half n = n / 2
three :: Int
three = 3.0
line :: Int -> String
line n = "line " ++ n

-- file: actions.hs
module M where
ask :: IO Int
ask = do
  line <- getLine
  length line
count = do
  n <- length "abc"
  print n
area :: Int -> Int -> Int
area w h = w * h
square :: Int
square = area 2
first :: [(Int, Char)] -> Char
first table = lookup 1 table

-- file: imports.hs
module M where
import Data.List (nub)
a = nub (sort "ba")
b = fromMaybe 0 Nothing
c = Map.empty
d = forM_ [] print
e = lenght "a"
f :: Int
f = 'a'

-- file: types_to_import.hs
module M where
x :: IORef (Map Int Word8)
x = undefined
y = Identity 1

-- file: text.hs
module M where
import qualified Data.Text as T
import qualified Data.Text.Lazy as L
a :: T.Text
a = "a"
b :: L.Text
b = T.empty

-- file: scoped_variable.hs
module M where
pairs :: a -> [(a, a)]
pairs x = [pair]
  where
    pair :: (a, a)
    pair = (x, x)

-- file: contexts.hs
module M where
data Tree a = Leaf | Node a
instance Show (Tree a) where
  show Leaf = "Leaf"
  show (Node a) = show a
data Shape = forall s. Shape s
describe (Shape s) = show s

-- file: hole.hs
module M where
twice :: (a -> a) -> a -> a
twice f x = f _

-- file: parameters.hs
module M where
f :: Int -> Int
f x y = x
g :: Maybe Int -> Int
g Just = 1

-- file: syntax.hs
module M where
f x = if x then 1
g = do
  x = 1
  print x
h = x <- getLine

-- file: pattern_extension.hs
module M where
pattern Zero = 0

-- file: misspelt_extension.hs
{-# LANGUAGE LamdaCase #-}
module M where

-- file: several_declarations.hs
module M where
data A = A Maybe
data B = B A
data C = C (Int Int)

-- file: custom.hs
{-# LANGUAGE DataKinds, UndecidableInstances #-}
module M where
import GHC.TypeLits
instance TypeError ('Text "functions cannot be shown" ':$$: 'Text "this one takes " ':<>: 'ShowType a) => Show (a -> b)
x = show not

-- file: arithmetic.hs
{-# LANGUAGE DataKinds #-}
module M where
import Data.Proxy
import GHC.TypeLits
x :: Proxy (2 + 2)
x = Proxy :: Proxy 5
f :: Proxy n -> Integer
f = natVal

{-# LANGUAGE RecordWildCards, NamedFieldPuns, ViewPatterns, NPlusKPatterns, ScopedTypeVariables #-}
import Prelude hiding (lookup, Left)
import qualified Prelude as P
import qualified Data.List as P
import Data.Maybe as Maybe

data Side = Left | Middle deriving Show
data Point = Point { x, y :: Int } | Origin { x :: Int } deriving Show

Point { x = startX, y = startY } = Point 1 2

lookup key = Maybe.fromMaybe 0 . P.lookup key

apply f (f -> result) = result

factorial 0 = 1
factorial (n + 1) = (n + 1) * factorial n

mirror point@Point {x, ..} = point { x = y, y = x }

shifted point = let Point {..} = point in let y = x + 10 in Point {..}

chain a = a % 2 % 3 where { infixr 5 %; p % q = p - q }

pair :: forall a. a -> (a, a)
pair (value :: b) = (value :: a, same) where { same :: b; same = value }

as = 1; qualified = 2; hiding = 3; forall = 4; family = 5; pattern = 6; role = 7

main = do
  print (Main.lookup 'a' [('a', startX + startY)], P.sort "cab", Left, P.Left 1 :: Either Int ())
  print (apply succ 'a', factorial 5, mirror (Point 1 2), shifted (Point 1 2), chain 10, pair 'p')
  print (as + qualified + hiding + forall + family + pattern + role)
  x <- return (x (Origin 3))
  x <- return (x P.+ 1)
  print x

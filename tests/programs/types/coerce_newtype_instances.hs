-- Two newtype instances that hold the same instance of their own family are coercible.
{-# LANGUAGE TypeFamilies #-}
import Data.Coerce

data family Column a
data instance Column (a, b) = Pairs [a] [b]

data Point a
data Span a
newtype instance Column (Point a) = Points (Column (a, a))
newtype instance Column (Span a) = Spans (Column (a, a))

spans :: Column (Point a) -> Column (Span a)
spans = coerce

main = case spans (Points (Pairs "ab" "cd")) of Spans (Pairs xs ys) -> print (zip xs ys)

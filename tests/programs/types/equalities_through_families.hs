{-# LANGUAGE FlexibleContexts, TypeFamilies #-}
import Data.Coerce

type family Element a
type instance Element [a] = a

-- The variable occurs on both sides, but only under a family, so the type is not infinite.
twice :: (a ~ [Element a]) => a -> a
twice xs = xs ++ xs

first :: a -> Element a -> Element a
first _ x = x

wrap xs x = [first xs x] `asTypeOf` xs

newtype Age = Age Int deriving Show

inside :: Coercible [a] [b] => a -> b
inside = coerce

main = print (twice "ab", wrap "c" 'd', inside (3 :: Int) :: Age)

-- | Combinators on functions.
module Data.Function (id, const, (.), flip, ($), fix, on, (&), applyWhen) where

import GHC.Base

infixl 0 `on`
infixl 1 &

-- | The least fixed point of a function.
fix :: (a -> a) -> a
fix f = let point = f point in point
{-# INLINE fix #-}

-- | Applies an operator to the results of a function on two arguments.
on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on op f = \x y -> op (f x) (f y)
{-# INLINE on #-}

-- | Application with the argument first.
(&) :: a -> (a -> b) -> b
x & f = f x

-- | Applies a function only if the condition holds.
applyWhen :: Bool -> (a -> a) -> a -> a
applyWhen condition f x = if condition then f x else x

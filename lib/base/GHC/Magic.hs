{-# LANGUAGE PolyKinds #-}

-- | Primitives that work at any representation, and hints to the optimiser.
module GHC.Magic (raise#, runRW#, unsafeCoerce#, oneShot, inline, noinline, lazy) where

import GHC.Prim
import GHC.Types

-- | Throws any value as an imprecise exception.
foreign import prim "raise" raise# :: forall r (a :: TYPE r) e. e -> a

-- | Calls a function on a fresh state token.
foreign import prim "run_world" runRW# :: forall r (a :: TYPE r). (State# RealWorld -> a) -> a

-- | Converts between any two lifted types, with no check.
foreign import prim "coerce" unsafeCoerce# :: a -> b

-- | Promises that a function is called at most once.
oneShot :: (a -> b) -> a -> b
oneShot f = f
{-# INLINE oneShot #-}

-- | The identity. The optimiser's own choices about inlining stand.
inline :: a -> a
inline x = x
{-# INLINE inline #-}

-- | Keeps a call from being inlined.
noinline :: a -> a
noinline x = x
{-# NOINLINE noinline #-}

-- | The identity, in a form that hides its strictness from the optimiser.
lazy :: a -> a
lazy x = case delay x of (# same #) -> same
{-# INLINE lazy #-}

delay :: a -> (# a #)
delay x = (# x #)
{-# NOINLINE delay #-}

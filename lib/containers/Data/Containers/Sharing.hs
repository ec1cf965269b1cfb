{-# LANGUAGE MagicHash #-}
-- | Telling that an update changed nothing, so that the path to it need not be copied.
module Data.Containers.Sharing (same) where

import GHC.Exts (isTrue#, reallyUnsafePtrEquality#)

-- | True only if the two are one object. It may be false even then.
same :: a -> a -> Bool
same a b = isTrue# (reallyUnsafePtrEquality# a b)
{-# INLINE same #-}

{-# LANGUAGE ScopedTypeVariables, TypeFamilies #-}
-- | Vectors to and from bundles, and the rules that cancel the pair.
--
-- An operation on vectors is 'unstream' after an operation on bundles after 'stream'. Where two meet, a
-- rule removes the vector between them. Likewise an update skips its 'clone' of a vector that is fresh.
module Data.Vector.Fusion.Rules (stream, streamR, unstream, unstreamR, unstreamM, new, clone, convert) where

import Control.Monad (foldM_)
import Control.Monad.Primitive (PrimMonad, stToPrim)
import Control.Monad.ST (ST, runST)
import qualified Data.Vector.Fusion.Bundle as B
import Data.Vector.Fusion.Bundle.Type
import qualified Data.Vector.Fusion.Stream.Monadic as S
import Data.Vector.Generic.Base
import qualified Data.Vector.Generic.Mutable as M
import Data.Vector.Generic.New (New)
import qualified Data.Vector.Generic.New as New

stream :: Vector v a => v a -> Bundle v a
stream !v = fromVector v
{-# INLINE [1] stream #-}

unstream :: Vector v a => Bundle v a -> v a
unstream s = runST (M.vunstream s >>= basicUnsafeFreeze)
{-# INLINE [1] unstream #-}

new :: Vector v a => New v a -> v a
new fresh = runST (New.run fresh >>= basicUnsafeFreeze)
{-# INLINE [1] new #-}

clone :: Vector v a => v a -> New v a
clone !v = New.unstream (fromVector v)
{-# INLINE [1] clone #-}

{-# RULES
"stream/unstream" forall s. stream (unstream s) = s
"clone/unstream" forall s. clone (unstream s) = New.unstream s
"clone/new" forall fresh. clone (new fresh) = fresh
  #-}

-- | From the last element to the first.
streamR :: Vector v a => v a -> Bundle u a
streamR = backwards
{-# INLINE streamR #-}

unstreamR :: Vector v a => Bundle v a -> v a
unstreamR s = new (New.unstreamR s)
{-# INLINE unstreamR #-}

-- | Copies into another kind of vector.
convert :: (Vector v a, Vector w a) => v a -> w a
convert = unstream . B.reVector . stream
{-# INLINE convert #-}

-- | The elements wait in a list, since a monad may resume twice. 'IO' and 'ST' don't, and write in place.
unstreamM :: (Monad m, Vector v a) => MBundle m u a -> m (v a)
unstreamM s = fromReversed <$> S.foldl' (flip (:)) [] (elements s)
{-# INLINE [0] unstreamM #-}

{-# RULES
"unstreamM/IO" forall (s :: MBundle IO u a). unstreamM s = unstreamInPlace s
"unstreamM/ST" forall (s :: MBundle (ST t) u a). unstreamM s = unstreamInPlace s
  #-}

unstreamInPlace :: (PrimMonad m, Vector v a) => MBundle m u a -> m (v a)
unstreamInPlace s = M.munstream s >>= stToPrim . basicUnsafeFreeze
{-# INLINE unstreamInPlace #-}

fromReversed :: Vector v a => [a] -> v a
fromReversed made = runST $ do
  v <- M.unsafeNew (length made)
  foldM_ (\i x -> i - 1 <$ M.unsafeWrite v i x) (M.length v - 1) made
  basicUnsafeFreeze v

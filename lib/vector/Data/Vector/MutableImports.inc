import Control.Monad.Primitive (PrimMonad, PrimState, RealWorld, stToPrim)
import Control.Monad.ST (ST)
import Data.Vector.Check
import qualified Data.Vector.Generic.Mutable.Base as M
import Prelude hiding
  ( drop, foldl, foldr, init, length, mapM_, null, read, replicate, reverse, splitAt, tail, take, unzip
  , unzip3, zip, zip3 )

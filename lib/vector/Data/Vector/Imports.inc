import qualified Control.Monad as Monad
import Control.Monad.Primitive (PrimMonad, PrimState, stToPrim)
import Control.Monad.ST (ST, runST)
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Data.Vector.Check
import Data.Vector.Fusion.Bundle (Bundle)
import qualified Data.Vector.Fusion.Bundle as B
import Data.Vector.Fusion.Bundle.Size (Size (..))
import Data.Vector.Fusion.Bundle.Type (fromStream)
import Data.Vector.Fusion.Rules
import qualified Data.Vector.Fusion.Stream.Monadic as S
import qualified Data.Vector.Generic.Base as G
import qualified Data.Vector.Generic.Mutable as M
import Data.Vector.Generic.Mutable.Base (beginFilling, filled, push, upTo)
import qualified Data.Vector.Generic.New as New
import Prelude hiding
  ( (++), all, and, any, break, concat, concatMap, drop, dropWhile, elem, enumFromThenTo,
    enumFromTo, filter, foldMap, foldl, foldl1, foldr, foldr1, head, init, last, length, map,
    mapM, mapM_, maximum, minimum, notElem, null, or, product, replicate, reverse, scanl,
    scanl1, scanr, scanr1, sequence, sequence_, showsPrec, span, splitAt, sum, tail, take, takeWhile,
    unzip, unzip3, zip, zip3, zipWith, zipWith3 )

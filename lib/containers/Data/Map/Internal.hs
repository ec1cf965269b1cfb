-- | The representation of 'Map', and the operations that keep it balanced.
module Data.Map.Internal
  ( module Data.Map.Internal, module Data.Map.Lazy, module Data.Map.Merge.Lazy
  , Map (..), WhenMissing (..), WhenMatched (..), missingKey, Identity (..), Tree.delta
  ) where

import qualified Data.Containers.Balanced as Tree
import Data.Containers.Map (Map (..), WhenMatched (..), WhenMissing (..), missingKey)
import Data.Functor.Identity (Identity (..))
import Data.Map.Lazy
import Data.Map.Merge.Lazy
import qualified Data.Map.Strict as Strict
import Prelude (Functor (..), Int, Maybe, Ord, (.))

type Size = Int

-- | An entry between two trees that are in balance, or one insertion or deletion from it, or any two.
bin, balance, balanceL, balanceR, link :: k -> a -> Map k a -> Map k a -> Map k a
bin k = Tree.bin . singleton k
balance k = Tree.balance . singleton k
balanceL = balance
balanceR = balance
link k = Tree.link . singleton k

-- | Two trees, the first wholly below the second.
link2, glue :: Map k a -> Map k a -> Map k a
link2 = Tree.append
glue = Tree.append

insertMax :: k -> a -> Map k a -> Map k a
insertMax k x m = link k x m Tip

data MaybeS a = NothingS | JustS !a

data AreWeStrict = Strict | Lazy

atKeyImpl :: (Functor f, Ord k) => AreWeStrict -> k -> (Maybe a -> f (Maybe a)) -> Map k a -> f (Map k a)
atKeyImpl Strict k f = Strict.alterF f k
atKeyImpl Lazy k f = alterF f k

atKeyPlain :: Ord k => AreWeStrict -> k -> (Maybe a -> Maybe a) -> Map k a -> Map k a
atKeyPlain strictness k f = runIdentity . atKeyImpl strictness k (Identity . f)

mapGentlyWhenMissing :: Functor f => (a -> b) -> WhenMissing f k x a -> WhenMissing f k x b
mapGentlyWhenMissing = mapWhenMissing

mapGentlyWhenMatched :: Functor f => (a -> b) -> WhenMatched f k x y a -> WhenMatched f k x y b
mapGentlyWhenMatched = mapWhenMatched

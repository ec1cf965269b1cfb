-- | The representation of 'Set', and the operations that keep it balanced.
module Data.Set.Internal (module Data.Set.Internal, module Data.Set, Set (..)) where

import qualified Data.Containers.Balanced as Tree
import Data.Containers.Set (Set (..))
import Data.Set
import Prelude (Bool, Int, (.))

type Size = Int

-- | An element between two trees that are in balance, or between any two.
bin, link :: a -> Set a -> Set a -> Set a
bin = Tree.bin . singleton
link = Tree.link . singleton

-- | Two trees, the first wholly below the second.
merge :: Set a -> Set a -> Set a
merge = Tree.append

balanced :: Set a -> Bool
balanced = Tree.balanced

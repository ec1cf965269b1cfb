-- The operations that make new values, with the one in which IntMap differs from Map.

#include "Data/IntMap/Names.inc"
#include "Data/Containers/MapValues.inc"

-- | Gives the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f k m = let !changed = updateWithKey f k m in (lookup k m, changed)

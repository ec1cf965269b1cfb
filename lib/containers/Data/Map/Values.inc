-- The operations that make new values, with those that only Map has.

#include "Data/Map/Names.inc"
#include "Data/Containers/MapValues.inc"

-- | Gives the new value, or the old one if it is deleted.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f k m = (maybe (lookup k m) Just (lookup k changed), changed)
  where
    !changed = updateWithKey f k m

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = updateIndex (\k x -> f k x >>= just)

fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctDescList = fromDistinctAscList . reverse

fromDescList :: Eq k => [(k, a)] -> Map k a
fromDescList = fromDescListWith const

fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWith f = fromDescListWithKey (const f)

fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWithKey f = fromDistinctDescList . combineNeighbours f

-- | Optional values.
module Data.Maybe
  ( Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, maybeToList, listToMaybe, catMaybes,
    mapMaybe
  ) where

import GHC.Base
import GHC.Stack.Types (HasCallStack)

-- | A default for 'Nothing', or a function of the value.
maybe :: b -> (a -> b) -> Maybe a -> b
maybe fallback _ Nothing = fallback
maybe _ f (Just x) = f x

isJust, isNothing :: Maybe a -> Bool
isJust = maybe False (const True)
isNothing = maybe True (const False)

fromJust :: HasCallStack => Maybe a -> a
fromJust Nothing = error "Maybe.fromJust: Nothing"
fromJust (Just x) = x

fromMaybe :: a -> Maybe a -> a
fromMaybe fallback Nothing = fallback
fromMaybe _ (Just x) = x

maybeToList :: Maybe a -> [a]
maybeToList Nothing = []
maybeToList (Just x) = [x]

-- | The first element, if there is one.
listToMaybe :: [a] -> Maybe a
listToMaybe xs = foldr (\x _ -> Just x) Nothing xs
{-# INLINE listToMaybe #-}

catMaybes :: [Maybe a] -> [a]
catMaybes xs = mapMaybe id xs
{-# INLINE catMaybes #-}

-- | Maps and filters at once.
mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe f xs = [y | x <- xs, Just y <- [f x]]
{-# INLINE mapMaybe #-}

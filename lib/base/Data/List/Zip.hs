-- | Zips of four to seven lists.
module Data.List.Zip
  ( zip4, zipWith4, unzip4, zip5, zipWith5, unzip5, zip6, zipWith6, unzip6, zip7, zipWith7, unzip7
  ) where

import GHC.List

zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> r) -> [a] -> [b] -> [c] -> [d] -> [r]
zipWith4 op xs bs cs ds =
  zipWith (\partial x -> partial x) (zipWith3 op xs bs cs) ds

unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 [] = ([], [], [], [])
unzip4 ((a, b, c, d) : rest) =
  let (xs, bs, cs, ds) = unzip4 rest
   in (a : xs, b : bs, c : cs, d : ds)

zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

zipWith5 :: (a -> b -> c -> d -> e -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [r]
zipWith5 op xs bs cs ds es =
  zipWith (\partial x -> partial x) (zipWith4 op xs bs cs ds) es

unzip5 :: [(a, b, c, d, e)] -> ([a], [b], [c], [d], [e])
unzip5 [] = ([], [], [], [], [])
unzip5 ((a, b, c, d, e) : rest) =
  let (xs, bs, cs, ds, es) = unzip5 rest
   in (a : xs, b : bs, c : cs, d : ds, e : es)

zip6 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [(a, b, c, d, e, f)]
zip6 = zipWith6 (,,,,,)

zipWith6 :: (a -> b -> c -> d -> e -> f -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [r]
zipWith6 op xs bs cs ds es fs =
  zipWith (\partial x -> partial x) (zipWith5 op xs bs cs ds es) fs

unzip6 :: [(a, b, c, d, e, f)] -> ([a], [b], [c], [d], [e], [f])
unzip6 [] = ([], [], [], [], [], [])
unzip6 ((a, b, c, d, e, f) : rest) =
  let (xs, bs, cs, ds, es, fs) = unzip6 rest
   in (a : xs, b : bs, c : cs, d : ds, e : es, f : fs)

zip7 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [(a, b, c, d, e, f, g)]
zip7 = zipWith7 (,,,,,,)

zipWith7
  :: (a -> b -> c -> d -> e -> f -> g -> r)
  -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [r]
zipWith7 op xs bs cs ds es fs gs =
  zipWith (\partial x -> partial x) (zipWith6 op xs bs cs ds es fs) gs

unzip7 :: [(a, b, c, d, e, f, g)] -> ([a], [b], [c], [d], [e], [f], [g])
unzip7 [] = ([], [], [], [], [], [], [])
unzip7 ((a, b, c, d, e, f, g) : rest) =
  let (xs, bs, cs, ds, es, fs, gs) = unzip7 rest
   in (a : xs, b : bs, c : cs, d : ds, e : es, f : fs, g : gs)

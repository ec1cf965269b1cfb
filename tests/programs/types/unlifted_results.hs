{-# LANGUAGE MagicHash, PatternSynonyms, UnboxedTuples #-}
import GHC.Exts

pattern Whole :: Int# -> Int
pattern Whole n = I# n

pattern Measured size unit <- (D# size, unit)

halves :: Int -> (# Int#, Int# #)
halves n@(Whole m) = n `seq` (# quotInt# m 2#, remInt# m 2# #)

describe (Measured 0.0## unit) = "no " ++ unit
describe (Measured size unit) = show (D# (size *## 2.0##)) ++ unit

main = do
  case halves 7 of (# q, r #) -> print (Whole q, Whole (() `seq` r))
  mapM_ (putStrLn . describe) [(0, "m"), (1.5, "kg")]

-- | Strings that the runtime writes as ASCII into a buffer.
module GHC.Ascii (appendAscii) where

import GHC.Base

-- | Lets a writer fill a buffer of the given size, and puts as many characters as it reports in
-- front of a string.
appendAscii :: Int# -> (MutableByteArray# RealWorld -> IO Int) -> String -> String
appendAscii capacity write rest = case runRW# fill of
  (# _, text, count #) -> unpackFrom text 0# count rest
  where
    fill :: State# RealWorld -> (# State# RealWorld, ByteArray#, Int# #)
    fill s0 = case newByteArray# capacity s0 of
      (# s1, buffer #) -> case unIO (write buffer) s1 of
        (# s2, I# count #) -> case unsafeFreezeByteArray# buffer s2 of
          (# s3, text #) -> (# s3, text, count #)

-- | Unpacks a short run at a time, so that long text costs few thunks and little space.
unpackFrom :: ByteArray# -> Int# -> Int# -> String -> String
unpackFrom text start end rest
  | isTrue# (end -# start <=# 64#) = unpackBack text start (end -# 1#) rest
  | otherwise = unpackBack text start (start +# 63#) (unpackFrom text (start +# 64#) end rest)

unpackBack :: ByteArray# -> Int# -> Int# -> String -> String
unpackBack text start at rest
  | isTrue# (at <# start) = rest
  | otherwise = case indexCharArray# text at of
      c -> unpackBack text start (at -# 1#) (C# c : rest)

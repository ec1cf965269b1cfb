-- Each function is strict in the payload of its sum, since the other constructor leads to an error. When
-- the sum is unboxed, that constructor has no payload to evaluate, and must still give its error.
module Main (main) where

import Control.Exception
import Control.Monad
import System.Environment

data Shape = Missing | Point (Double, Double) | Count Int

double :: Maybe Double -> Double
double m = case m of { Nothing -> errorWithoutStackTrace "no number"; Just x -> x * 2 }
{-# NOINLINE double #-}

norm :: Either String (Double, Double) -> Double
norm e = case e of { Left why -> errorWithoutStackTrace why; Right (x, y) -> x * x + y * y }
{-# NOINLINE norm #-}

size :: Shape -> Int
size (Count n) = n + 1
size _ = errorWithoutStackTrace "not a count"
{-# NOINLINE size #-}

attempt :: Show a => a -> IO ()
attempt x = try (evaluate x) >>= either (\(ErrorCall why) -> putStrLn why) print

main :: IO ()
main = do
  start <- length <$> getArgs
  forM_ [start .. start + 2] $ \n -> do
    let x = sum (map fromIntegral [1 .. n + 3])
    attempt (if even n then double Nothing else double (Just x))
    attempt (if even n then norm (Left (show n)) else norm (Right (x, x + 1)))
    attempt (case n of { 0 -> size Missing; 1 -> size (Point (x, x)); _ -> size (Count (truncate x)) })

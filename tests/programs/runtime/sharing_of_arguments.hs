-- Each callee seems to use its lazy argument once, and in some way may use it again.
import Data.IORef
import System.IO.Unsafe

counter :: IORef Int
counter = unsafePerformIO (newIORef 0)
{-# NOINLINE counter #-}

counted :: Int -> [Int]
counted n = unsafePerformIO (modifyIORef' counter (+ 1) >> return [n])
{-# NOINLINE counted #-}

once, twice, stored, relayed, looped, joined, suspend :: Int -> [Int] -> [Int]
once n xs = if n > 9 then [] else xs
twice n xs = once n xs ++ once (n + 1) xs
stored n xs = if n > 9 then [] else concat (replicate 3 xs)
relayed n xs = if n > 2 then twice n xs else relayed (n + 1) xs
looped n xs = [go n 0] where go k total = if k > 5 then total else go (k + 1) (total + length (once k xs))
joined n xs = let next k = k : once k xs in if null (once n xs) then next 1 else next 2
suspend n xs = let suspend = once n xs in if null (once n xs) then suspend else suspend
{-# NOINLINE once #-}
{-# NOINLINE twice #-}
{-# NOINLINE stored #-}
{-# NOINLINE relayed #-}
{-# NOINLINE looped #-}
{-# NOINLINE joined #-}
{-# NOINLINE suspend #-}

captured :: [Int] -> Int -> Maybe (Int -> [Int])
captured xs n = if n > 9 then Nothing else Just (\k -> once k xs)
{-# NOINLINE captured #-}

partial :: (Int -> [Int]) -> [Int]
partial f = f 1 ++ f 2
{-# NOINLINE partial #-}

report :: String -> (Int -> [Int]) -> IO ()
report name use = do
  before <- readIORef counter
  print (use (min 1 before))
  after <- readIORef counter
  putStrLn (name ++ ": " ++ show (after - before))
{-# NOINLINE report #-}

main :: IO ()
main = do
  report "once" (\n -> once n (counted n))
  report "twice" (\n -> twice n (counted n))
  report "stored" (\n -> stored n (counted n))
  report "relayed" (\n -> relayed n (counted n))
  report "looped" (\n -> looped n (counted n))
  report "joined" (\n -> joined n (counted n))
  report "suspend" (\n -> suspend n (counted n))
  report "captured" (\n -> maybe [] partial (captured (counted n) n))
  report "partial" (\n -> partial (flip once (counted n)))
  report "appended" (\n -> let whole = [n, n] ++ counted n in whole ++ reverse whole)

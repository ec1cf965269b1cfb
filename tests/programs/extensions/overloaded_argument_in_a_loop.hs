{-# LANGUAGE RankNTypes #-}
-- A local overloaded function is copied for some dictionaries, and passed whole to other code too.
import System.Environment

both, others :: (forall a. Show a => a -> String) -> Int -> [String]
both _ 0 = []
both f n = f n : f (even n) : others f n ++ both f (n - 1)
others _ 0 = []
others f n = f [n] : others f (n - 1)
{-# NOINLINE others #-}

main :: IO ()
main = do
  count <- length <$> getArgs
  mapM_ putStrLn (both (\x -> reverse (show x) ++ concatMap show (words (show [x, x])) ++ unwords (lines (show (Just x)))) (count + 2))

{-# LANGUAGE RankNTypes #-}
-- A local overloaded function is copied for some dictionaries, and passed whole to other code too.
import System.Environment

both :: (forall a. Show a => a -> String) -> Int -> [String]
both _ 0 = []
both f n = f n : f (even n) : both f (n - 1)
{-# NOINLINE both #-}

main :: IO ()
main = do
  count <- length <$> getArgs
  let describe :: Show a => a -> String
      describe x = reverse (show x) ++ concatMap show (words (show [x, x])) ++ unwords (lines (show (Just x)))
      {-# NOINLINE describe #-}
  mapM_ putStrLn (describe 'c' : describe count : both describe (count + 2))

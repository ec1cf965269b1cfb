import Control.Exception
import Control.Monad
import System.Mem

work :: Integer -> IO ()
work count = forM_ [1 .. count] (\n -> evaluate (length (show (n ^ 30))))

attempt :: Integer -> IO ()
attempt count = do
  outcome <- try (enableAllocationLimit >> work count) `finally` disableAllocationLimit
  putStrLn (either (\e -> show (e :: AllocationLimitExceeded)) (const "finished") outcome)

main :: IO ()
main = do
  setAllocationCounter 1000000000
  attempt 1000
  setAllocationCounter 1000000
  attempt 100000000
  work 10000
  putStrLn "unlimited again"

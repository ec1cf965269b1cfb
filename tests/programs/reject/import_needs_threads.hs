-- error: 2 threads
import Control.Concurrent

main :: IO ()
main = return ()

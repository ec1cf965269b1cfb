-- args: 1000000
-- max-alloc: 80000
-- The same loop through until, fix, forever, iterate and unfoldr.
import Control.Monad
import Control.Monad.State.Strict
import Control.Monad.Trans.Maybe
import Data.Bifunctor
import Data.Either
import Data.Function
import Data.List
import System.Environment (getArgs)

data Step = Step !Int !Double

next :: Step -> Step
next (Step i t) = Step (i - 1) (t + 1 / fromIntegral i)

finished :: Step -> Bool
finished (Step i _) = i == 0

result :: Step -> Int
result (Step _ t) = round (t * 1000)

loop :: (a -> Either a b) -> a -> b
loop f = either (loop f) id . f

loopM :: Monad m => (a -> m (Either a b)) -> a -> m b
loopM f = f >=> either (loopM f) return

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (result (until finished next (Step n 0)))
  print (result (fix (\go s -> if finished s then s else go (next s)) (Step n 1)))
  print (result (head (dropWhile (not . finished) (iterate' next (Step n 2)))))
  print (maybe 0 result (find finished (iterate next (Step n 3))))
  print (loop (\s -> bimap next result (if finished s then Right s else Left s)) (Step n 4))
  loopM (\s -> return $! if finished s then Right (result s) else Left $! next s) (Step n 5) >>= print
  print (result (execState (runMaybeT (forever (gets finished >>= guard . not >> modify' next))) (Step n 6)))
  print (result (execState (replicateM_ n (modify' next)) (Step n 7)))
  print (result (foldl' (&) (Step n 8) (replicate n next)))
  print (result (last (unfoldr (\s -> if finished s then Nothing else let !t = next s in Just (t, t)) (Step n 9))))

-- max-alloc: 20000
import Control.Monad.State.Strict

tally :: (Foldable t, MonadState n m, Integral n) => t n -> m ()
tally = mapM_ (\x -> when (odd x) (modify' (+ x)))

main :: IO ()
main = print (execState (tally [1 .. 100000000]) (0 :: Int))

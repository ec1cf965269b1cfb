-- args: 1000000
-- max-alloc: 80000
-- A generator of random numbers in the lazy and the strict State monad.
import Control.Monad
import qualified Control.Monad.State.Strict as Strict
import Control.Monad.State.Class
import Data.Bits
import Data.Word
import System.Environment (getArgs)

newtype Seed = Seed Word64

next :: Seed -> (Word64, Seed)
next (Seed s) = let t = s * 6364136223846793005 + 1442695040888963407 in (t `xor` (t `shiftR` 29), Seed t)

uniform :: MonadState Seed m => m Double
uniform = (\w -> fromIntegral (w `shiftR` 11) / 2 ^ 53) <$> state next

point :: MonadState Seed m => m (Double, Double)
point = (,) <$> uniform <*> uniform

hits :: MonadState Seed m => Int -> m Int
hits n = foldM (\ !inside _ -> do { (x, y) <- point; return (if x * x + y * y < 1 then inside + 1 else inside) }) 0 [1 .. n]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (Strict.evalState (hits n) (Seed 1))
  Strict.evalStateT (hits n) (Seed 2) >>= print

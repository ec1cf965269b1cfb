-- args: 1000000
-- max-alloc: 80000
-- Signal processors with hidden state, composed as arrows.
{-# LANGUAGE ExistentialQuantification #-}
import Control.Arrow
import Control.Category
import Prelude hiding (id, (.))
import System.Environment (getArgs)

data Both a b = Both !a !b
data Machine a b = forall s. Machine !s (s -> a -> Both s b)

instance Category Machine where
  id = Machine () Both
  Machine t g . Machine s f = Machine (Both s t) $ \(Both u v) a ->
    case f u a of Both u' b -> case g v b of Both v' c -> Both (Both u' v') c

instance Arrow Machine where
  arr f = Machine () (\s a -> Both s (f a))
  first (Machine s f) = Machine s (\u (a, c) -> case f u a of Both u' b -> Both u' (b, c))

delay :: a -> Machine a a
delay x = Machine x (\old new -> Both new old)

integral :: Num a => Machine a a
integral = Machine 0 (\t x -> let u = t + x in Both u u)

smooth :: Double -> Machine Double Double
smooth k = Machine 0 (\y x -> let z = y + k * (x - y) in Both z z)

system :: Machine Int Double
system = arr (fromIntegral . (`mod` 100)) >>> (smooth 0.5 &&& (delay 0 >>> smooth 0.25)) >>> arr (uncurry (-)) >>> arr abs >>> integral

run :: Machine Int b -> b -> Int -> b
run (Machine start step) = go start
  where go !s !b n = if n == 0 then b else case step s n of Both t c -> go t c (n - 1)

main :: IO ()
main = getArgs >>= \[n] -> print (round (run system 0 (read n)) :: Int)

-- args: 1000000
-- max-alloc: 80000
-- Transducers and a builder, both as functions on their consumers.
{-# LANGUAGE RankNTypes, ExistentialQuantification #-}
import Control.Monad
import Data.Array.Base (unsafeRead, unsafeWrite)
import Data.Array.IO
import Data.Foldable
import Data.Word
import System.Environment (getArgs)

data Next s = Continue !s | Stop !s
data Sink a b = forall s. Sink (s -> a -> Next s) !s (s -> b)
data Both a b = Both !a !b

mapping :: (a -> b) -> Sink b r -> Sink a r
mapping f (Sink step s done) = Sink (\t -> step t . f) s done

filtering :: (a -> Bool) -> Sink a r -> Sink a r
filtering p (Sink step s done) = Sink (\t a -> if p a then step t a else Continue t) s done

taking :: Int -> Sink a r -> Sink a r
taking n (Sink step s done) = Sink next (Both n s) (\(Both _ t) -> done t)
  where
    next (Both k t) a = case step t a of
      Continue u | k > 1 -> Continue (Both (k - 1) u)
                 | otherwise -> Stop (Both 0 u)
      Stop u -> Stop (Both 0 u)

data Seen a = None | Seen !a

deduplicating :: Eq a => Sink a r -> Sink a r
deduplicating (Sink step s done) = Sink next (Both None s) (\(Both _ t) -> done t)
  where
    next old@(Both (Seen b) _) a | a == b = Continue old
    next (Both _ t) a = case step t a of { Continue u -> Continue (Both (Seen a) u); Stop u -> Stop (Both (Seen a) u) }

summing :: Num a => Sink a a
summing = Sink (\t a -> Continue (t + a)) 0 id

feed :: Foldable t => t a -> Sink a r -> r
feed items (Sink step s done) = foldr (\a rest t -> case step t a of { Continue u -> rest u; Stop u -> done u }) done items s

newtype Builder = Builder (IOUArray Int Word8 -> Int -> IO Int)
instance Semigroup Builder where Builder f <> Builder g = Builder (\buffer -> f buffer >=> g buffer)
instance Monoid Builder where mempty = Builder (const return)

byte :: Word8 -> Builder
byte b = Builder (\buffer at -> at + 1 <$ unsafeWrite buffer (at `mod` 4096) b)

decimal :: Int -> Builder
decimal n = (if n >= 10 then decimal (n `quot` 10) else mempty) <> byte (fromIntegral (48 + n `rem` 10))

row :: (Int, Int) -> Builder
row (a, b) = decimal a <> byte 44 <> decimal b <> foldMap byte [13, 10]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (feed [1 ..] (mapping (`div` 3) . deduplicating . filtering odd . mapping (\x -> fromIntegral (x :: Int) :: Double) . taking n $ summing))
  buffer <- newArray (0, 4095) 0
  let Builder write = foldMap row (zip [1 .. n] (iterate (\x -> x * 3 `mod` 1009) 1))
  write buffer 0 >>= print
  unsafeRead buffer 7 >>= print

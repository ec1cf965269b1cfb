-- The functions of primitive, on seeded inputs, as one checksum a line.
{-# LANGUAGE FlexibleContexts #-}
import Control.Monad.ST
import Control.Monad.Trans.State
import Control.Monad.Zip
import Data.Foldable
import Data.Functor.Classes
import Data.Int
import Data.List (transpose)
import Data.Primitive
import Data.Primitive.Ptr
import Data.Semigroup (Max (..))
import Data.Word
import Foreign.C.Types (CShort)
import Foreign.Marshal.Array (withArrayLen)

-- Stores values of one type in every way, and reads them back.
stored :: (Prim a, Show a) => [a] -> a -> String
stored xs x = show (sizeOf x, alignment x, runST (do
  m <- newPrimArray (n + 200)
  setPrimArray m 0 (n + 200) x
  copyPrimArray m 3 (primArrayFromList xs) 0 n
  copyMutablePrimArray m 100 m 2 n
  readPrimArray m 3 >>= writePrimArray m 0
  grown <- resizeMutablePrimArray m 300
  shrinkMutablePrimArray grown 190
  freezePrimArray grown 0 190))
  where
    n = length xs

results :: [Int] -> Int -> IO [(String, String)]
results xs k = do
  pointers <- withArrayLen (k : xs) $ \n p -> do
    movePtr (advancePtr p 1) p (n - 1) >> setPtr p (n `div` 2) 7 >> writeOffPtr p 0 k
    m <- newPrimArray n
    copyPtrToMutablePrimArray m 0 p n
    (,,) (subtractPtr (advancePtr p n) p) <$> readOffPtr p (n - 1) <*> unsafeFreezePrimArray m
  return
    [ ("elements", concat [stored xs k, as (0 :: Int8), as (0 :: Word16), as (0 :: Int32), as (0 :: Word64), as (0 :: Float), as (0 :: Double), as (0 :: CShort), stored (map Max xs) (Max k), stored (show xs) 'é'])
    , ("prim folds", show (foldrPrimArray (-) k p, foldrPrimArray' (-) k p, foldlPrimArray (-) k p, foldlPrimArray' (-) k p, foldlPrimArrayM' (\z -> note . (z -)) k p, itraversePrimArray_ (\i -> note . (* i)) p))
    , ("prim maps", show [mapPrimArray succ p, imapPrimArray (*) p, generatePrimArray k (* 2), replicatePrimArray k 1, filterPrimArray odd p, mapMaybePrimArray half p, clonePrimArray p 0 (n `div` 2), p <> p])
    , ("prim effects", show [traversePrimArray note p, itraversePrimArray (\i -> note . (* i)) p, generatePrimArrayA k note, filterPrimArrayA (fmap odd . note) p, mapMaybePrimArrayA (fmap half . note) p])
    , ("prim in place", show (runST (runStateT (sequence [traversePrimArrayP tally p, generatePrimArrayP k tally, filterPrimArrayP (fmap odd . tally) p, replicatePrimArrayP k (tally 1)]) 0)))
    , ("bytes", show (b, sizeofByteArray b, foldrByteArray (:) [] b :: [Word8], b <> b, compare b (cloneByteArray b 0 (n `div` 2)), runByteArray (thawByteArray b 0 n >>= \m -> m <$ fillByteArray m 0 (n `div` 3) 9)))
    , ("arrays", show (a, fmap succ a, mapArray' succ a, traverse note a, a <> a, a >>= \x -> fromList [x, k], mzip a a, compare a (cloneArray a 0 (n `div` 2)), read (show a) == a, liftEq (<=) a a, foldl' (-) k a))
    , ("small arrays", show (s, mapSmallArray' succ s, sizeofSmallArray s, s <> s, read (show s) == s, runSmallArray (thawSmallArray s 0 n >>= \m -> m <$ copySmallArray m 0 s (n `div` 2) (n `div` 2))))
    , ("variables", show (runST (newMutVar k >>= \v -> mapM_ (\x -> modifyMutVar' v (* 2) >> atomicModifyMutVar v (\y -> (y + x, ()))) xs >> readMutVar v)))
    , ("pointers", show pointers)
    ]
  where
    as sample = stored (map fromIntegral xs) (sample + fromIntegral k)
    (n, p, a, s) = (length xs, primArrayFromList xs, fromList xs :: Array Int, smallArrayFromList xs)
    b = byteArrayFromList (map fromIntegral xs :: [Word8])
    half x = if even x then Just (x `div` 2) else Nothing
    note x = ([x], x + 1)
    tally x = modify (+ x) >> get

main :: IO ()
main = sequence [results (take (seed `mod` 9) (numbers seed)) (seed `mod` 7) | seed <- [1 .. 20]] >>= mapM_ summary . transpose
  where
    numbers = map (\s -> s `div` 65536 - 9999) . tail . iterate (\s -> (s * 1103515245 + 12345) `mod` 2147483648)
    summary rows = putStrLn (fst (head rows) ++ " " ++ show (foldl' (\h c -> (h * 31 + fromEnum c) `rem` 1000000007) 7 (concatMap snd rows)))

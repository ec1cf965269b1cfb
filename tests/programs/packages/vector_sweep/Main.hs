-- The functions of vector, on seeded inputs.
import qualified Boxed
import Control.Monad.Fix (mfix)
import Control.Monad.ST
import Control.Monad.Zip (mzip)
import Data.Complex
import Data.Functor.Identity
import Data.Int
import Data.Semigroup
import qualified Data.Vector as V
import qualified Data.Vector.Fusion.Bundle as B
import qualified Data.Vector.Fusion.Stream.Monadic as S
import qualified Data.Vector.Generic as G
import qualified Data.Vector.Generic.Mutable as GM
import qualified Data.Vector.Primitive as P
import qualified Data.Vector.Storable as F
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M
import Data.Word
import qualified Storable
import Sweep
import qualified Unboxed

others xs ys k =
  [ "columns" =: (U.zip a b, U.unzip (U.zip a b), U.zip3 a b a, U.unzip3 (U.zip3 a b a), U.unzip6 (U.zip6 a b a b a b), U.indexed a, U.unzip4 (U.map (\x -> (x, odd x, 'c', ())) a))
  , "pairs" =: let changes = U.map (\x -> (x `mod` 3, x)) b; c = U.replicate 3 k in (U.update c changes, U.accumulate (-) c changes)
  , "shared columns" =: runST (U.thaw a >>= \v -> U.thaw b >>= \w -> M.set (M.zip v w) (1, 2) >> (,) <$> U.freeze v <*> U.freeze w)
  , "elements" =: (U.map (\x -> fromIntegral x :+ (0.5 :: Float)) a, U.map (\x -> (Max x, Any (odd x), Arg x 'a')) a, U.replicate k (-1 :: Int8), U.enumFromTo 'a' 'e', U.enumFromTo (250 :: Word8) 255, U.enumFromTo 1 (2.5 :: Double))
  , "boxed" =: (V.unzip3 (V.zip3 v v v), mzip v v, v >>= V.replicate 2, traverse (\x -> ([x], x)) v, V.catMaybes (V.map Just v), V.sequence (V.map Just v), V.map (take 2) (mfix (\r -> V.map (: r) v)))
  , "knot" =: let t = V.generate 30 (\i -> if i < 2 then k else t V.! (i - 1) + t V.! (i - 2)) in V.last t
  , "primitive" =: let p = P.fromList xs in (P.scanl' (+) 0 p, P.reverse p <> p, P.modify (\m -> GM.reverse m) p)
  , "foreign" =: let f = F.fromList xs in (F.unsafeCast (F.drop 1 f) :: F.Vector Word16, uncurry F.unsafeFromForeignPtr0 (F.unsafeToForeignPtr0 f))
  , "generic" =: (G.unstreamR (G.stream a) `asTypeOf` a, G.new (G.clone a), U.create (U.thaw a >>= (`GM.growFront` 2)), U.create (GM.unstream (B.fromList xs)), B.toList (B.drop k (B.cons k (G.streamR a))))
  , "streams" =: map (runIdentity . S.toList) [S.dropWhile odd s, S.slice 1 k s, S.concatMap (S.enumFromTo 7) s, S.uniq s, S.snoc (S.takeWhile odd s) k, S.map fst (S.indexedR k s), S.init (S.cons k s), S.scanl1 (-) (S.cons k s)]
  , "stream folds" =: (S.length s, s S.!? k, S.findIndex odd s, S.cmpBy compare s (S.fromList ys), S.eqBy (==) s s, S.foldr1 (-) (S.cons k s), S.elem k s)
  ]
  where
    (a, b, v, s) = (U.fromList xs, U.fromList (ys :: [Int]), V.fromList xs, S.fromList xs)

main = do
  let list seed = take (seed * 5 `mod` 13) (map (`mod` 9) (numbers seed))
      on f = [f (list seed) (list (seed + 4)) (seed `mod` 7) | seed <- [1 .. 39]]
  report "boxed" (on Boxed.common)
  report "unboxed" (on Unboxed.common)
  report "storable" (on Storable.common)
  report "other" (on others)

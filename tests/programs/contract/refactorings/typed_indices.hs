-- args: 1000000
-- max-alloc: 80000
-- Modular arithmetic whose modulus is in the type, and units that are only newtypes.
{-# LANGUAGE DataKinds, GeneralizedNewtypeDeriving, KindSignatures, ScopedTypeVariables, DerivingVia, TypeFamilies #-}
import Data.Coerce
import Data.List (foldl')
import Data.Monoid
import Data.Proxy
import GHC.TypeLits (KnownNat, Nat, natVal)
import System.Environment (getArgs)

newtype Mod (m :: Nat) = Mod Int deriving (Eq, Show)

reduce :: forall m. KnownNat m => Int -> Mod m
reduce x = Mod (x `mod` fromInteger (natVal (Proxy :: Proxy m)))

instance KnownNat m => Num (Mod m) where
  Mod a + Mod b = reduce (a + b)
  Mod a * Mod b = reduce (a * b)
  negate (Mod a) = reduce (negate a)
  abs = id
  signum = const 1
  fromInteger = reduce . fromInteger

data Matrix a = Matrix !a !a !a !a deriving Show

instance Num a => Semigroup (Matrix a) where
  Matrix a b c d <> Matrix e f g h = Matrix (a * e + b * g) (a * f + b * h) (c * e + d * g) (c * f + d * h)

newtype Metres = Metres Double deriving (Semigroup, Monoid) via Sum Double

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (product (map fromIntegral [1 .. n :: Int]) :: Mod 1000000007)
  print (sum [fromIntegral i ^ i | i <- [1 .. n `div` 10]] :: Mod 998244353)
  print (foldl' (\m i -> m <> Matrix (fromIntegral i) 1 1 0) (Matrix 1 0 0 1) [2 .. n] :: Matrix (Mod 65537))
  print (coerce (foldl' (<>) mempty (map (Metres . fromIntegral) [3 .. n])) :: Double)

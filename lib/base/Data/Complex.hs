-- | Complex numbers.
module Data.Complex
  ( Complex (..), realPart, imagPart, mkPolar, cis, polar, magnitude, phase, conjugate
  ) where

import Control.Monad.Fix
import Control.Monad.Zip
import Foreign.Storable
import GHC.Base (liftA2)
import GHC.Float.Class (Floating (..))
import GHC.Ptr (castPtr)
import Prelude

infix 6 :+

-- | A real part and an imaginary part.
data Complex a = !a :+ !a
  deriving (Eq, Show, Read)

realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

-- | From a magnitude and a phase.
mkPolar :: Floating a => a -> a -> Complex a
mkPolar r angle = r * cos angle :+ r * sin angle

-- | The point of the unit circle at a phase.
cis :: Floating a => a -> Complex a
cis angle = cos angle :+ sin angle

polar :: RealFloat a => Complex a -> (a, a)
polar z = (magnitude z, phase z)

-- | The distance from zero. The parts are scaled first, so that squaring them cannot overflow.
magnitude :: RealFloat a => Complex a -> a
magnitude (x :+ y) = scaleFloat size (sqrt (squared x + squared y))
  where
    size = max (exponent x) (exponent y)
    squared part = let scaled = scaleFloat (negate size) part in scaled * scaled

-- | The angle, above @-pi@ and up to @pi@, and 0 for zero.
phase :: RealFloat a => Complex a -> a
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

instance Functor Complex where
  fmap f (x :+ y) = f x :+ f y

instance Foldable Complex where
  foldr f end (x :+ y) = f x (f y end)

instance Traversable Complex where
  traverse f (x :+ y) = liftA2 (:+) (f x) (f y)

instance Applicative Complex where
  pure x = x :+ x
  (f :+ g) <*> (x :+ y) = f x :+ g y

instance Monad Complex where
  (x :+ y) >>= f = realPart (f x) :+ imagPart (f y)

instance MonadFix Complex where
  mfix f = fix (realPart . f) :+ fix (imagPart . f)

instance MonadZip Complex where
  mzipWith = liftA2

instance Storable a => Storable (Complex a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek p = liftA2 (:+) (peek (castPtr p)) (peekElemOff (castPtr p) 1)
  poke p (x :+ y) = poke (castPtr p) x >> pokeElemOff (castPtr p) 1 y

instance RealFloat a => Num (Complex a) where
  (a :+ b) + (c :+ d) = (a + c) :+ (b + d)
  (a :+ b) - (c :+ d) = (a - c) :+ (b - d)
  (a :+ b) * (c :+ d) = (a * c - b * d) :+ (a * d + b * c)
  negate = fmap negate
  abs z = magnitude z :+ 0
  signum z = if z == 0 then 0 else let r = magnitude z in fmap (/ r) z
  fromInteger n = fromInteger n :+ 0

instance RealFloat a => Fractional (Complex a) where
  (a :+ b) / (c :+ d) = (a * c' + b * d') / norm :+ (b * c' - a * d') / norm
    where
      shrink = scaleFloat (negate (max (exponent c) (exponent d)))
      c' = shrink c
      d' = shrink d
      norm = c * c' + d * d'
  fromRational r = fromRational r :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log z = log (magnitude z) :+ phase z
  base@(x :+ y) ** power@(p :+ _)
    | power == 0 = 1
    | base == 0 = extreme 0 (1 / 0)
    | isInfinite x || isInfinite y = extreme (1 / 0) 0
    | otherwise = exp (log base * power)
    where
      extreme ifPositive ifNegative
        | p == 0 = (0 / 0) :+ (0 / 0)
        | otherwise = (if p < 0 then ifNegative else ifPositive) :+ 0
  sqrt z@(x :+ y)
    | z == 0 = 0
    | x < 0 = small :+ signed large
    | otherwise = large :+ signed small
    where
      large = sqrt ((magnitude z + abs x) / 2)
      small = abs y / (large * 2)
      signed part = if y < 0 then negate part else part
  sin (x :+ y) = sin x * cosh y :+ cos x * sinh y
  cos (x :+ y) = cos x * cosh y :+ negate (sin x * sinh y)
  sinh (x :+ y) = cos y * sinh x :+ sin y * cosh x
  cosh (x :+ y) = cos y * cosh x :+ sin y * sinh x
  asin z@(x :+ y) = overI (log ((negate y :+ x) + sqrt (1 - z * z)))
  acos z = case sqrt (1 - z * z) of x :+ y -> overI (log (z + (negate y :+ x)))
  atan z@(x :+ y) = overI (log (((1 - y) :+ x) / sqrt (1 + z * z)))
  asinh z = log (z + sqrt (z * z + 1))
  acosh z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh z = 0.5 * log ((1 + z) / (1 - z))
  log1p z@(x :+ y)
    | abs x < 0.5 && abs y < 0.5 = log1p (excess / (1 + sqrt (excess + 1))) :+ atan2 y (1 + x)
    | otherwise = log (1 + z)
    where
      excess = 2 * x + x * x + y * y
  expm1 z@(x :+ y)
    | x * x + y * y < 1 = (grown * dip + grown + dip) :+ (grown + 1) * sin y
    | otherwise = exp z - 1
    where
      grown = expm1 x
      dip = -2 * sin (y / 2) * sin (y / 2)

-- | Divides by the imaginary unit.
overI :: Num a => Complex a -> Complex a
overI (x :+ y) = y :+ negate x

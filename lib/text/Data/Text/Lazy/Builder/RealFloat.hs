-- | Builders of floating-point numbers.
module Data.Text.Lazy.Builder.RealFloat (FPFormat (..), realFloat, formatRealFloat) where

import Data.Text.Internal.Builder
import qualified GHC.Float as Float

-- | With an exponent, without one, or without one only from 0.1 to ten million.
data FPFormat = Exponent | Fixed | Generic
  deriving (Bounded, Enum, Read, Show)

-- | As 'show' would give it.
realFloat :: RealFloat a => a -> Builder
realFloat = formatRealFloat Generic Nothing

-- | Takes the number of digits after the point, if it is fixed. An exponent follows at least one.
formatRealFloat :: RealFloat a => FPFormat -> Maybe Int -> a -> Builder
formatRealFloat format decimals x = fromString $ case format of
  Fixed -> Float.formatRealFloat Float.FFFixed decimals x
  Exponent -> Float.formatRealFloat Float.FFExponent (max 1 <$> decimals) x
  Generic
    | x == 0 || 0.1 <= abs x && abs x < 1e7 -> Float.formatRealFloat Float.FFFixed decimals x
    | otherwise -> Float.formatRealFloat Float.FFExponent (max 1 <$> decimals) x

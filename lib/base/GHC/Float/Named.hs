-- | The methods of 'Double' and 'Float' under names of their own.
module GHC.Float.Named where

import GHC.Base
import GHC.Float.Class
import GHC.Float.Single ()
import GHC.Num
import GHC.Real

negateDouble, fabsDouble, sqrtDouble, expDouble, expm1Double, logDouble, log1pDouble, sinDouble,
  cosDouble, tanDouble, asinDouble, acosDouble, atanDouble, sinhDouble, coshDouble, tanhDouble,
  asinhDouble, acoshDouble, atanhDouble :: Double -> Double
negateDouble = negate
fabsDouble = abs
sqrtDouble = sqrt
expDouble = exp
expm1Double = expm1
logDouble = log
log1pDouble = log1p
sinDouble = sin
cosDouble = cos
tanDouble = tan
asinDouble = asin
acosDouble = acos
atanDouble = atan
sinhDouble = sinh
coshDouble = cosh
tanhDouble = tanh
asinhDouble = asinh
acoshDouble = acosh
atanhDouble = atanh

plusDouble, minusDouble, timesDouble, divideDouble, powerDouble :: Double -> Double -> Double
plusDouble = (+)
minusDouble = (-)
timesDouble = (*)
divideDouble = (/)
powerDouble = (**)

eqDouble, ltDouble, leDouble, gtDouble, geDouble :: Double -> Double -> Bool
eqDouble = (==)
ltDouble = (<)
leDouble = (<=)
gtDouble = (>)
geDouble = (>=)

negateFloat, fabsFloat, sqrtFloat, expFloat, expm1Float, logFloat, log1pFloat, sinFloat, cosFloat,
  tanFloat, asinFloat, acosFloat, atanFloat, sinhFloat, coshFloat, tanhFloat, asinhFloat,
  acoshFloat, atanhFloat :: Float -> Float
negateFloat = negate
fabsFloat = abs
sqrtFloat = sqrt
expFloat = exp
expm1Float = expm1
logFloat = log
log1pFloat = log1p
sinFloat = sin
cosFloat = cos
tanFloat = tan
asinFloat = asin
acosFloat = acos
atanFloat = atan
sinhFloat = sinh
coshFloat = cosh
tanhFloat = tanh
asinhFloat = asinh
acoshFloat = acosh
atanhFloat = atanh

plusFloat, minusFloat, timesFloat, divideFloat, powerFloat :: Float -> Float -> Float
plusFloat = (+)
minusFloat = (-)
timesFloat = (*)
divideFloat = (/)
powerFloat = (**)

eqFloat, ltFloat, leFloat, gtFloat, geFloat :: Float -> Float -> Bool
eqFloat = (==)
ltFloat = (<)
leFloat = (<=)
gtFloat = (>)
geFloat = (>=)

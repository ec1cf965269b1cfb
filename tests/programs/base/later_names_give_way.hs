-- The libraries export these names, but GHC 9.0's do not, so a program may define them itself.
import Data.Function
import Data.Ord
import Numeric

clamp :: Int -> Int
clamp = max 0

applyWhen :: String
applyWhen = "mine"

showBin :: Bool -> String
showBin b = if b then "1" else "0"

main :: IO ()
main = print (clamp (-3), applyWhen, showBin True, comparing Down 1 2 & show, showHex 255 "")

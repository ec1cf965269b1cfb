-- Functions from releases after GHC 9.0, with the results that their documentation calls for.
import Control.Monad.Except
import Control.Monad.Trans.Except
import Control.Monad.Trans.Maybe
import Data.Array.IArray
import Data.Array.IO
import Data.Bits
import qualified Data.Functor as Functor
import Data.List (unsnoc)
import qualified Data.List as List
import Data.Traversable
import Data.Word

main :: IO ()
main = do
  print (foldl' (-) 10 [1, 2], liftA2 (+) (Just 1) (Just 2), Functor.unzip (Just (1, 'a')))
  print (map ("abc" List.!?) [-1, 0, 2, 3], unsnoc "abc", unsnoc "", fmap (take 2 . fst) (unsnoc [1 ..]))
  print (oneBits :: Word8, 1 .<<. 4 .^. 3 :: Int, 256 !>>. 2 :: Int)
  mapAccumM (\total x -> (total + x, total) <$ print x) 0 [1, 2] >>= print
  let squares = genArray (1, 3) (^ 2) :: Array Int Int
  print (squares, squares !? 3, squares !? 4)
  counts <- newGenArray (0, 2) return :: IO (IOUArray Int Int)
  modifyArray counts 0 (+ 5) >> modifyArray' counts 2 negate >> getElems counts >>= print
  runExceptT (throwE "thrown" `finallyE` lift (putStrLn "finally")) >>= either putStrLn return
  print (runExcept (tryE (throwE 'e')) :: Either Char (Either Char ()), runMaybeT (hoistMaybe (Just 1)) ++ [])
  print (withError succ (Left 'a') :: Either Char (), modifyError show (throwE 1) :: Either String ())

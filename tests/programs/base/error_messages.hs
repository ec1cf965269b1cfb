-- The first line of what each misuse of the libraries throws.
import Control.Exception
import Control.Monad.Fix
import Control.Monad.ST
import Data.Array
import Data.Array.ST
import Data.Array.Unboxed (UArray)
import qualified Data.Array.Unboxed as U
import Data.Bifoldable
import Data.Bits
import Data.Char
import Data.Dynamic
import Data.Fixed
import Data.Functor.Const
import Data.Int
import Data.Proxy
import Data.Ratio
import Data.Typeable
import Data.Word
import Foreign.Marshal.Alloc
import Numeric
import Numeric.Natural
import System.Environment
import System.Exit
import System.IO
import System.IO.Error

data Colour = Red | Green deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

attempt :: IO a -> IO ()
attempt action = (action >> putStrLn "no error") `catch` \(SomeException e) ->
  putStrLn (show (typeOf e) ++ ": " ++ takeWhile (/= '\n') (show e))

value :: a -> IO ()
value = attempt . evaluate

main :: IO ()
main = do
  mapM_ value [succ maxBound, pred minBound, 1 `div` 0, minBound `quot` (-1), 2 ^ (-1), shiftL 1 (-1), bit (-1), read "x", fromEnum (maxBound :: Word)]
  mapM_ value [succ maxBound, pred minBound, toEnum 200, minBound `div` (-1), unsafeShiftL 1 1 :: Int8]
  mapM_ value [pred 0, toEnum (-1) :: Word64]
  mapM_ value [pred 0, toEnum (-1) :: Word]
  mapM_ value [fromInteger (-1), 2 - 3, toEnum (-1), complement 1 :: Natural]
  mapM_ value [1 `mod` 0, 2 ^ (-1), shiftL 1 (-1), toInteger (bitSize (1 :: Integer))]
  mapM_ value [succ maxBound, pred minBound, chr (-1), chr 0x110000, intToDigit 16, toEnum (-5)]
  mapM_ value [succ Green, pred Red, toEnum 2, read "Blue"]
  value (succ ()) >> value (toEnum 2 :: Bool) >> value (pred LT) >> value (succ Proxy) >> value (toEnum 1 :: Proxy ())
  mapM_ value [1 % 0, recip 0, 1 / 0, 0 ^^ (-1) :: Rational]
  mapM_ value [1 / 0, recip 0 :: Centi]
  mapM_ value [showHex (-1) "", showIntAtBase 1 intToDigit 1 "", showInt (-1) ""]
  mapM_ value [index (1, 2) (3 :: Int), index ('a', 'b') 'c', index (Red, Red) Green, index (1, 2) (3 :: Integer)]
  mapM_ value [index (1, 2) (3 :: Word8), index ((0, 0), (1, 1)) (2 :: Int, 0 :: Int), index (False, False) True]
  mapM_ value [index (1, 2) (3 :: Natural), index (1, 2) (-3 :: Int64), index (-2, -1) (-3 :: Integer)]
  mapM_ value [listArray (0, 1) "a" ! (1 :: Int), array (0, 0) [(1 :: Int, 'a')] ! 0, listArray (0, 0) "a" ! (-1 :: Int)]
  value ((U.listArray (0, 0) "a" :: UArray Int Char) U.! 1)
  value (runSTUArray (newArray (0, 0 :: Int) 'a' >>= \a -> a <$ writeArray a 1 'b'))
  mapM_ value [maximum [], minimum Nothing, foldr1 (+) (Const ()), bifoldr1 (+) (Const 1 :: Const Int Int), maximum (listArray (1, 0 :: Int) [])]
  value (dynApp (toDyn not) (toDyn 'a'))
  mapM_ value [mfix (\x -> x `seq` Nothing `asTypeOf` Just ()), Just (assert True ())]
  value (runST (fail "in ST") :: ())
  attempt (fixIO evaluate :: IO ())
  attempt (fail "in IO")
  attempt (exitWith (ExitFailure 0))
  attempt (getEnv "NO_SUCH_VARIABLE_IS_SET")
  attempt (setEnv "a=b" "c")
  attempt (readFile "missing")
  attempt (readFile ".")
  attempt (writeFile "missing/file" "")
  attempt (openBinaryFile "missing" ReadMode)
  attempt (withFile "missing" ReadMode hGetLine)
  attempt (openTempFile "missing" "a.txt")
  attempt (readIO "1 2" :: IO Int)
  attempt (mkTextEncoding "none")
  attempt (hGetLine stdout)
  attempt (hPutStr stdin "a")
  attempt (hSetBuffering stdout (BlockBuffering (Just 0)))
  attempt (allocaBytes 1 (\p -> hPutBuf stdout p (-1)))
  attempt (ioError (mkIOError eofErrorType "here" (Just stdin) Nothing))
  withFile "file" WriteMode $ \handle -> do
    print (stdout, handle)
    attempt (readFile "file")
    attempt (hSeek handle AbsoluteSeek (-1))
    attempt (hSetEncoding handle latin1 >> hPutStr handle "\955")
    attempt (hIsEOF handle)
  withFile "file" ReadMode $ \handle -> do
    mapM_ attempt [hGetChar handle, hLookAhead handle]
    mapM_ attempt [hFlush handle, hSetFileSize handle 0, hPutChar handle 'a']
    _ <- hGetContents handle
    mapM_ attempt [hGetLine handle, hGetContents handle]
    hClose handle
    mapM_ attempt [hTell handle, hFileSize handle]
    mapM_ attempt [hIsReadable handle, hReady handle]

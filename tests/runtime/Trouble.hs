{-# LANGUAGE MagicHash #-}
-- Gets into the kind of trouble that its arguments name.
import Control.Exception
import Control.Monad
import Data.Array.IO
import Data.IORef
import Data.List (foldl')
import GHC.Exts (Int (..), Int#, unsafeCoerce#)
import GHC.IO.Exception
import System.Environment
import System.Exit
import System.IO
import System.Mem

main :: IO ()
main = getArgs >>= \arguments -> case arguments of
  "catching" : rest -> forM_ [1, 2 :: Int] (\_ -> run rest `catch` report)
  "to-file" : path : rest -> openFile path WriteMode >>= \file -> hPutStr file "kept" >> run rest
  _ -> putStr "before " >> run arguments

report :: SomeException -> IO ()
report some = hPutStrLn stderr ("caught " ++ maybe (show some) (show . ioe_type) (fromException some))

run :: [String] -> IO ()
run ["nothing"] = return ()
run ["exit"] = exitWith (ExitFailure 7)
run ["error"] = error "on purpose"
run ["loop"] = let x = length (show x) in print x
run ["recurse", n] = print (foldr (-) 0 [1 .. read n :: Integer])
run ["hoard", n] = hoard (read n) >>= readIORef >>= print . length
run ["render", n] = print (length (render (read n)))
run ["array", n] = (newArray (1, read n) 'x' :: IO (IOArray Int Char)) >>= \a -> readArray a 1 >>= print
run ["flood"] = forever (putStrLn "again")
run ["save", path] = writeFile path "text"
run ["compute"] = ready >> forM_ [1 :: Integer ..] (evaluate . length . show)
run ["read"] = ready >> getLine >>= putStrLn
run ["masked"] = mask_ (ready >> void isEOF >> performGC >> putStr "whole ") >> run ["compute"]
run ["spin"] = ready >> print (until (< 0) (\n -> (n + 2) `rem` 1001) (1 :: Int))
run ["mixed"] = forM_ [1 .. 2000 :: Int] $ \n -> do
  array <- newArray (0, n) (product [1 .. toInteger (n `mod` 200)]) :: IO (IOArray Int Integer)
  readArray array n >>= evaluate . length . show
run ["count", n] = do
  size <- evaluate (read n)
  before <- getAllocationCounter
  array <- newArray (1, size) 0 :: IO (IOUArray Int Int)
  after <- getAllocationCounter
  readArray array 1 >>= \zero -> print (fromIntegral (before - after) + zero)
run ["shrink"] = do
  list <- hoard 4000000
  arrays <- replicateM 1000 (newArray (1, 10000) 0 :: IO (IOUArray Int Int)) >>= newIORef
  performGC >> performGC >> printResidentPages
  readIORef list >>= evaluate . length >> readIORef arrays >>= evaluate . length
  performGC >> printResidentPages
run ["corrupt", n] = case read n of
  I# address -> do
    cell <- newIORef (unsafeCoerce# (Raw address) :: Pointer)
    forged <- readIORef cell >>= \(Pointer wild) -> newIORef wild
    performMinorGC
    readIORef forged >>= writeIORef cell . Pointer
run arguments = die ("unknown trouble: " ++ unwords arguments)

-- Two constructors with one layout, so that a number can be passed off as a pointer.
data Raw = Raw Int#
data Pointer = Pointer ()

render :: Int -> String
render 0 = "leaf"
render n = "(" ++ render (n - 1) ++ ", " ++ render (n - 2 + fromEnum (n == 1)) ++ ")"

hoard :: Int -> IO (IORef [Int])
hoard n = newIORef $! foldl' (flip (:)) [] [1 .. n]
{-# NOINLINE hoard #-}

ready :: IO ()
ready = hPutStrLn stderr "ready"

printResidentPages :: IO ()
printResidentPages = readFile "/proc/self/statm" >>= putStrLn . (!! 1) . words

-- Functions that break their promise. What they build is kept, so no optimiser can remove it.
import Control.Monad (forM_)
import Data.Array.IO (IOUArray, newArray)
import Data.IORef
import qualified Data.Map as Map
import System.Exit (exitFailure)

data Chain = End | Link !Int !Chain deriving (Show)

{-# NOINLINE work #-}
work :: Int -> Int
work n = if n <= 0 then 0 else 1 + work (n `div` 2)

-- Small enough to be inlined.
{-# NOALLOC link #-}
link :: Int -> Chain -> Chain
link n rest = Link n rest -- allocates

-- In a function that it calls.
{-# NOALLOC indirect #-}
indirect :: Int -> Chain
indirect n = descend (n + 1)

descend :: Int -> Chain
descend 0 = End
descend n = Link n (descend (n - 1)) -- allocates

-- In the library.
{-# NOALLOC enter #-}
enter :: Int -> Map.Map Int Int -> Map.Map Int Int
enter n table = Map.insert n n table -- allocates

-- The pair goes when this is inlined, and its thunk lives on in the caller.
{-# NOALLOC lazyPair #-}
lazyPair :: Int -> (Int, Bool)
lazyPair n = (work n, n > 0) -- allocates

-- Only the copy for `Integer` allocates.
{-# NOALLOC cube #-}
cube :: Num a => a -> a
cube x = x * x * x -- allocates

{-# NOALLOC remember #-}
remember :: IORef Double -> Int -> IO ()
remember cell n = writeIORef cell $! fromIntegral n -- allocates

{-# NOALLOC buffer #-}
buffer :: Int -> IO (IOUArray Int Int)
buffer n = newArray (0, n) 0 -- allocates

{-# NOALLOC dispatch #-}
dispatch :: IORef (Int -> Int) -> Int -> IO Int
dispatch cell n = readIORef cell >>= \f -> return $! f n -- allocates

-- What it is given becomes part of its loop.
{-# NOALLOC repeatedly #-}
repeatedly :: Int -> (Int -> IO ()) -> IO ()
repeatedly n body = forM_ [1 .. n] body

-- A loop that never ends is not a path that only throws.
{-# NOALLOC endless #-}
endless :: IORef Chain -> IO ()
endless cell = do
  chain <- readIORef cell
  writeIORef cell $! Link 0 chain -- allocates
  endless cell

{-# NOINLINE keep #-}
keep :: IORef a -> a -> IO ()
keep cell value = writeIORef cell value

main :: IO ()
main = do
  n <- readLn
  chains <- newIORef End
  keep chains $! link n (indirect n)
  print (enter n (Map.fromList (zip [1 .. n] [1 ..])))
  numbers <- newIORef 0
  case lazyPair n of (value, _) -> keep numbers value
  print (cube n, cube (toInteger n))
  doubles <- newIORef 0
  remember doubles n
  buffers <- buffer n >>= newIORef
  keep buffers =<< readIORef buffers
  functions <- newIORef (+ n)
  keep functions (* n)
  dispatch functions n >>= print
  repeatedly n $ \i ->
    readIORef chains >>= \chain -> writeIORef chains $! Link i chain -- allocates
  readIORef numbers >>= print
  readIORef doubles >>= print
  readIORef chains >>= print
  -- That `main` goes on to throw excuses nothing above.
  if n == 7 then endless chains else exitFailure

-- args: 1000000
-- max-alloc: 80000
-- A machine in RWS, in the CPS writer, and in a reader of mutable cells.
import Control.Monad
import Control.Monad.Reader
import qualified Control.Monad.Trans.RWS.CPS as RWS
import qualified Control.Monad.Trans.Writer.CPS as Writer
import Data.Array.IO
import Data.Monoid
import System.Environment (getArgs)

data Settings = Settings {factor :: Int, modulus :: Int, cells :: IOUArray Int Int}

stepRWS :: Int -> RWS.RWS (Int, Int) (Sum Int) Int ()
stepRWS i = do
  (k, m) <- RWS.ask
  x <- RWS.get
  when (even x) (RWS.tell (Sum 1))
  RWS.put $! (x * k + i) `mod` m

stepReader :: (MonadReader Settings m, MonadIO m) => Int -> m ()
stepReader i = do
  Settings k m table <- ask
  x <- liftIO (readArray table 0)
  local (\s -> s {factor = k + 1}) (asks factor >>= \k' -> liftIO (writeArray table 0 ((x * k' + i) `mod` m)))

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (RWS.execRWS (mapM_ stepRWS [1 .. n]) (31, 1000003) 0)
  print (Writer.execWriter (forM_ [2 .. n] (\i -> Writer.tell (Sum (fromIntegral i :: Double)))))
  table <- newArray (0, 0) 0
  runReaderT (mapM_ stepReader [3 .. n]) (Settings 31 1000003 table)
  readArray table 0 >>= print

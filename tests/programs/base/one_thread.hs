-- What the interfaces of threads, weak references and reflection mean in a program with one thread.
{-# LANGUAGE GADTs, PatternSynonyms, TypeApplications #-}
import Control.Concurrent.Chan
import Control.Concurrent.MVar
import Control.Exception
import Data.Dynamic
import Data.IORef
import GHC.Conc
import GHC.Fingerprint
import System.Mem.Weak
import Type.Reflection

blocked :: IO a -> IO ()
blocked action = (action >> putStrLn "went on") `catch` \e -> print (e :: BlockedIndefinitelyOnMVar)

describe :: TypeRep a -> a -> String
describe rep x
  | Just HRefl <- eqTypeRep rep (typeRep @Int) = "the number " ++ show (x + 1)
  | App list element <- rep, Just HRefl <- eqTypeRep list (typeRep @[]) = unwords (map (describe element) x)
  | Fun from to <- rep = "from " ++ show from ++ " to " ++ show to
  | Con constructor <- rep = withTypeable rep (tyConName constructor ++ " " ++ show (toDyn x))
  | otherwise = show (SomeTypeRep rep, splitApps rep)

main :: IO ()
main = do
  variable <- newMVar 'a'
  modifyMVar variable (\c -> return (succ c, c)) >>= print
  failed <- try (modifyMVar_ variable (\_ -> throwIO Overflow))
  print (failed :: Either ArithException ())
  swapMVar variable 'z' >>= print
  tryPutMVar variable 'y' >>= print
  blocked (putMVar variable 'x')
  mapM_ (>>= print) [tryTakeMVar variable, tryReadMVar variable]
  blocked (takeMVar variable)

  queue <- newChan
  writeChan queue 1
  copy <- dupChan queue
  writeList2Chan queue [2, 3 :: Int]
  getChanContents queue >>= print . take 3
  readChan copy >>= print

  ref <- newIORef "kept"
  weak <- mkWeakIORef ref (putStrLn "finalized")
  deRefWeak weak >>= mapM readIORef >>= print
  finalize weak >> finalize weak >> readIORef ref >>= putStrLn
  deRefWeak weak >>= print . null

  threadDelay 1000 >> yield
  print (length "ab" `par` 'p', numCapabilities `pseq` numCapabilities)
  print (fingerprintString "lazuli", fingerprintString (replicate 14 'x'), fingerprintFingerprints [fingerprint0])
  mapM_ (\(Dynamic rep x) -> putStrLn (describe rep x)) [toDyn [1, 2 :: Int], toDyn not, toDyn 'c', toDyn (Just ())]

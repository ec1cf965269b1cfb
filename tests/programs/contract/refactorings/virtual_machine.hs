-- args: 1000000
-- max-alloc: 80000
-- An interpreter of byte code in a stack of transformers, with a class for its effects.
{-# LANGUAGE GeneralizedNewtypeDeriving, LambdaCase #-}
import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State.Strict
import Data.Array.IO
import Data.Array.Unboxed
import System.Environment (getArgs)

data Instruction = Push !Int | Add | Times | Duplicate | Swap | Decrement | JumpUnlessZero !Int | Halt
data Registers = Registers {counter :: !Int, depth :: !Int, steps :: !Int}
data Fault = Underflow | Overflow | BadCode !Int deriving Show
data Machine = Machine {code :: !(UArray Int Int), stack :: !(IOUArray Int Int)}

newtype VM a = VM (ReaderT Machine (ExceptT Fault (StateT Registers IO)) a)
  deriving (Functor, Applicative, Monad, MonadReader Machine, MonadError Fault, MonadState Registers, MonadIO)

class Monad m => Stack m where
  push :: Int -> m ()
  pop :: m Int

instance Stack VM where
  push x = do
    d <- gets depth
    when (d >= 16) (throwError Overflow)
    asks stack >>= \s -> liftIO (writeArray s d x)
    modify' (\r -> r {depth = d + 1})
  pop = do
    d <- gets depth
    when (d == 0) (throwError Underflow)
    modify' (\r -> r {depth = d - 1})
    asks stack >>= \s -> liftIO (readArray s (d - 1))

word :: (MonadReader Machine m, MonadState Registers m) => m Int
word = do
  at <- state (\r -> (counter r, r {counter = counter r + 1}))
  asks ((! at) . code)

fetch :: (MonadReader Machine m, MonadState Registers m, MonadError Fault m) => m Instruction
fetch = word >>= \case
  0 -> Push <$> word
  1 -> pure Add
  2 -> pure Times
  3 -> pure Duplicate
  4 -> pure Swap
  5 -> pure Decrement
  6 -> JumpUnlessZero <$> word
  7 -> pure Halt
  other -> throwError (BadCode other)

binary :: Stack m => (Int -> Int -> Int) -> m ()
binary f = (f <$> pop <*> pop) >>= push

run :: (Stack m, MonadReader Machine m, MonadState Registers m, MonadError Fault m) => m Int
run = do
  modify' (\r -> r {steps = steps r + 1})
  fetch >>= \case
    Halt -> pop >> pop
    Push x -> push x >> run
    Add -> binary (+) >> run
    Times -> binary (\a b -> a * b `mod` 1000003) >> run
    Duplicate -> pop >>= replicateM_ 2 . push >> run
    Swap -> do { a <- pop; b <- pop; mapM_ push [a, b]; run }
    Decrement -> (pop `catchError` const (pure 1)) >>= push . subtract 1 >> run
    JumpUnlessZero to -> pop >>= \x -> unless (x == 0) (modify' (\r -> r {counter = to})) >> run

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let program = [0, 1, 0, n `div` 10, 4, 0, 3, 2, 0, 1, 1, 4, 5, 3, 6, 4, 7]
      VM action = run
  machine <- Machine (listArray (0, 16) program) <$> newArray (0, 15) 0
  (result, registers) <- runStateT (runExceptT (runReaderT action machine)) (Registers 0 0 0)
  print (result, steps registers)

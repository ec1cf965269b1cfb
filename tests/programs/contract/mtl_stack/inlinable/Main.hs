-- args: 300000 700 3
-- The constrained rules in the other module are INLINABLE.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State.Strict
import System.Environment (getArgs)

import Bank

main :: IO ()
main = do
  [n, allowed, charge] <- map read <$> getArgs
  let !terms = Terms allowed charge
      !opening = Account 0 0 n
  case runExcept (execStateT (runReaderT (simulate n) terms) opening) of
    Left (Short gap) -> print gap
    Right account -> print (balance account, missing account)

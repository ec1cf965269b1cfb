-- args: 300000 700 3
-- The constrained rules run in a newtype over IO with derived instances.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE GeneralizedNewtypeDeriving #-}
module Main (main) where

import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State.Strict
import System.Environment (getArgs)

import Bank

newtype App a = App (ReaderT Terms (StateT Account (ExceptT Refusal IO)) a)
  deriving (Functor, Applicative, Monad, MonadReader Terms, MonadState Account, MonadError Refusal)

execApp :: App () -> Terms -> Account -> IO (Either Refusal Account)
execApp (App m) terms account = runExceptT (execStateT (runReaderT m terms) account)

main :: IO ()
main = do
  [n, allowed, charge] <- map read <$> getArgs
  let !terms = Terms allowed charge
      !opening = Account 0 0 n
  outcome <- execApp (simulate n) terms opening
  case outcome of
    Left (Short gap) -> print gap
    Right account -> print (balance account, missing account)

-- args: 300000 700 3
-- The rules are written in a concrete ReaderT, StateT and ExceptT stack.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State.Strict
import Data.Bits (shiftR, (.&.))
import System.Environment (getArgs)

data Terms = Terms { overdraft :: !Int, fee :: !Int }

data Account = Account { balance :: !Int, missing :: !Int, noise :: !Int }

data Refusal = Short !Int

type App = ReaderT Terms (StateT Account (Except Refusal))

draw :: App Int
draw = do
  modify' (\a -> a { noise = noise a * 6364136223846793005 + 1442695040888963407 })
  x <- gets noise
  return $! (x `shiftR` 40) .&. 1023

deposit :: Int -> App ()
deposit !amount = modify' (\a -> a { balance = balance a + amount })

-- A refusal is raised before the account is touched.
withdraw :: Int -> App ()
withdraw !amount = do
  !cost <- asks (\t -> amount + fee t)
  !allowed <- asks overdraft
  !funds <- gets balance
  when (cost > funds + allowed) (throwError $! Short (cost - funds - allowed))
  deposit (negate cost)

simulate :: Int -> App ()
simulate !days
  | days <= 0 = return ()
  | otherwise = do
      amount <- draw
      if amount .&. 3 == 0
        then deposit amount
        else withdraw amount `catchError` \(Short gap) ->
               modify' (\a -> a { missing = missing a + gap })
      simulate (days - 1)

main :: IO ()
main = do
  [n, allowed, charge] <- map read <$> getArgs
  let !terms = Terms allowed charge
      !opening = Account 0 0 n
  case runExcept (execStateT (runReaderT (simulate n) terms) opening) of
    Left (Short gap) -> print gap
    Right account -> print (balance account, missing account)

{-# LANGUAGE FlexibleContexts #-}

-- | A calculator for exact fractions, with variables. It answers each line of standard input.
--
-- The evaluator is written against classes of @mtl@, and the grammar with combinators from another
-- module. Neither needs a pragma.
module Main (main) where

import Control.Monad.Except (MonadError, runExceptT, throwError)
import Control.Monad.IO.Class (liftIO)
import Control.Monad.State.Strict (MonadState, evalStateT, gets, modify')
import Data.Foldable (for_)
import Data.Map.Strict (Map)
import qualified Data.Map.Strict as Map
import Data.Ratio (denominator, numerator)
import Parser (parse)
import Syntax

type Variables = Map String Rational

evaluate :: (MonadState Variables m, MonadError String m) => Expr -> m Rational
evaluate (Number value) = return value
evaluate (Variable name) = gets (Map.lookup name) >>= maybe (throwError (name ++ " has no value")) return
evaluate (Binary operator left right) = do
  x <- evaluate left
  y <- evaluate right
  case operator of
    Add -> return (x + y)
    Subtract -> return (x - y)
    Multiply -> return (x * y)
    Divide
      | y == 0 -> throwError "division by zero"
      | otherwise -> return (x / y)
    Power
      | denominator y /= 1 -> throwError "an exponent must be a whole number"
      | x == 0 && y < 0 -> throwError "division by zero"
      | otherwise -> return (x ^^ numerator y)

answer :: (MonadState Variables m, MonadError String m) => String -> m String
answer line = case parse statement line of
  Left column -> throwError ("cannot read this from column " ++ show column)
  Right (Evaluate expr) -> render <$> evaluate expr
  Right (Assign name expr) -> do
    value <- evaluate expr
    modify' (Map.insert name value)
    return (name ++ " = " ++ render value)

render :: Rational -> String
render value
  | denominator value == 1 = show (numerator value)
  | otherwise = show (numerator value) ++ "/" ++ show (denominator value)

main :: IO ()
main = do
  input <- lines <$> getContents
  flip evalStateT Map.empty . for_ input $ \line ->
    runExceptT (answer line) >>= liftIO . putStrLn . either ("error: " ++) id

{-# LANGUAGE ExistentialQuantification, FlexibleContexts #-}
-- The monad transformers, through the classes of mtl where they have them.
module Transformers (main) where

import Control.Applicative
import Control.Applicative.Backwards
import Control.Applicative.Lift
import Control.Monad.Cont
import Control.Monad.Error
import Control.Monad.Except
import Control.Monad.Identity
import Control.Monad.List
import Control.Monad.RWS.Class
import qualified Control.Monad.RWS.Lazy as Lazy
import qualified Control.Monad.RWS.Strict as Strict
import Control.Monad.Reader
import qualified Control.Monad.State.Lazy as Lazy
import qualified Control.Monad.State.Strict as Strict
import qualified Control.Monad.Trans.Accum as Accum
import qualified Control.Monad.Trans.Cont as Cont
import Control.Monad.Trans.Maybe
import qualified Control.Monad.Trans.RWS.CPS as RWS
import qualified Control.Monad.Trans.Select as Select
import qualified Control.Monad.Trans.Writer.CPS as Writer
import qualified Control.Monad.Writer.Lazy as Lazy
import qualified Control.Monad.Writer.Strict as Strict
import Data.Foldable (toList)
import Data.Functor.Reverse
import Sweep

type Log = [Int]

-- A way to build a computation from smaller ones.
type Form m = Seed -> m Int -> m Int -> m Int

-- Runs random computations, built from the forms of every monad and those given.
monad :: (Monad m, Result r) => String -> [Form m] -> (m Int -> r) -> IO ()
monad name forms run = report [False, True] name (\s -> observe (s # 0) (run (build (4 :: Int) (s # 1))))
  where
    build depth s
      | holes s && below 25 (s # 4) == 0 = error "hole"
      | depth == 0 = return (input s)
      | otherwise = among (common ++ forms ++ forms) s (s # 1) (build (depth - 1) (s # 2)) (build (depth - 1) (s # 3))
    common =
      [ \s a _ -> whole s <$> a, \_ a b -> a >> b, \_ a b -> a *> b, \_ a b -> a <* b
      , \_ a b -> liftA2 (-) a b, \_ a b -> (-) <$> a <*> b, \_ a b -> a >>= \x -> if even x then b else return x ]

stateful :: MonadState Int m => [Form m]
stateful =
  [ \_ a _ -> a >> get, \s a _ -> put (input s) >> a, \s a _ -> a <* modify (whole s)
  , \s a _ -> a <* modify' (whole s), \s a _ -> a >> gets (whole s), \s a _ -> a >> state (whole s) ]

writing :: MonadWriter Log m => [Form m]
writing =
  [ \s a _ -> tell (input s) >> a, \s a _ -> a >> writer (input s), \_ a _ -> sum . snd <$> listen a
  , \_ a _ -> snd <$> listens length a, \_ a _ -> censor reverse a, \_ a _ -> pass ((\x -> (x, (x :))) <$> a) ]

reading :: MonadReader Int m => [Form m]
reading = [\_ a _ -> a >> ask, \s a _ -> local (whole s) a, \s a _ -> a >> asks (whole s)]

throwing :: MonadError String m => [Form m]
throwing = [\s a _ -> a >> throwError (input s), \_ a b -> catchError a (\e -> (+ length e) <$> b)]

choosing :: MonadPlus m => [Form m]
choosing = [\_ a _ -> a >> mzero, \_ a b -> a <|> b, \_ a b -> mplus a b]

leaving :: MonadCont m => [Form m]
leaving = [\_ a b -> callCC (\exit -> a >>= \x -> when (odd x) (exit x) >> b)]

-- The monads, packed so that there is one copy of `monad` for them all.
data Case = forall m r. (Monad m, Result r) => Case String [Form m] (m Int -> r)

main :: IO ()
main = do
  mapM_ (\(Case name forms run) -> monad name forms run)
    [ Case "lazy State" stateful Lazy.runState
    , Case "strict State" stateful Strict.runState
    , Case "lazy Writer" writing Lazy.runWriter
    , Case "strict Writer" writing Strict.runWriter
    , Case "lazy RWS" (stateful ++ writing ++ reading) Lazy.runRWS
    , Case "strict RWS" (stateful ++ writing ++ reading) Strict.runRWS
    , Case "Reader" reading runReader
    , Case "Except" (throwing ++ choosing) runExcept
    , Case "ErrorT" (throwing ++ choosing ++ stateful) (Lazy.runState . runErrorT)
    , Case "ListT" (choosing ++ stateful) (Strict.runState . runListT)
    , Case "MaybeT" (choosing ++ writing) (Lazy.runWriter . runMaybeT)
    , Case "IdentityT" reading (runReader . runIdentityT)
    , Case "ContT" (leaving ++ stateful ++ reading) (\m -> Lazy.runRWS (runContT m (\x -> x <$ tell [x])))
    , Case "StateT of Cont" (leaving ++ stateful) (\m -> Cont.evalCont . Strict.runStateT m)
    , Case "StateT of Either" (throwing ++ stateful) (\m -> (id :: Either String a -> Either String a) . Lazy.runStateT m)
    , Case "WriterT of lists" (choosing ++ writing) (take 9 . Strict.runWriterT)
    , Case "ExceptT of Writer" (throwing ++ writing) (Strict.runWriter . runExceptT)
    , Case "shift" [\_ a b -> Cont.reset ((+) <$> a <*> Cont.shift (\k -> k . k <$> b))] Cont.evalCont
    , Case "Accum" [\s a _ -> a <* Accum.add (input s :: Log), \_ a _ -> a >> Accum.looks length] Accum.runAccum
    , Case "Select" [\s a _ -> a >> Select.select (\good -> if good 1 then 1 else whole s)] (`Select.runSelect` even)
    , Case "CPS Writer"
        [\s a _ -> a <* Writer.tell (input s :: Log), \_ a _ -> snd <$> Writer.listens sum a, \_ a _ -> Writer.censor reverse a]
        Writer.runWriter
    , Case "CPS RWS"
        [ \s a _ -> a <* RWS.tell (input s :: Log), \s a _ -> RWS.local (whole s :: Int -> Int) a, \_ a _ -> a >> RWS.ask
        , \s a _ -> a >> RWS.state (whole s :: Int -> (Int, Int)), \_ a _ -> RWS.censor reverse a ]
        RWS.runRWS
    ]
  lazily "Backwards" (\a b -> forwards (liftA2 (-) (Backwards a) (Backwards b)) :: (String, Int))
  lazily "Reverse" (\xs -> (toList (Reverse xs), getReverse <$> traverse (\x -> ([x], x)) (Reverse (xs :: Log))))
  lazily "Errors" (\xs -> runErrors (traverse eitherToErrors (xs :: [Either String Int])))
  sweep "show" (\x -> shown (ExceptT [x :: Either Int Int], MaybeT [Just x], Lazy.WriterT (Just (x, 'a')), ListT [[x]], Other [x]))

{-# LANGUAGE NoPolyKinds #-}

-- | Monad transformers: types that add an effect to any monad.
module Control.Monad.Trans.Class (MonadTrans (..)) where

class MonadTrans t where
  -- | An action of the inner monad, which uses none of the added effect.
  lift :: Monad m => m a -> t m a

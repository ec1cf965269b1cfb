-- | The transformer that adds nothing.
module Control.Monad.Trans.Identity (IdentityT (..), mapIdentityT, liftCatch, liftCallCC) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype IdentityT f a = IdentityT {runIdentityT :: f a}
  deriving (Functor, Foldable, Traversable, Applicative, Alternative, Monad, MonadFail, MonadPlus,
            MonadFix, MonadIO, MonadZip, Contravariant, Eq1, Ord1)

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f m = IdentityT (f (runIdentityT m))

liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC body = IdentityT (callCC (\exit -> runIdentityT (body (IdentityT . exit))))

liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch m handler = IdentityT (catch (runIdentityT m) (runIdentityT . handler))

instance MonadTrans IdentityT where
  lift = IdentityT

instance Show1 f => Show1 (IdentityT f) where
  liftShowsPrec one many d (IdentityT m) = showsUnaryWith (liftShowsPrec one many) "IdentityT" d m

instance Read1 f => Read1 (IdentityT f) where
  liftReadsPrec one many = readsData (readsUnaryWith (liftReadsPrec one many) "IdentityT" IdentityT)

instance (Eq1 f, Eq a) => Eq (IdentityT f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (IdentityT f a) where compare = compare1
instance (Show1 f, Show a) => Show (IdentityT f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (IdentityT f a) where readsPrec = readsPrec1

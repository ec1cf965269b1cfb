-- | Values that carry their types.
module Data.Dynamic
  ( Dynamic (..), Typeable, toDyn, fromDynamic, fromDyn, dynApply, dynApp, dynTypeRep
  ) where

import Data.Maybe
import Data.Typeable
import Data.Typeable.Internal (TypeRepOf (..), typeRep#)
import GHC.Base
import GHC.Exception
import GHC.Show

data Dynamic = forall a. Dynamic (TypeRepOf a) a

instance Show Dynamic where
  showsPrec _ (Dynamic rep _) = showString "<<" . shows rep . showString ">>"

instance Exception Dynamic

toDyn :: Typeable a => a -> Dynamic
toDyn x = Dynamic typeRep# x

-- | The value, if it has the type that is asked for.
fromDynamic :: forall a. Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic (TypeRepOf rep) x) =
  if rep == typeRep (Proxy :: Proxy a) then Just (unsafeCoerce# x) else Nothing

-- | The value, or a default if it has another type.
fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn dynamic fallback = fromMaybe fallback (fromDynamic dynamic)

-- | Applies a function to an argument, if their types fit.
dynApply :: Dynamic -> Dynamic -> Maybe Dynamic
dynApply (Dynamic (TypeRepOf function) f) (Dynamic (TypeRepOf argument) x) =
  fmap (\result -> Dynamic (TypeRepOf result) (unsafeCoerce# f x :: Any)) (funResultTy function argument)

dynApp :: Dynamic -> Dynamic -> Dynamic
dynApp f x = fromMaybe (errorWithoutStackTrace mismatch) (dynApply f x)
  where
    mismatch = "Type error in dynamic application.\nCan't apply function " ++ show f
      ++ " to argument " ++ show x

dynTypeRep :: Dynamic -> TypeRep
dynTypeRep (Dynamic (TypeRepOf rep) _) = rep

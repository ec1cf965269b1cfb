-- | Descriptions for abstract types, which generic code sees as one function applied to a list.
module Data.Data.Abstract (Data (..), soleType, soleConstr) where

import Data.Data
import Prelude

-- | Both take the name of the type, and that of the function.
soleType :: String -> String -> DataType
soleType name function = let self = mkDataType name [mkConstr self function [] Prefix] in self

soleConstr :: String -> String -> Constr
soleConstr name function = indexConstr (soleType name function) 1

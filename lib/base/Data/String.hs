{-# LANGUAGE TypeFamilies #-}

-- | Strings, and the class behind overloaded string literals.
module Data.String (String, IsString (..), lines, words, unlines, unwords) where

import Data.List.Lines
import GHC.Base

class IsString a where
  fromString :: String -> a

-- The equality lets a literal decide the element type of a list.
instance (a ~ Char) => IsString [a] where
  fromString text = text

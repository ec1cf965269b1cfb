-- | Hash values, for hash tables. They are not secure, and not for storing.
module Data.Hashable
  ( Hashable (..), hashUsing, hashPtr, hashPtrWithSalt, hashByteArray, hashByteArrayWithSalt
  , defaultHashWithSalt, defaultHash, Hashed, hashed, hashedHash, unhashed, mapHashed, traverseHashed
  ) where

import Data.Hashable.Class
import Data.Hashable.Hashed
import Data.Hashable.Mix

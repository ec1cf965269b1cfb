-- | Version numbers.
module Data.Version (Version (..), showVersion, parseVersion, makeVersion) where

import Data.Char (isAlphaNum, isDigit)
import Data.List (intercalate, sort)
import Prelude
import Text.ParserCombinators.ReadP

-- | Numbers from the most significant down, and tags, whose order does not matter.
data Version = Version {versionBranch :: [Int], versionTags :: [String]}
  deriving (Read, Show)

instance Eq Version where
  a == b = versionBranch a == versionBranch b && sort (versionTags a) == sort (versionTags b)

instance Ord Version where
  compare a b = compare (versionBranch a) (versionBranch b)

-- | As in @1.2.3-tag@.
showVersion :: Version -> String
showVersion (Version branch tags) = intercalate "." (map show branch) ++ concatMap ('-' :) tags

parseVersion :: ReadP Version
parseVersion =
  Version <$> sepBy1 (read <$> munch1 isDigit) (char '.') <*> many (char '-' >> munch1 isAlphaNum)

makeVersion :: [Int] -> Version
makeVersion branch = Version branch []

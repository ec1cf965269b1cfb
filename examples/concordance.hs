-- args: 5
{-# LANGUAGE OverloadedStrings #-}

-- | Lists the commonest words of standard input, each with the lines that it is on.
--
-- > lazuli run concordance.hs -- 20 < book.txt
module Main (main) where

import Data.Char (isLetter)
import Data.IntSet (IntSet)
import qualified Data.IntSet as IntSet
import Data.List (sortOn)
import Data.Map.Strict (Map)
import qualified Data.Map.Strict as Map
import Data.Ord (Down (..))
import Data.Text (Text)
import qualified Data.Text as Text
import qualified Data.Text.IO as Text
import System.Environment (getArgs)
import System.Exit (die)
import Text.Printf (printf)
import Text.Read (readMaybe)

-- | How often a word occurs, and on which lines.
data Entry = Entry {count :: !Int, places :: !IntSet}

instance Semigroup Entry where
  Entry m these <> Entry n those = Entry (m + n) (these <> those)

-- | Shorter words say little about a text.
shortest :: Int
shortest = 4

wordsOf :: Text -> [Text]
wordsOf = filter ((>= shortest) . Text.length) . Text.split (not . isLetter) . Text.toLower

concordance :: Text -> Map Text Entry
concordance text =
  Map.fromListWith (<>)
    [ (word, Entry 1 (IntSet.singleton number))
    | (number, line) <- zip [1 ..] (Text.lines text)
    , word <- wordsOf line
    ]

-- | Consecutive numbers are written as a range: @1-3, 7@.
ranges :: IntSet -> Text
ranges = Text.intercalate ", " . map render . IntSet.foldr extend []
  where
    extend n ((low, high) : rest) | n + 1 == low = (n, high) : rest
    extend n rest = (n, n) : rest
    render (low, high) = Text.pack (show low ++ if low == high then "" else '-' : show high)

main :: IO ()
main = do
  arguments <- getArgs
  wanted <- case arguments of
    [] -> return 10
    [number] | Just n <- readMaybe number -> return n
    _ -> die "usage: concordance [COUNT] < TEXT"
  entries <- Map.toList . concordance <$> Text.getContents
  sequence_
    [ printf "%5d  %-12s %s\n" (count entry) (Text.unpack word) (Text.unpack (ranges (places entry)))
    | (word, entry) <- take wanted (sortOn (Down . count . snd) entries)
    ]

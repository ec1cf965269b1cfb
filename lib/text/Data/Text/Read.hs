{-# LANGUAGE CPP #-}
-- | Reading numbers from the front of strict text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Char (isDigit, isHexDigit, ord, toLower)
import Data.Maybe (fromMaybe)
import Data.Ratio ((%))
import Data.Text (Text, uncons)

#include "Readers.inc"

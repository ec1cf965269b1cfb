{-# LANGUAGE CPP #-}
-- | Reading numbers from the front of lazy text.
module Data.Text.Lazy.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Char (isDigit, isHexDigit, ord, toLower)
import Data.Maybe (fromMaybe)
import Data.Ratio ((%))
import Data.Text.Lazy (Text, uncons)

#include "Readers.inc"

{-# LANGUAGE CPP #-}
-- | Reading numbers from the front of lazy text.
module Data.Text.Lazy.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Bits ((.|.))
import Data.Char (isDigit, isHexDigit, ord)
import Data.Maybe (fromMaybe)
import Data.Ratio ((%))
import Data.Text.Lazy (Text, uncons)

#include "Readers.inc"

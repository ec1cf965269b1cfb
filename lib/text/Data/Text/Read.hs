{-# LANGUAGE CPP #-}
-- | Reading numbers from the front of strict text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Bits ((.|.))
import Data.Char (isDigit, isHexDigit, ord)
import Data.Maybe (fromMaybe)
import Data.Ratio ((%))
import Data.Text (Text, uncons)

#include "Readers.inc"

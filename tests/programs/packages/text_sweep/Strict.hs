{-# LANGUAGE CPP #-}
module Strict (common) where

import qualified Data.ByteString as B
import Data.ByteString.Builder (toLazyByteString)
import qualified Data.ByteString.Builder.Prim as P
import Data.Char
import Data.Semigroup (stimes)
import qualified Data.Text as T
import qualified Data.Text.Encoding as E
import Data.Text.Encoding.Error (ignore, lenientDecode)
import qualified Data.Text.Read as R
import Sweep
import Text.Printf (printf)

#include "Texts.inc"

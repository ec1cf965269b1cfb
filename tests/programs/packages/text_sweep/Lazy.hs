{-# LANGUAGE CPP #-}
module Lazy (common) where

import qualified Data.ByteString.Lazy as B
import Data.ByteString.Builder (toLazyByteString)
import qualified Data.ByteString.Builder.Prim as P
import Data.Char
import Data.Semigroup (stimes)
import qualified Data.Text.Lazy as T
import qualified Data.Text.Lazy.Encoding as E
import Data.Text.Encoding.Error (ignore, lenientDecode)
import qualified Data.Text.Lazy.Read as R
import Sweep
import Text.Printf (printf)

#include "Texts.inc"

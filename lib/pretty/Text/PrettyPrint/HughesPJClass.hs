{-# LANGUAGE CPP #-}

-- | The class of values that have a document.
module Text.PrettyPrint.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen,
    module Text.PrettyPrint.HughesPJ
  ) where

import Text.PrettyPrint.HughesPJ

#define DOC Doc
#include "Text/PrettyPrint/Class.inc"

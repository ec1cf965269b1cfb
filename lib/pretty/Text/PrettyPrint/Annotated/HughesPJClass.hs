{-# LANGUAGE CPP #-}

-- | The class of values that have a document.
module Text.PrettyPrint.Annotated.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen,
    module Text.PrettyPrint.Annotated.HughesPJ
  ) where

import Text.PrettyPrint.Annotated.HughesPJ

#define DOC (Doc note)
#include "Text/PrettyPrint/Class.inc"

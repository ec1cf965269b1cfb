-- | Assembling lazy text from small parts, each of which is copied once.
module Data.Text.Lazy.Builder
  ( Builder, LazyTextBuilder, toLazyText, toLazyTextWith, singleton, fromText, fromLazyText, fromString, flush
  ) where

import Data.Text.Internal.Builder

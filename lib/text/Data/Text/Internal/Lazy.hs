{-# LANGUAGE TypeFamilies #-}
-- | The representation of lazy text, its instances, and the operations that they need.
module Data.Text.Internal.Lazy
  ( Text (..), LazyText, chunk, empty, foldrChunks, foldlChunks, fromChunks, toChunks, fromStrict, toStrict
  , pack, unpack, unfoldr, append, concat, strictInvariant, lazyInvariant, showStructure
  , defaultChunkSize, smallChunkSize, chunkOverhead
  ) where

import Control.DeepSeq (NFData (..))
import Data.Data.Abstract
import qualified Data.List as List
import qualified Data.Text.Internal.Transform as S (unfoldrUpTo)
import qualified Data.Text.Internal.Type as S
import GHC.Exts (IsList (..), IsString (..), build)
import Prelude hiding (concat)
import Text.Printf (PrintfArg (..), formatString)

-- | A lazy list of strict chunks, none of which is empty.
data Text = Empty | Chunk !S.Text Text

type LazyText = Text

empty :: Text
empty = Empty

-- | Puts a chunk in front, unless it is empty.
chunk :: S.Text -> Text -> Text
chunk t rest = if S.null t then rest else Chunk t rest

foldrChunks :: (S.Text -> a -> a) -> a -> Text -> a
foldrChunks step end = go
  where
    go Empty = end
    go (Chunk t rest) = step t (go rest)
{-# INLINE foldrChunks #-}

-- | Strict in its state.
foldlChunks :: (a -> S.Text -> a) -> a -> Text -> a
foldlChunks step = go
  where
    go !state Empty = state
    go state (Chunk t rest) = go (step state t) rest
{-# INLINE foldlChunks #-}

fromChunks :: [S.Text] -> Text
fromChunks = foldr chunk Empty

toChunks :: Text -> [S.Text]
toChunks = foldrChunks (:) []

fromStrict :: S.Text -> Text
fromStrict t = chunk t Empty

toStrict :: Text -> S.Text
toStrict = S.concat . toChunks

-- | The chunks grow, so that a short text takes little room and a long one is not made far ahead.
unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr step = go 16
  where
    go limit seed = case S.unfoldrUpTo limit limit step seed of
      (next, t) -> chunk t (maybe Empty (go (min smallChunkSize (2 * limit))) next)
{-# INLINE unfoldr #-}

pack :: String -> Text
pack string = unfoldr List.uncons string

unpack :: Text -> String
unpack t = build (\cons nil -> foldrChunks (flip (S.foldr cons)) nil t)
{-# INLINE unpack #-}

append :: Text -> Text -> Text
append a b = foldrChunks Chunk b a

concat :: [Text] -> Text
concat = foldr append Empty

-- | Sizes in bytes.
defaultChunkSize, smallChunkSize, chunkOverhead :: Int
defaultChunkSize = 16 * 1024 - chunkOverhead
smallChunkSize = 128 - chunkOverhead
chunkOverhead = 16

-- | Throw on an empty chunk: at once, or when it is reached.
strictInvariant :: Text -> Bool
strictInvariant t = rnf (lazyInvariant t) `seq` True

lazyInvariant :: Text -> Text
lazyInvariant = foldrChunks (\t -> if S.null t then violation else Chunk t) Empty
  where
    violation = errorWithoutStackTrace "Data.Text.Lazy: invariant violation: an empty chunk"

showStructure :: Text -> String
showStructure Empty = "Empty"
showStructure (Chunk t Empty) = "Chunk " ++ show t ++ " Empty"
showStructure (Chunk t rest) = "Chunk " ++ show t ++ " (" ++ showStructure rest ++ ")"

instance Eq Text where
  a == b = compare a b == EQ

-- | A chunk may be cut inside a character here, because only its bytes are compared.
instance Ord Text where
  compare Empty Empty = EQ
  compare Empty _ = LT
  compare _ Empty = GT
  compare (Chunk a as) (Chunk b bs) =
    compare (S.takeBytes common a) (S.takeBytes common b)
      <> compare (chunk (S.dropBytes common a) as) (chunk (S.dropBytes common b) bs)
    where
      common = min (S.size a) (S.size b)

instance Semigroup Text where
  (<>) = append

instance Monoid Text where
  mempty = Empty
  mconcat = concat

instance Show Text where
  showsPrec precedence = showsPrec precedence . unpack

instance Read Text where
  readsPrec precedence string = [(pack x, rest) | (x, rest) <- readsPrec precedence string]

instance IsString Text where
  fromString = pack

instance IsList Text where
  type Item Text = Char
  fromList = pack
  toList = unpack

instance NFData Text where
  rnf = foldlChunks const ()

instance PrintfArg Text where
  formatArg = formatString . unpack

instance Data Text where
  gfoldl apply start x = start pack `apply` unpack x
  gunfold apply start _ = apply (start pack)
  toConstr _ = soleConstr "Data.Text.Lazy.Text" "pack"
  dataTypeOf _ = soleType "Data.Text.Lazy.Text" "pack"

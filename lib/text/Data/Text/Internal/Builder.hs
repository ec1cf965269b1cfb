{-# LANGUAGE MagicHash #-}
-- | The representation of builders of text, and running them.
--
-- A builder writes at an offset and gives the next offset, so that a sequence of them is a sequence
-- of calls and allocates nothing. One that has no room suspends: it notes what it has left to do, and
-- so does each builder around it on the way out. The next chunk, once demanded, starts on those notes.
module Data.Text.Internal.Builder
  ( Builder, LazyTextBuilder, bounded, flush, singleton, fromText, fromLazyText, fromString, toLazyText, toLazyTextWith
  , append', ensureFree, writeN
  ) where

import Control.Monad.ST (RealWorld, stToIO)
import Control.Monad.ST.Unsafe (unsafeInterleaveST)
import Data.Bits (complement)
import Data.STRef
import qualified Data.String as String
import Data.Text.Array (MArray (..))
import qualified Data.Text.Array as A
import Data.Text.Internal.Lazy
import qualified Data.Text.Internal.Type as S
import Data.Text.Internal.Utf8 (encode)
import GHC.Exts (MutableByteArray#)
import qualified GHC.CString as CString
import GHC.ST (ST (..))
import System.IO.Unsafe (unsafePerformIO)

-- | Text to be written. Joining two takes constant time. One that has suspended gives the complement
-- of its offset, which is negative.
newtype Builder = Builder {run :: Output -> Int -> ST RealWorld Int}

type LazyTextBuilder = Builder

-- | The present buffer, and the notes of a suspension, the latest first.
data Output = Output (MutableByteArray# RealWorld) !(STRef RealWorld [Note])

data Note
  = Run Builder
  | Room !Int
    -- ^ Go on in a new buffer of at least this size.
  | Insert !S.Text
    -- ^ End the chunk, and put this text after it.

-- | A builder does all its work each time it is run. Saying so lets calls between builders be saturated.
builder :: (Output -> Int -> ST RealWorld Int) -> Builder
builder write = Builder (\output at -> ST (\s -> case write output at of ST action -> action s))
{-# INLINE builder #-}

note :: Output -> Note -> ST RealWorld ()
note (Output _ notes) item = modifySTRef' notes (item :)
{-# NOINLINE note #-}

instance Semigroup Builder where
  a <> b = builder (\output at -> run a output at >>= \after ->
    if after >= 0 then run b output after else after <$ note output (Run (builder (run b))))
  {-# INLINE (<>) #-}

instance Monoid Builder where
  mempty = builder (\_ at -> return at)
  {-# INLINE mempty #-}
  mconcat = foldr (<>) mempty
  {-# INLINE mconcat #-}

instance String.IsString Builder where
  fromString string = fromString string
  {-# INLINE fromString #-}

instance Show Builder where
  show = show . toLazyText

instance Eq Builder where
  a == b = toLazyText a == toLazyText b

instance Ord Builder where
  compare a b = compare (toLazyText a) (toLazyText b)

-- | From an action that writes at most so many bytes at an offset, and gives the offset after them.
bounded :: Int -> (MArray RealWorld -> Int -> ST RealWorld Int) -> Builder
bounded size write = builder (\output@(Output bytes _) !at -> do
  capacity <- A.getSizeofMArray (MArray bytes)
  if capacity - at >= size then write (MArray bytes) at else
    complement at <$ awaitRoom output size (builder (\(Output fresh _) start -> write (MArray fresh) start)))
{-# INLINE bounded #-}

awaitRoom :: Output -> Int -> Builder -> ST RealWorld ()
awaitRoom output size retry = note output (Room size) >> note output (Run retry)
{-# NOINLINE awaitRoom #-}

-- | From an action that writes exactly so many bytes at an offset.
writeN :: Int -> (forall s. MArray s -> Int -> ST s ()) -> Builder
writeN size write = bounded size (\array at -> at + size <$ write array at)
{-# INLINE writeN #-}

ensureFree :: Int -> Builder
ensureFree size = bounded size (const return)

append' :: Builder -> Builder -> Builder
append' = (<>)

insert :: S.Text -> Builder
insert t = builder (\output at -> complement at <$ note output (Insert t))

-- | Ends the present chunk.
flush :: Builder
flush = insert S.empty

singleton :: Char -> Builder
singleton !c = bounded 4 (\array at -> encode array at c)

-- | Short texts are copied, and long ones shared.
fromText :: S.Text -> Builder
fromText t
  | S.size t > 1024 = insert t
  | otherwise = bounded (S.size t) (\array at -> S.copyInto array at t)
{-# NOINLINE fromText #-}

fromLazyText :: Text -> Builder
fromLazyText = foldrChunks ((<>) . fromText) mempty

fromString :: String -> Builder
fromString [] = mempty
fromString (c : rest) = singleton c <> fromString rest
{-# NOINLINE fromString #-}

{-# RULES
"fromString/literal" forall bytes. fromString (CString.unpackCString# bytes) = fromText (S.pack (CString.unpackCString# bytes))
  #-}

-- | The text, each chunk written when it is demanded. Chunks grow, so short output stays small.
toLazyText :: Builder -> Text
toLazyText = toLazyTextWith smallChunkSize

-- | Takes the size of the first buffer.
toLazyTextWith :: Int -> Builder -> Text
toLazyTextWith firstSize whole = unsafePerformIO $ stToIO $ do
  notes <- newSTRef []
  fresh notes (max 4 firstSize) [Run whole]
  where
    fresh :: STRef RealWorld [Note] -> Int -> [Note] -> ST RealWorld Text
    fresh notes size work = A.new size >>= \(MArray bytes) -> fill (Output bytes notes) 0 0 work

    fill :: Output -> Int -> Int -> [Note] -> ST RealWorld Text
    fill output@(Output bytes notes) !start !at work = case work of
      [] -> written Empty
      Run next : later -> run next output at >>= \after -> if after >= 0 then fill output start after later else do
        noted <- readSTRef notes
        writeSTRef notes []
        fill output start (complement after) (foldl (flip (:)) later noted)
      Room needed : later -> do
        capacity <- A.getSizeofMArray (MArray bytes)
        unsafeInterleaveST (fresh notes (max needed (min defaultChunkSize (4 * capacity))) later) >>= written
      Insert t : later -> unsafeInterleaveST (fill output at at later) >>= written . chunk t
      where
        written rest = (\array -> chunk (S.fromArray array start (at - start)) rest) <$> A.unsafeFreeze (MArray bytes)

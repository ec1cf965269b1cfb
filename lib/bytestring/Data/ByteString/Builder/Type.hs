{-# LANGUAGE MagicHash #-}
-- | The representation of builders, and running them.
--
-- A builder writes at an address and gives the next address, so that a sequence of them is a sequence
-- of calls and allocates nothing. One that has no room suspends: it notes what it has left to do, and
-- so does each builder around it on the way out. The next buffer starts on those notes.
module Data.ByteString.Builder.Type
  ( Builder, empty, append, bounded, flush, ensureFree
  , byteString, byteStringCopy, byteStringInsert, byteStringThreshold
  , lazyByteString, lazyByteStringCopy, lazyByteStringInsert, lazyByteStringThreshold, stringUtf8
  , BufferWriter, Next (..), runBuilder, AllocationStrategy, safeStrategy, untrimmedStrategy
  , toLazyByteString, toLazyByteStringWith, hPutBuilder, L.smallChunkSize, L.defaultChunkSize
  ) where

import Data.Bits (complement)
import qualified Data.ByteString as S
import Data.ByteString.Builder.Prim.Internal (runB, sizeBound)
import qualified Data.ByteString.Builder.Prim.Encodings as Prim
import Data.ByteString.Internal.Buffer (newBuffer)
import Data.ByteString.Internal.Type (copyInto, fromBuffer, literal)
import qualified Data.ByteString.Lazy.Internal as L
import Data.IORef
import Data.String (IsString (..))
import Data.Word (Word8)
import GHC.Base (IO (..), unIO, unpackCString#)
import GHC.ForeignPtr
import GHC.Ptr
import System.IO (Handle, hPutBuf)
import System.IO.Unsafe (unsafeInterleaveIO, unsafePerformIO)

-- | An address as an 'Int', which is passed to unknown code with no box.
type Position = Int

position :: Ptr Word8 -> Position
position p = minusPtr p nullPtr

address :: Position -> Ptr Word8
address = plusPtr nullPtr

-- | Bytes to be written. Joining two takes constant time. One that has suspended gives the complement
-- of its position, which is negative.
newtype Builder = Builder {run :: Output -> Position -> IO Position}

-- | The end of the present buffer, and the notes of a suspension, the latest first.
data Output = Output !Position !(IORef [Note])

data Note
  = Run Builder
  | Room !Int
    -- ^ Go on in a buffer with at least this much room.
  | Insert !S.ByteString
    -- ^ End the chunk, and put these bytes after it.

-- | A builder does all its work each time it is run. Saying so lets calls between builders be saturated.
builder :: (Output -> Position -> IO Position) -> Builder
builder write = Builder (\output at -> IO (\s -> unIO (write output at) s))
{-# INLINE builder #-}

note :: Output -> Note -> IO ()
note (Output _ notes) item = modifyIORef' notes (item :)
{-# NOINLINE note #-}

empty :: Builder
empty = builder (\_ at -> return at)
{-# INLINE empty #-}

append :: Builder -> Builder -> Builder
append a b = builder (\output at -> run a output at >>= \after ->
  if after >= 0 then run b output after else after <$ note output (Run (builder (run b))))
{-# INLINE append #-}

instance Semigroup Builder where
  a <> b = append a b
  {-# INLINE (<>) #-}

instance Monoid Builder where
  mempty = empty
  {-# INLINE mempty #-}
  mconcat = foldr append empty
  {-# INLINE mconcat #-}

instance IsString Builder where
  fromString text = stringUtf8 text
  {-# INLINE fromString #-}

instance Show Builder where
  show = show . toLazyByteString

-- | From an action that writes at most so many bytes, and gives the address after them.
bounded :: Int -> (Ptr Word8 -> IO (Ptr Word8)) -> Builder
bounded size write = builder (\output@(Output end _) !at ->
  if end - at >= size then writeAt at else complement at <$ awaitRoom output size (builder (\_ start -> writeAt start)))
  where
    writeAt at = write (address at) >>= \after -> return $! position after
{-# INLINE bounded #-}

awaitRoom :: Output -> Int -> Builder -> IO ()
awaitRoom output size retry = note output (Room size) >> note output (Run retry)
{-# NOINLINE awaitRoom #-}

ensureFree :: Int -> Builder
ensureFree size = bounded size return

-- | Ends the present chunk.
flush :: Builder
flush = byteStringInsert S.empty

-- | Short strings are copied, and long ones shared. The others always copy, or always share.
byteString, byteStringCopy, byteStringInsert :: S.ByteString -> Builder
byteString bytes = byteStringThreshold (2 * L.smallChunkSize) bytes
byteStringCopy bytes = bounded (S.length bytes) (`copyInto` bytes)
byteStringInsert bytes = builder (\output at -> complement at <$ note output (Insert bytes))
{-# NOINLINE byteString #-}

-- | Copies a string of at most so many bytes.
byteStringThreshold :: Int -> S.ByteString -> Builder
byteStringThreshold limit bytes = if S.length bytes > limit then byteStringInsert bytes else byteStringCopy bytes
{-# INLINE byteStringThreshold #-}

lazyByteString, lazyByteStringCopy, lazyByteStringInsert :: L.ByteString -> Builder
lazyByteString = L.foldrChunks (append . byteString) empty
lazyByteStringCopy = L.foldrChunks (append . byteStringCopy) empty
lazyByteStringInsert = L.foldrChunks (append . byteStringInsert) empty

lazyByteStringThreshold :: Int -> L.ByteString -> Builder
lazyByteStringThreshold limit = L.foldrChunks (append . byteStringThreshold limit) empty

stringUtf8 :: String -> Builder
stringUtf8 [] = empty
stringUtf8 (c : rest) = bounded (sizeBound Prim.charUtf8) (runB Prim.charUtf8 c) <> stringUtf8 rest
{-# NOINLINE stringUtf8 #-}

{-# RULES "stringUtf8/literal" forall text. stringUtf8 (unpackCString# text) = byteString (literal text) #-}

-- | Fills a buffer of a size, and gives the number of bytes written.
type BufferWriter = Ptr Word8 -> Int -> IO (Int, Next)

data Next
  = Done
  | More !Int BufferWriter
    -- ^ The rest needs at least this much room.
  | Chunk !S.ByteString BufferWriter
    -- ^ These bytes come next, as a chunk of their own.

runBuilder :: Builder -> BufferWriter
runBuilder whole = resume [Run whole]

resume :: [Note] -> BufferWriter
resume pending start room = do
  notes <- newIORef []
  let !output = Output (position start + room) notes
      go !at work = case work of
        [] -> stop Done
        Room needed : later -> stop (More needed (resume (Run (ensureFree needed) : later)))
        Insert bytes : later -> stop (Chunk bytes (resume later))
        Run next : later -> run next output at >>= \after -> if after >= 0 then go after later else do
          noted <- readIORef notes
          writeIORef notes []
          go (complement after) (foldl (flip (:)) later noted)
        where
          stop !reason = let !used = at - position start in return (used, reason)
  go (position start) pending

-- | The size of the first buffer, that of the next from that of the last, and whether a chunk that
-- fills less than half of its buffer is copied.
data AllocationStrategy = Strategy !Int (Int -> Int) !Bool

-- | Both take the size of the first buffer and of the others. The first frees what is mostly unused.
safeStrategy, untrimmedStrategy :: Int -> Int -> AllocationStrategy
safeStrategy first others = Strategy first (const others) True
untrimmedStrategy first others = Strategy first (const others) False

-- | Buffers grow, so that short output stays small.
growing :: AllocationStrategy
growing = Strategy 128 (\size -> min L.defaultChunkSize (4 * size)) False

-- | The bytes, each chunk written when it is demanded.
toLazyByteString :: Builder -> L.ByteString
toLazyByteString = toLazyByteStringWith growing L.Empty

-- | Takes the bytes that follow.
toLazyByteStringWith :: AllocationStrategy -> L.ByteString -> Builder -> L.ByteString
toLazyByteStringWith (Strategy first following trims) end whole = unsafePerformIO (fresh first (runBuilder whole))
  where
    fresh :: Int -> BufferWriter -> IO L.ByteString
    fresh size write = newBuffer size >>= \buffer -> fill size buffer size write

    fill :: Int -> ForeignPtr Word8 -> Int -> BufferWriter -> IO L.ByteString
    fill size buffer room write = do
      (used, next) <- unsafeWithForeignPtr buffer (`write` room)
      let written = L.chunk ((if trims && 2 * used < size then S.copy else id) (fromBuffer buffer used))
      case next of
        Done -> return $! written end
        More needed rest -> written <$> unsafeInterleaveIO (fresh (max needed (following size)) rest)
        Chunk bytes rest ->
          written . L.chunk bytes <$> unsafeInterleaveIO (fill size (plusForeignPtr buffer used) (room - used) rest)

-- | Uses one buffer again and again, once it has grown to its full size.
hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder handle whole = fresh first (runBuilder whole)
  where
    Strategy first following _ = growing
    fresh size write = newBuffer size >>= \buffer -> fill size buffer write
    fill size buffer write = do
      next <- unsafeWithForeignPtr buffer (\p -> write p size >>= \(used, next) -> next <$ hPutBuf handle p used)
      case next of
        Done -> return ()
        More needed rest
          | wanted <- max needed (following size), wanted > size -> fresh wanted rest
          | otherwise -> fill size buffer rest
        Chunk bytes rest -> S.hPut handle bytes >> fill size buffer rest

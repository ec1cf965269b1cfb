-- | The representation of builders, and running them.
module Data.ByteString.Builder.Internal
  ( Builder, bounded, flush, byteString, lazyByteString, charUtf8, stringUtf8
  , toLazyByteString, hPutBuilder
  ) where

import Data.Bits
import qualified Data.ByteString as S
import Data.ByteString.Internal.Type (copyInto, fromBuffer)
import Data.ByteString.Lazy.Internal
import Data.Char (ord)
import Data.String (IsString (..))
import Data.Word (Word8)
import Foreign.Storable (pokeElemOff)
import GHC.ForeignPtr
import GHC.Ptr
import System.IO (Handle)
import System.IO.Unsafe (unsafeInterleaveIO, unsafePerformIO)

-- | Writes between two addresses until it is done or has no more room.
type Step = Ptr Word8 -> Ptr Word8 -> IO Signal

-- | Why a step stopped, with the address that it reached.
data Signal
  = Done !(Ptr Word8)
  | Full !(Ptr Word8) !Int Step
    -- ^ The rest needs at least this much room.
  | Insert !(Ptr Word8) !S.ByteString Step
    -- ^ These bytes come next, as a chunk of their own.

-- | Bytes to be written, in front of whatever follows. Joining two takes constant time.
newtype Builder = Builder (Step -> Step)

run :: Builder -> Step -> Step
run (Builder write) next at end = write next at end
{-# INLINE run #-}

instance Semigroup Builder where
  a <> b = Builder (\next at end -> run a (\middle limit -> run b next middle limit) at end)
  {-# INLINE (<>) #-}

instance Monoid Builder where
  mempty = Builder (\next at end -> next at end)

instance IsString Builder where
  fromString = stringUtf8

instance Show Builder where
  show = show . toLazyByteString

-- | From an action that writes at most so many bytes, and gives the address after them.
bounded :: Int -> (Ptr Word8 -> IO (Ptr Word8)) -> Builder
bounded size write = Builder (\next !at !end ->
  if minusPtr end at >= size
    then write at >>= \ !after -> next after end
    else return (Full at size (\start limit -> write start >>= \after -> next after limit)))
{-# INLINE bounded #-}

-- | Ends the present chunk.
flush :: Builder
flush = Builder (\next at _ -> return (Insert at S.empty next))

-- | Short strings are copied, and long ones shared.
byteString :: S.ByteString -> Builder
byteString bytes
  | S.length bytes > 2 * smallChunkSize = Builder (\next at _ -> return (Insert at bytes next))
  | otherwise = bounded (S.length bytes) (`copyInto` bytes)

lazyByteString :: ByteString -> Builder
lazyByteString = foldrChunks ((<>) . byteString) mempty

charUtf8 :: Char -> Builder
charUtf8 c = bounded 4 (writeUtf8 (ord c))
{-# INLINE charUtf8 #-}

writeUtf8 :: Int -> Ptr Word8 -> IO (Ptr Word8)
writeUtf8 code p
  | code < 0x80 = lead 0 0
  | code < 0x800 = follow 1 0 >> lead 0xC0 1
  | code < 0x10000 = follow 1 6 >> follow 2 0 >> lead 0xE0 2
  | otherwise = follow 1 12 >> follow 2 6 >> follow 3 0 >> lead 0xF0 3
  where
    lead mark more = pokeElemOff p 0 (mark .|. fromIntegral (unsafeShiftR code (6 * more))) >> (return $! plusPtr p (more + 1))
    follow at by = pokeElemOff p at (0x80 .|. fromIntegral (unsafeShiftR code by) .&. 0x3F)

stringUtf8 :: String -> Builder
stringUtf8 text = Builder (\next ->
  let go [] !at !end = next at end
      go left@(c : rest) at end
        | minusPtr end at >= 4 = writeUtf8 (ord c) at >>= \after -> go rest after end
        | otherwise = return (Full at 4 (go left))
  in go text)

-- | The bytes, each chunk written when it is demanded. Chunks grow, so short output stays small.
toLazyByteString :: Builder -> ByteString
toLazyByteString builder = unsafePerformIO (fresh 240 (run builder (\at _ -> return (Done at))))
  where
    fresh :: Int -> Step -> IO ByteString
    fresh size step = mallocPlainForeignPtrBytes size >>= \buffer -> fill size buffer size step

    fill :: Int -> ForeignPtr Word8 -> Int -> Step -> IO ByteString
    fill size buffer room step = do
      signal <- unsafeWithForeignPtr buffer (\start -> step start (plusPtr start room))
      let used at = minusPtr at (unsafeForeignPtrToPtr buffer)
          written at = chunk (fromBuffer buffer (used at))
      case signal of
        Done at -> return (written at Empty)
        Full at needed next ->
          written at <$> unsafeInterleaveIO (fresh (max needed (min defaultChunkSize (8 * size))) next)
        Insert at bytes next -> written at . chunk bytes
          <$> unsafeInterleaveIO (fill size (plusForeignPtr buffer (used at)) (room - used at) next)

hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder handle = mapM_ (S.hPut handle) . toChunks . toLazyByteString

-- | Hashes of 128 bits, by MD5 (RFC 1321).
module GHC.Fingerprint
  ( Fingerprint (..), fingerprint0, fingerprintString, fingerprintFingerprints, fingerprintData,
    getFileHash
  ) where

import Data.Bits
import Data.Char (ord)
import Data.Foldable (foldl')
import Data.Word
import Foreign.Storable (peekElemOff)
import GHC.Ptr (Ptr)
import Numeric (showHex)
import Prelude
import System.IO

-- | The upper half and the lower half.
data Fingerprint = Fingerprint !Word64 !Word64
  deriving (Eq, Ord)

instance Show Fingerprint where
  show (Fingerprint high low) = concatMap (\half -> drop 1 (showHex (bit 64 + toInteger half) "")) [high, low]

fingerprint0 :: Fingerprint
fingerprint0 = Fingerprint 0 0

-- | The hash of the characters' codes, as four bytes each.
fingerprintString :: String -> Fingerprint
fingerprintString = md5 . concatMap (reverse . bytesOf 4 . fromIntegral . ord)

fingerprintFingerprints :: [Fingerprint] -> Fingerprint
fingerprintFingerprints parts =
  md5 [byte | Fingerprint high low <- parts, half <- [high, low], byte <- reverse (bytesOf 8 half)]

-- | The hash of so many bytes.
fingerprintData :: Ptr Word8 -> Int -> IO Fingerprint
fingerprintData start count = md5 <$> mapM (peekElemOff start) [0 .. count - 1]

getFileHash :: FilePath -> IO Fingerprint
getFileHash path = withBinaryFile path ReadMode $ \handle ->
  hGetContents handle >>= \text -> return $! md5 (map (fromIntegral . ord) text)

-- | So many bytes of a word, the lowest first.
bytesOf :: Int -> Word64 -> [Word8]
bytesOf count word = [fromIntegral (shiftR word (8 * k)) | k <- [0 .. count - 1]]

data State = State !Word32 !Word32 !Word32 !Word32

md5 :: [Word8] -> Fingerprint
md5 = finish . foldl' absorb (State 0x67452301 0xEFCDAB89 0x98BADCFE 0x10325476) . chunks 16 . map word . chunks 4 . pad 0
  where
    word = foldr (\byte higher -> shiftL higher 8 .|. fromIntegral byte) 0
    finish (State a b c d) = Fingerprint (half a b) (half c d)
    half x y = shiftL (fromIntegral (byteSwap32 x)) 32 .|. fromIntegral (byteSwap32 y)

-- | Fills the last block of 64 bytes, and ends it with the count of bits.
pad :: Word64 -> [Word8] -> [Word8]
pad !count (byte : rest) = byte : pad (count + 1) rest
pad count [] = 0x80 : replicate (fromIntegral ((55 - count) .&. 63)) 0 ++ bytesOf 8 (8 * count)

chunks :: Int -> [a] -> [[a]]
chunks _ [] = []
chunks size items = case splitAt size items of (chunk, rest) -> chunk : chunks size rest

absorb :: State -> [Word32] -> State
absorb start@(State a0 b0 c0 d0) block = case foldl' step start [0 .. 63] of
  State a b c d -> State (a0 + a) (b0 + b) (c0 + c) (d0 + d)
  where
    step :: State -> Int -> State
    step (State a b c d) k = case k `quot` 16 of
      0 -> turn (b .&. c .|. complement b .&. d) k [7, 12, 17, 22]
      1 -> turn (b .&. d .|. complement d .&. c) (5 * k + 1) [5, 9, 14, 20]
      2 -> turn (b `xor` c `xor` d) (3 * k + 5) [4, 11, 16, 23]
      _ -> turn (c `xor` (b .|. complement d)) (7 * k) [6, 10, 15, 21]
      where
        sine = floor (abs (sin (fromIntegral (k + 1))) * 0x100000000 :: Double)
        turn mixed at distances =
          State d (b + rotateL (a + mixed + sine + block !! (at .&. 15)) (distances !! (k .&. 3))) b c

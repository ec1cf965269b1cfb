-- | Strings as C has them: in UTF-8, as bytes (@CA@), or as wide characters (@CW@).
module Foreign.C.String
  ( CString, CStringLen, peekCString, peekCStringLen, newCString, newCStringLen, withCString
  , withCStringLen, charIsRepresentable
  , castCharToCChar, castCCharToChar, castCharToCUChar, castCUCharToChar, castCharToCSChar
  , castCSCharToChar
  , peekCAString, peekCAStringLen, newCAString, newCAStringLen, withCAString, withCAStringLen
  , CWString, CWStringLen, peekCWString, peekCWStringLen, newCWString, newCWStringLen, withCWString
  , withCWStringLen
  ) where

import Data.Char (GeneralCategory (Surrogate), chr, generalCategory, ord)
import Data.Word (Word8)
import Foreign.C.Types
import Foreign.Marshal.Array
import GHC.Foreign
import GHC.Ptr
import Prelude

-- | Ended by a zero.
type CString = Ptr CChar

type CStringLen = (Ptr CChar, Int)

type CWString = Ptr CWchar

type CWStringLen = (Ptr CWchar, Int)

peekCString, peekCAString :: CString -> IO String
peekCString = peekUtf8
peekCAString p = map fromByte <$> peekArray0 0 p

peekCStringLen, peekCAStringLen :: CStringLen -> IO String
peekCStringLen = uncurry peekUtf8Len
peekCAStringLen (p, count) = map fromByte <$> peekArray count p

newCString, newCAString :: String -> IO CString
newCString text = fst <$> newCStringLen text
newCAString = newArray0 0 . map code

newCStringLen, newCAStringLen :: String -> IO CStringLen
newCStringLen text = withUtf8Len text (\encoded count -> do
  p <- mallocArray0 count
  (p, count) <$ copyArray p encoded (count + 1))
newCAStringLen text = (\p -> (p, length text)) <$> newCAString text

withCString, withCAString :: String -> (CString -> IO a) -> IO a
withCString = withUtf8
withCAString = withArray0 0 . map code

withCStringLen, withCAStringLen :: String -> (CStringLen -> IO a) -> IO a
withCStringLen text use = withUtf8Len text (curry use)
withCAStringLen text use = withArrayLen (map code text) (flip (curry use))

charIsRepresentable :: Char -> IO Bool
charIsRepresentable c = return (generalCategory c /= Surrogate)

peekCWString :: CWString -> IO String
peekCWString p = map (chr . fromIntegral) <$> peekArray0 0 p

peekCWStringLen :: CWStringLen -> IO String
peekCWStringLen (p, count) = map (chr . fromIntegral) <$> peekArray count p

newCWString :: String -> IO CWString
newCWString = newArray0 0 . map code

newCWStringLen :: String -> IO CWStringLen
newCWStringLen text = (\p -> (p, length text)) <$> newCWString text

withCWString :: String -> (CWString -> IO a) -> IO a
withCWString = withArray0 0 . map code

withCWStringLen :: String -> (CWStringLen -> IO a) -> IO a
withCWStringLen text use = withArrayLen (map code text) (flip (curry use))

code :: Num a => Char -> a
code = fromIntegral . ord

fromByte :: Integral a => a -> Char
fromByte byte = chr (fromIntegral (fromIntegral byte :: Word8))

castCharToCChar :: Char -> CChar
castCharToCChar = code

castCCharToChar :: CChar -> Char
castCCharToChar = fromByte

castCharToCUChar :: Char -> CUChar
castCharToCUChar = code

castCUCharToChar :: CUChar -> Char
castCUCharToChar = fromByte

castCharToCSChar :: Char -> CSChar
castCharToCSChar = code

castCSCharToChar :: CSChar -> Char
castCSCharToChar = fromByte

-- | What to do with input that an encoding does not allow.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, OnEncodeError
  , lenientDecode, strictDecode, strictEncode, ignore, replace
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception, throw)
import Data.Char (ord)
import Data.Word (Word8)
import Numeric (showHex)

-- | From a description of the fault and the unit at fault, gives a replacement, or none, or throws.
type OnError a b = String -> Maybe a -> Maybe b

type OnDecodeError = OnError Word8 Char

type OnEncodeError = OnError Char Word8

data UnicodeException = DecodeError String (Maybe Word8) | EncodeError String (Maybe Char)
  deriving (Eq)

instance Show UnicodeException where
  show failure = case failure of
    DecodeError reason byte -> describe "decode" "byte" (fromIntegral <$> byte) reason
    EncodeError reason c -> describe "encode" "character" (ord <$> c) reason
    where
      describe :: String -> String -> Maybe Int -> String -> String
      describe verb unit code reason =
        "Cannot " ++ verb ++ " " ++ maybe "input" (\n -> unit ++ " '\\x" ++ showHex n "'") code ++ ": " ++ reason

instance Exception UnicodeException

instance NFData UnicodeException where
  rnf (DecodeError reason byte) = rnf reason `seq` rnf byte
  rnf (EncodeError reason c) = rnf reason `seq` rnf c

strictDecode, lenientDecode :: OnDecodeError
strictDecode reason byte = throw (DecodeError reason byte)
lenientDecode = replace '\xFFFD'

strictEncode :: OnEncodeError
strictEncode reason c = throw (EncodeError reason c)

ignore :: OnError a b
ignore _ _ = Nothing

replace :: b -> OnError a b
replace substitute _ _ = Just substitute

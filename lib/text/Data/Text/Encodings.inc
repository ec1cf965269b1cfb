-- The encodings of strict or lazy text, from a module's own @decodeWith@ and @encodeWith@.

decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  :: OnDecodeError -> ByteString -> Text
decodeUtf8With = decodeWith utf8
decodeUtf16LEWith = decodeWith (utf16 LE)
decodeUtf16BEWith = decodeWith (utf16 BE)
decodeUtf32LEWith = decodeWith (utf32 LE)
decodeUtf32BEWith = decodeWith (utf32 BE)

-- | These throw a 'UnicodeException' on invalid input.
decodeUtf8, decodeASCII, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE :: ByteString -> Text
decodeUtf8 = decodeUtf8With strictDecode
decodeASCII = decodeUtf8
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode

-- | Reads all of its input.
decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' bytes = unsafePerformIO (try (evaluate (force (decodeUtf8 bytes))))

decodeLatin1 :: ByteString -> Text
decodeLatin1 = decodeWith (\_ _ bytes -> (latin1 bytes, mempty)) strictDecode

encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text -> ByteString
encodeUtf8 = encodeWith toUtf8
encodeUtf16LE = encodeWith (toUtf16 LE)
encodeUtf16BE = encodeWith (toUtf16 BE)
encodeUtf32LE = encodeWith (toUtf32 LE)
encodeUtf32BE = encodeWith (toUtf32 BE)

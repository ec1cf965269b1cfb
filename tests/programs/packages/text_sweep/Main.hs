-- The functions of text, on seeded inputs.
import qualified Data.ByteString as B
import qualified Data.ByteString.Lazy as BL
import Data.Char
import Data.Int
import qualified Data.Text as T
import Data.Text.Encoding
import Data.Text.Encoding.Error (lenientDecode)
import qualified Data.Text.Foreign as F
import qualified Data.Text.IO as T
import qualified Data.Text.Lazy as L
import Data.Text.Lazy.Builder
import Data.Text.Lazy.Builder.Int
import Data.Text.Lazy.Builder.RealFloat
import qualified Data.Text.Lazy.Encoding as L
import qualified Data.Text.Lazy.IO as L
import Data.Word
import qualified Lazy
import qualified Strict
import Sweep
import System.IO
import System.IO.Error

others a b n =
  [ "findIndex" =: (T.findIndex isSpace a, T.copy a)
  , "stream" =: let Some t rest next = streamDecodeUtf8 (B.take 3 bytes) in (t, rest, next (B.drop 3 bytes))
  , "split bytes" =: [decoder (BL.fromChunks (map B.singleton (B.unpack (encoder a)))) | (encoder, decoder) <- [(encodeUtf8, L.decodeUtf8), (encodeUtf16BE, L.decodeUtf16BE), (encodeUtf32LE, L.decodeUtf32LE)]]
  , "damaged units" =: (decodeUtf16LEWith lenientDecode bytes, decodeUtf16BEWith lenientDecode bytes, decodeUtf32LEWith lenientDecode bytes)
  , "builder" =: toLazyText (foldl (<>) mempty (replicate (n `mod` 300) (fromText a <> singleton '€' <> fromString (T.unpack b))) <> flush <> fromLazyText (L.fromStrict (T.replicate 99 b)))
  , "integers" =: toLazyText (mconcat [decimal n, decimal (negate n * 10 ^ (n `mod` 14)), decimal (fromIntegral n :: Int8), decimal (fromIntegral (negate n) :: Word64), decimal (toInteger n ^ 9), decimal (minBound :: Int), hexadecimal n])
  , "floats" =: [toLazyText (realFloat x <> formatRealFloat format digits x) | x <- [fromIntegral n / 7, 1 / fromIntegral n, fromIntegral n * 1e5, 0 :: Double], format <- [Exponent, Fixed, Generic], digits <- [Nothing, Just 0, Just 3]]
  , "endless" =: map (L.take 9) [L.repeat 'é', L.iterate succ 'a', L.pack (cycle "ab"), L.toUpper endless, L.filter (/= 'a') endless, L.replace (L.pack "b") (L.pack "") endless, L.scanl max 'a' endless, toLazyText (foldMap decimal [n ..])]
  , "endless pieces" =: map (take 3) [L.lines endless, L.words endless, L.splitOn (L.pack "b") endless, L.chunksOf 2 endless, L.group endless, map (L.take 5) (take 1 (L.lines (L.repeat 'x')))]
  , "partial input" =: let t = L.fromChunks (T.pack "one two\n" : undefined) in (L.take 3 t, head (L.words t), head (L.lines t), L.isPrefixOf (L.pack "on") t, fst (L.breakOn (L.pack "t") t), L.any isSpace t)
  ]
  where
    bytes = encodeUtf8 a
    endless = L.cycle (L.fromChunks [T.pack "a b", a, T.pack "\n"])

main = do
  let alphabet = "aaab  \n\t19AZ-éßİǆσ€中😀ﬁ\160"
      string seed = take (seed * 7 `mod` 29) [alphabet !! (r `mod` length alphabet) | r <- numbers seed]
      chunked seed = L.fromChunks (T.chunksOf (1 + seed `mod` 5) (T.pack (string seed)))
      inside seed = T.dropEnd 1 (T.drop 2 (T.pack ("é." ++ string seed ++ "€")))
      seeds = [1 .. 58]
  report "strict" [Strict.common (inside n) (inside (n + 5)) (alphabet !! (n `mod` 24)) | n <- seeds]
  report "lazy" [Lazy.common (chunked n) (chunked (n + 6)) (alphabet !! (n `mod` 24)) | n <- seeds]
  report "other" [others (inside n) (inside (n + 5)) (head (numbers n)) | n <- seeds]
  let scripts = T.pack (concatMap (: " ") (['\0' .. '\x19A'] ++ ['\x19C' .. '\x24F'] ++ ['\x391' .. '\x52F'] ++ ['\x1E00' .. '\x1FFF'] ++ ['\xFB00' .. '\xFB17']))
  report "unicode" [["upper" =: T.toUpper scripts, "lower" =: T.toLower scripts, "title" =: T.toTitle scripts, "fold" =: T.toCaseFold scripts]]
  F.withCStringLen (inside 3) F.peekCStringLen >>= print
  let long = T.concat (map inside [1 .. 9000])
  T.writeFile "t.txt" long
  T.readFile "t.txt" >>= print . (== long)
  L.readFile "t.txt" >>= print . (== T.lines long) . map L.toStrict . L.lines
  withFile "t.txt" WriteMode $ \h -> hSetEncoding h utf16 >> hSetNewlineMode h (NewlineMode CRLF CRLF) >> L.hPutStrLn h (chunked 4)
  B.readFile "t.txt" >>= print
  withFile "t.txt" ReadMode $ \h -> do
    hSetEncoding h utf16 >> hSetNewlineMode h universalNewlineMode
    let loop = tryIOError (L.hGetLine h) >>= either (print . isEOFError) (\line -> print line >> loop)
    loop
  B.writeFile "t.txt" (B.pack [97, 255])
  tryIOError (T.readFile "t.txt") >>= print . either ioeGetErrorString show

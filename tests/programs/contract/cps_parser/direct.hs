-- args: 32000 10
-- The same grammar runs on combinators that return a result constructor.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Applicative (Alternative (..))
import Data.Bits (shiftR, xor, (.&.))
import qualified Data.ByteString as B
import qualified Data.ByteString.Unsafe as B (unsafeIndex)
import Data.Word (Word8)
import System.Environment (getArgs)

data Reply a = No | Yes !a !Int

newtype Parser a = Parser { parse :: B.ByteString -> Int -> Reply a }

instance Functor Parser where
  fmap f p = p >>= pure . f

instance Applicative Parser where
  pure x = Parser (\_ i -> Yes x i)
  p <*> q = p >>= \f -> fmap f q
  p *> q = p >>= const q

instance Monad Parser where
  p >>= f = Parser $ \s i -> case parse p s i of
    No -> No
    Yes x j -> parse (f x) s j

instance Alternative Parser where
  empty = Parser (\_ _ -> No)
  p <|> q = Parser $ \s i -> case parse p s i of
    No -> parse q s i
    reply -> reply

satisfy :: (Int -> Bool) -> Parser Int
satisfy ok = Parser $ \s !i ->
  if i >= B.length s then No else
    let !b = fromIntegral (B.unsafeIndex s i)
    in if ok b then Yes b (i + 1) else No

foldMany :: (b -> a -> b) -> b -> Parser a -> Parser b
foldMany f z p = Parser $ \s start ->
  let go !acc !i = case parse p s i of
        No -> Yes acc i
        Yes x j -> go (f acc x) j
  in go z start

runParser :: Parser a -> B.ByteString -> Maybe a
runParser p !s = case parse p s 0 of
  No -> Nothing
  Yes x _ -> Just x

lower, digit :: Int -> Bool
lower b = b >= 97 && b <= 122
digit b = b >= 48 && b <= 57

-- Hashes entries such as "abc=-12,34,567;". Where no entry starts, one byte is hashed instead.
digest :: Int -> B.ByteString -> Int
digest !seed s = case runParser (foldMany (\h x -> h * 31 + x) seed (entry <|> junk)) s of
  Just h -> h
  Nothing -> 0

byte :: Int -> Parser Int
byte b = satisfy (== b)

junk, name, natural, number, entry :: Parser Int
junk = satisfy (const True)
name = do
  initial <- satisfy lower
  foldMany (\key b -> key * 26 + b) initial (satisfy lower)
natural = do
  leading <- satisfy digit
  foldMany (\n b -> n * 10 + b - 48) (leading - 48) (satisfy digit)
number = (byte 45 *> (negate <$> natural)) <|> natural
entry = do
  key <- name
  _ <- byte 61
  first <- number
  total <- foldMany (+) first (byte 44 *> number)
  _ <- byte 59
  pure $! key * total

sampleByte :: Int -> Word8
sampleByte i
  | noise .&. 0x7f0 == 0 = 63
  | otherwise = fromIntegral $ case i .&. 15 of
      3 -> 61
      4 | odd noise -> 45
      8 -> 44
      11 | odd noise -> 44
      15 -> 59
      k | k < 3 -> 97 + noise `rem` 26
        | otherwise -> 48 + noise `rem` 10
  where
    !noise = (((i * 2654435761) `xor` (i * i)) `shiftR` 11) .&. 0xffff

main :: IO ()
main = do
  [size, rounds] <- map read <$> getArgs
  let !input = fst (B.unfoldrN size (\ !i -> Just (sampleByte i, i + 1)) 0)
      go :: Int -> Int -> IO ()
      go !r !h
        | r >= rounds = print h
        | otherwise = go (r + 1) (digest h (B.drop r input))
  go 0 1

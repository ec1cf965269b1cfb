-- Readers of numbers, from the @uncons@ of strict or lazy text.

-- | Gives a value and the rest of the input, or says what is wrong.
type Reader a = Text -> Either String (a, Text)

-- | Folds over one digit or more.
digits :: String -> (Char -> Bool) -> (a -> Int -> a) -> a -> Reader a
digits kind isValid step start input = case uncons input of
  Just (c, _) | isValid c -> go start input
  _ -> Left ("input does not start with a " ++ kind)
  where
    go !total !t = case uncons t of
      Just (c, rest) | isValid c -> go (step total (value c)) rest
      _ -> Right (total, t)
    value c = if c <= '9' then ord c - ord '0' else (ord c .|. 0x20) - ord 'a' + 10
{-# INLINE digits #-}

-- | Digits with no sign. A bounded type wraps around.
decimal :: Integral a => Reader a
decimal input = digits "digit" isDigit (\total digit -> total * 10 + fromIntegral digit) 0 input

-- | Digits with no sign, which may follow @0x@.
hexadecimal :: Integral a => Reader a
hexadecimal input = digits "hexadecimal digit" isHexDigit (\total digit -> total * 16 + fromIntegral digit) 0 body
  where
    body = fromMaybe input (after (== '0') input >>= after (`elem` "xX"))

-- | What follows the first character, if that passes a test.
after :: (Char -> Bool) -> Text -> Maybe Text
after test t = uncons t >>= \(c, rest) -> if test c then Just rest else Nothing
{-# INLINE after #-}

-- | Allows a sign in front of a number.
signed :: Num a => Reader a -> Reader a
signed number input = case uncons input of
  Just ('-', rest) -> number rest >>= \(n, left) -> let !negative = negate n in Right (negative, left)
  Just ('+', rest) -> number rest
  _ -> number input

-- | A number with an optional sign, fraction and exponent. The function joins the whole part with
-- the numerator and denominator of the fraction.
fractional :: Fractional a => (Integer -> Integer -> Integer -> a) -> Reader a
fractional combine = signed $ \input -> do
  (whole, afterWhole) <- decimal input
  let !((numerator, denominator), afterFraction) = optional (== '.') fraction (0, 1) afterWhole
      !(power, rest) = optional (`elem` "eE") (signed decimal) (0 :: Int) afterFraction
      mantissa = if denominator == 1 then fromInteger whole else combine whole numerator denominator
      !number = if power == 0 then mantissa else mantissa * 10 ^^ power
  Right (number, rest)
  where
    fraction = digits "digit" isDigit (\(!n, !d) digit -> (10 * n + toInteger digit, 10 * d)) (0, 1)

-- | Reads what follows a mark. If either is missing, it consumes nothing and gives the default.
optional :: (Char -> Bool) -> Reader a -> a -> Text -> (a, Text)
optional isMark reader absent t = fromMaybe (absent, t) (after isMark t >>= either (const Nothing) Just . reader)
{-# INLINE optional #-}

rational :: Fractional a => Reader a
rational = fractional (\whole n d -> fromRational (fromInteger whole + n % d))

-- | Faster than 'rational', but its last digit may be rounded differently.
double :: Reader Double
double = fractional (\whole n d -> fromInteger whole + fromInteger n / fromInteger d)

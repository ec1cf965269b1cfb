-- | Turning values into text in Haskell's own syntax.
module GHC.Show
  ( ShowS, Show (..), shows, showChar, showString, showParen, showSpace, showCommaSpace, appPrec,
    appPrec1, showList__, showSignedInt, intToDigit, showLitChar, showLitString, protectEsc,
    asciiTab, showsPrefix, showsRecord
  ) where

import GHC.Base
import GHC.List
import GHC.Num
import GHC.Num.Integer
import GHC.Stack.Types

-- | Text as a function that puts it in front of a string, so that joining takes constant time.
type ShowS = String -> String

class Show a where
  -- | Takes the precedence of the surrounding operator, from 0 to 11.
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x rest = show x ++ rest
  show x = showsPrec 0 x []
  showList xs rest = showList__ shows xs rest
  {-# MINIMAL showsPrec | show #-}

shows :: Show a => a -> ShowS
shows = showsPrec 0

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString text rest = text ++ rest

-- | Adds parentheses if the condition holds.
showParen :: Bool -> ShowS -> ShowS
showParen needed inside rest = if needed then '(' : inside (')' : rest) else inside rest

showSpace, showCommaSpace :: ShowS
showSpace = showChar ' '
showCommaSpace = showString ", "

-- | The precedence of application, and that of its arguments.
appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11

-- | A list in brackets, given how to show an element.
showList__ :: (a -> ShowS) -> [a] -> ShowS
showList__ showItem items rest = case items of
  [] -> '[' : ']' : rest
  first : others -> '[' : commaSeparated showItem first others (']' : rest)

commaSeparated :: (a -> ShowS) -> a -> [a] -> ShowS
commaSeparated showItem first others rest = showItem first (go others)
  where
    go [] = rest
    go (x : xs) = ',' : showItem x (go xs)

showTuple :: [ShowS] -> ShowS
showTuple parts rest = '(' : commaSeparated id (head parts) (tail parts) (')' : rest)

showDigits :: Word# -> ShowS
showDigits n rest = case quotRemWord# n 10## of
  (# 0##, digit #) -> C# (chr# (48# +# word2Int# digit)) : rest
  (# higher, digit #) -> case chr# (48# +# word2Int# digit) of c -> showDigits higher (C# c : rest)

-- | An integer, in parentheses if it is negative and the precedence is above that of minus.
showSignedInt :: Int -> Int -> ShowS
showSignedInt precedence (I# n) rest
  | isTrue# (n >=# 0#) = showDigits (int2Word# n) rest
  | precedence > 6 = '(' : '-' : showDigits (int2Word# (negateInt# n)) (')' : rest)
  | otherwise = '-' : showDigits (int2Word# (negateInt# n)) rest
{-# NOINLINE [0] showSignedInt #-}

showSignedInteger :: Int -> Integer -> ShowS
showSignedInteger precedence (IS n) rest = showSignedInt precedence (I# n) rest
showSignedInteger precedence n rest = showParen (precedence > 6 && n < 0) (integerToString n) rest
{-# NOINLINE [0] showSignedInteger #-}

-- In @show n ++ rest@, the digits go straight in front of the rest.
{-# RULES
"show/Int/append" forall precedence n rest.
  showSignedInt precedence n [] ++ rest = showSignedInt precedence n rest
"show/Integer/append" forall precedence n rest.
  showSignedInteger precedence n [] ++ rest = showSignedInteger precedence n rest
  #-}

-- | The hexadecimal digit for a number from 0 to 15.
intToDigit :: Int -> Char
intToDigit n
  | n >= 0 && n <= 9 = unsafeChr (ord '0' + n)
  | n >= 10 && n <= 15 = unsafeChr (ord 'a' + n - 10)
  | otherwise = errorWithoutStackTrace ("Char.intToDigit: not a digit " ++ show n)

-- | A character as it is written in a literal, with printable ASCII only.
showLitChar :: Char -> ShowS
showLitChar c rest
  | c == '\\' = '\\' : '\\' : rest
  | c >= ' ' && c < '\DEL' = c : rest
  | otherwise = '\\' : escape
  where
    escape
      | c > '\DEL' = protectEsc (\next -> next >= '0' && next <= '9') (shows (ord c)) rest
      | c == '\DEL' = "DEL" ++ rest
      | c == '\SO' = protectEsc (== 'H') (showString "SO") rest
      | c >= '\a' && c <= '\r' = "abtnvfr" !! (ord c - ord '\a') : rest
      | otherwise = asciiTab !! ord c ++ rest

-- | The inside of a string literal.
showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString ('"' : cs) rest = '\\' : '"' : showLitString cs rest
showLitString (c : cs) rest = showLitChar c (showLitString cs rest)

-- | Ends an escape with @\\&@ if the next character would be read as part of it.
protectEsc :: (Char -> Bool) -> ShowS -> ShowS
protectEsc continues escape rest = escape (case rest of
  next : _ | continues next -> '\\' : '&' : rest
  _ -> rest)

-- | The names of the characters up to the space.
asciiTab :: [String]
asciiTab = names "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI \
                 \DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP"
  where
    names [] = []
    names text = case break (== ' ') text of (name, more) -> name : names (drop 1 more)

instance Show Int where
  showsPrec = showSignedInt

instance Show Word where
  showsPrec _ (W# n) rest = showDigits n rest

instance Show Integer where
  showsPrec = showSignedInteger

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList text rest = '"' : showLitString text ('"' : rest)

instance Show a => Show [a] where
  showsPrec _ = showList

instance Show () where
  showsPrec _ () = showString "()"

instance Show CallStack where
  showsPrec _ = shows . getCallStack

deriving instance Show Bool
deriving instance Show Ordering
deriving instance Show a => Show (Maybe a)
deriving instance Show a => Show (NonEmpty a)
deriving instance Show SrcLoc
deriving instance Show RuntimeRep

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) =
    showTuple [shows a, shows b]

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) =
    showTuple [shows a, shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) =
    showTuple [shows a, shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) =
    showTuple [shows a, shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g)
  => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h)
  => Show (a, b, c, d, e, f, g, h) where
  showsPrec _ (a, b, c, d, e, f, g, h) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i)
  => Show (a, b, c, d, e, f, g, h, i) where
  showsPrec _ (a, b, c, d, e, f, g, h, i) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j)
  => Show (a, b, c, d, e, f, g, h, i, j) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k)
  => Show (a, b, c, d, e, f, g, h, i, j, k) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l,
   Show m)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l, shows m]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l,
   Show m, Show n)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l, shows m, shows n]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l,
   Show m, Show n, Show o)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l, shows m, shows n, shows o]

-- | A constructor applied to fields, as derived instances show it.
showsPrefix :: Int -> String -> [ShowS] -> ShowS
showsPrefix d name fields rest
  | d > appPrec = '(' : name ++ go (')' : rest) fields
  | otherwise = name ++ go rest fields
  where
    go after [] = after
    go after (shown : others) = ' ' : shown (go after others)
{-# NOINLINE showsPrefix #-}

-- | A constructor with labelled fields, as derived instances show it.
showsRecord :: Int -> String -> [(String, ShowS)] -> ShowS
showsRecord d name fields rest
  | d > appPrec = '(' : name ++ ' ' : '{' : go ('}' : ')' : rest) fields
  | otherwise = name ++ ' ' : '{' : go ('}' : rest) fields
  where
    go after [] = after
    go after [final] = field final after
    go after (first : others) = field first (',' : ' ' : go after others)
    field (label, shown) after = label ++ ' ' : '=' : ' ' : shown after
{-# NOINLINE showsRecord #-}

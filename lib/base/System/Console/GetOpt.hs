-- | Command-line options in the style of GNU's @getopt_long@.
module System.Console.GetOpt
  ( OptDescr (..), ArgDescr (..), ArgOrder (..), getOpt, getOpt', usageInfo
  ) where

import Data.List (intercalate, isPrefixOf)
import Prelude

-- | An option: its letters, its long names, its argument, and what it does.
data OptDescr a = Option [Char] [String] (ArgDescr a) String
  deriving (Functor)

-- | No argument, a required one or an optional one. The string names it in the usage.
data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String
  deriving (Functor)

-- | What a word that is not an option does: it ends the options, is set aside, or becomes one.
data ArgOrder a = RequireOrder | Permute | ReturnInOrder (String -> a)
  deriving (Functor)

-- | A heading, and a table of the options.
usageInfo :: String -> [OptDescr a] -> String
usageInfo heading options = unlines (heading : zipWith3 line (padded shorts) (padded longs) helps)
  where
    (shorts, longs, helps) = unzip3 (concatMap rows options)
    padded column = map (take (maximum (map length column)) . (++ repeat ' ')) column
    line short long help = concatMap ("  " ++) [short, long, help]

rows :: OptDescr a -> [(String, String, String)]
rows (Option letters names argument help) =
  zip3 (column [['-', letter] ++ afterShort | letter <- letters])
       (column ["--" ++ name ++ afterLong | name <- names])
       (if null help then [""] else lines help)
  where
    column spellings = intercalate ", " spellings : repeat ""
    (afterShort, afterLong) = case argument of
      NoArg _ -> ("", "")
      ReqArg _ name -> (' ' : name, '=' : name)
      OptArg _ name -> ("[" ++ name ++ "]", "[=" ++ name ++ "]")

-- | What a part of the command line turns out to be.
data Item a = Found a | Plain String | Unknown String | Mistake String

-- | The options, the other words, and the error messages.
getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options line = (found, plain, mistakes ++ map unrecognised unknown)
  where
    (found, plain, unknown, mistakes) = getOpt' order options line
    unrecognised word = "unrecognized option `" ++ word ++ "'\n"

-- | Like 'getOpt', but gives the options that it does not know, third, in place of errors for them.
getOpt' :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options line =
  ([x | Found x <- items], [w | Plain w <- items], [w | Unknown w <- items], [m | Mistake m <- items])
  where
    items = scan line
    scan [] = []
    scan ("--" : rest) = map plain rest
    scan (('-' : '-' : text) : rest) = continue (longOption options text rest)
    scan (('-' : letter : text) : rest) = continue (shortOption options letter text rest)
    scan (word : rest) = plain word : case order of
      RequireOrder -> map Plain rest
      _ -> scan rest
    continue (item, rest) = item : scan rest
    plain = case order of
      ReturnInOrder wrap -> Found . wrap
      _ -> Plain

-- | Takes the text after the dashes and the later words, and gives the words that are left. Any
-- prefix of a name will do, if no other name has it.
longOption :: [OptDescr a] -> String -> [String] -> (Item a, [String])
longOption options text rest = case (if null exact then named isPrefixOf else exact, drop 1 <$> attached) of
  ([], _) -> (Unknown ("--" ++ text), rest)
  ([Option _ _ (NoArg x) _], Nothing) -> (Found x, rest)
  ([Option _ _ (NoArg _) _], Just _) -> (mistake spelling "doesn't allow an argument\n", rest)
  ([Option _ _ (ReqArg make name) _], given) -> required spelling make name given rest
  ([Option _ _ (OptArg make _) _], given) -> (Found (make given), rest)
  (several, _) -> (ambiguous spelling several, rest)
  where
    (word, attached) = inhabited <$> break (== '=') text
    spelling = "--" ++ word
    exact = named (==)
    named matches = [option | option@(Option _ names _ _) <- options, any (word `matches`) names]

-- | What follows a letter in its word is its argument, or else more letters.
shortOption :: [OptDescr a] -> Char -> String -> [String] -> (Item a, [String])
shortOption options letter text rest =
  case [option | option@(Option letters _ _ _) <- options, letter `elem` letters] of
    [] -> (Unknown spelling, others)
    [Option _ _ (NoArg x) _] -> (Found x, others)
    [Option _ _ (ReqArg make name) _] -> required spelling make name (inhabited text) rest
    [Option _ _ (OptArg make _) _] -> (Found (make (inhabited text)), rest)
    several -> (ambiguous spelling several, rest)
  where
    spelling = ['-', letter]
    others = if null text then rest else ('-' : text) : rest

-- | An argument that is attached to its option, or else is the next word.
required :: String -> (String -> a) -> String -> Maybe String -> [String] -> (Item a, [String])
required _ make _ (Just argument) rest = (Found (make argument), rest)
required _ make _ Nothing (argument : rest) = (Found (make argument), rest)
required spelling _ name Nothing [] = (mistake spelling ("requires an argument " ++ name ++ "\n"), [])

ambiguous :: String -> [OptDescr a] -> Item a
ambiguous spelling = mistake spelling . usageInfo "is ambiguous; could be one of:"

mistake :: String -> String -> Item a
mistake spelling reason = Mistake ("option `" ++ spelling ++ "' " ++ reason)

inhabited :: String -> Maybe String
inhabited text = if null text then Nothing else Just text

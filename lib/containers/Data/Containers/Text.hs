-- | The @fromList [..]@ notation in which every container is shown and read.
module Data.Containers.Text (showsFromList, readFromList) where

import Text.Read

showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList precedence items = showParen (precedence > 10) (showString "fromList " . shows items)

readFromList :: Read a => ReadPrec [a]
readFromList = parens . prec 10 $ do
  Ident "fromList" <- lexP
  readPrec

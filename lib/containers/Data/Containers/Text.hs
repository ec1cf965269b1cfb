-- | The @fromList [..]@ notation in which every container is shown and read.
module Data.Containers.Text (showsFromList, readFromList, liftReadFromList) where

import Data.Functor.Classes (readData, readUnaryWith)
import Text.Read

-- | Takes the list, as it is shown.
showsFromList :: Int -> ShowS -> ShowS
showsFromList precedence items = showParen (precedence > 10) (showString "fromList " . items)

readFromList :: Read a => ReadPrec [a]
readFromList = liftReadFromList readListPrec

liftReadFromList :: ReadPrec [a] -> ReadPrec [a]
liftReadFromList items = readData (readUnaryWith items "fromList" id)

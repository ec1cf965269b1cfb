-- | Text for the newtypes that are shown and read without their field's name.
module Data.Functor.Wrapper (showsWrapped, readsWrapped) where

import GHC.Show (showsPrefix)
import Prelude

-- | Takes the name of the constructor and the precedence.
showsWrapped :: Show a => String -> Int -> a -> ShowS
showsWrapped name precedence x = showsPrefix precedence name [showsPrec 11 x]

readsWrapped :: Read a => String -> (a -> b) -> Int -> ReadS b
readsWrapped name wrap precedence = readParen (precedence > 10) $ \text ->
  [(wrap x, rest) | (word, field) <- lex text, word == name, (x, rest) <- readsPrec 11 field]

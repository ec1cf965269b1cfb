-- | Help for the instances of proofs, which are types with one value.
module Data.Type.Evidence (readEvidence, evidenceAt) where

import GHC.Base
import GHC.Num ()
import GHC.Read
import Text.ParserCombinators.ReadPrec (ReadPrec)
import Text.Read.Lex (Lexeme (Ident))

-- | Reads the value by its name.
readEvidence :: String -> a -> ReadPrec a
readEvidence name proof = parens (proof <$ expectP (Ident name))

-- | @toEnum@, given the module to blame for any position but zero.
evidenceAt :: String -> a -> Int -> a
evidenceAt _ proof 0 = proof
evidenceAt home _ _ = errorWithoutStackTrace (home ++ ".toEnum: bad argument")

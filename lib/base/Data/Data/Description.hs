-- | Descriptions of data types and of their constructors.
module Data.Data.Description
  ( DataType, DataRep (..), dataTypeName, dataTypeRep, mkDataType, mkIntType, mkFloatType,
    mkCharType, mkNoRepType, algebraicType, isAlgType, isNorepType, dataTypeConstrs, indexConstr,
    maxConstrIndex, repConstr, readConstr, Constr, ConstrRep (..), ConIndex, Fixity (..), mkConstr,
    mkIntegralConstr, mkRealConstr, mkCharConstr, constrType, constrRep, constrFields, constrFixity,
    constrIndex, showConstr, tyconModule, tyconUQname
  ) where

import Data.List (elemIndex, find)
import Data.Maybe (fromMaybe)
import Prelude
import Text.Read (readMaybe)

data DataType = DataType {tycon :: String, datarep :: DataRep}
  deriving (Show)

data DataRep = AlgRep [Constr] | IntRep | FloatRep | CharRep | NoRep
  deriving (Eq, Show)

-- | A constructor, or for a primitive type a value.
data Constr = Constr
  { constrRep :: ConstrRep
  , showConstr :: String
  , constrFields :: [String]
  , constrFixity :: Fixity
  , constrType :: DataType
  }

instance Show Constr where
  show = showConstr

instance Eq Constr where
  a == b = constrRep a == constrRep b

data ConstrRep = AlgConstr ConIndex | IntConstr Integer | FloatConstr Rational | CharConstr Char
  deriving (Eq, Show)

-- | The position of a constructor in its type, counting from 1.
type ConIndex = Int

data Fixity = Prefix | Infix
  deriving (Eq, Show)

-- * Types

dataTypeName :: DataType -> String
dataTypeName = tycon

dataTypeRep :: DataType -> DataRep
dataTypeRep = datarep

mkDataType :: String -> [Constr] -> DataType
mkDataType name = DataType name . AlgRep

mkIntType, mkFloatType, mkCharType, mkNoRepType :: String -> DataType
mkIntType name = DataType name IntRep
mkFloatType name = DataType name FloatRep
mkCharType name = DataType name CharRep
mkNoRepType name = DataType name NoRep

-- | For derived instances. Each constructor has a name, field names, and whether it is an operator.
algebraicType :: String -> [(String, [String], Bool)] -> DataType
algebraicType name constructors = described
  where
    described = mkDataType name (zipWith describe [1 ..] constructors)
    describe index (text, fields, operator) =
      Constr (AlgConstr index) text fields (if operator then Infix else Prefix) described

isAlgType, isNorepType :: DataType -> Bool
isAlgType ty = case datarep ty of { AlgRep _ -> True; _ -> False }
isNorepType ty = case datarep ty of { NoRep -> True; _ -> False }

unsupported :: String -> String -> DataType -> a
unsupported function sort ty = errorWithoutStackTrace
  ("Data.Data." ++ function ++ " is not supported for " ++ tycon ty ++ ", as it is not " ++ sort ++ " data type.")

constructorsFor :: String -> DataType -> [Constr]
constructorsFor _ (DataType _ (AlgRep constructors)) = constructors
constructorsFor function ty = unsupported function "an algebraic" ty

dataTypeConstrs :: DataType -> [Constr]
dataTypeConstrs = constructorsFor "dataTypeConstrs"

indexConstr :: DataType -> ConIndex -> Constr
indexConstr ty index = constructorsFor "indexConstr" ty !! (index - 1)

maxConstrIndex :: DataType -> ConIndex
maxConstrIndex = length . constructorsFor "maxConstrIndex"

repConstr :: DataType -> ConstrRep -> Constr
repConstr ty rep = case (datarep ty, rep) of
  (AlgRep _, AlgConstr index) -> indexConstr ty index
  (IntRep, IntConstr n) -> mkIntegralConstr ty n
  (FloatRep, FloatConstr x) -> mkRealConstr ty x
  (CharRep, CharConstr c) -> mkCharConstr ty c
  _ -> errorWithoutStackTrace "Data.Data.repConstr: The given ConstrRep does not fit to the given DataType."

-- | The constructor that is shown so.
readConstr :: DataType -> String -> Maybe Constr
readConstr ty text = case datarep ty of
  AlgRep constructors -> find ((== text) . showConstr) constructors
  IntRep -> primitive ty text . IntConstr <$> readMaybe text
  FloatRep -> primitive ty text . FloatConstr . toRational <$> (readMaybe text :: Maybe Double)
  CharRep -> primitive ty text . CharConstr <$> readMaybe text
  NoRep -> Nothing

-- * Constructors

-- | Its position is that of its name among the type's constructors.
mkConstr :: DataType -> String -> [String] -> Fixity -> Constr
mkConstr ty name fields fixity = Constr (AlgConstr (1 + position)) name fields fixity ty
  where
    position = fromMaybe stranger (elemIndex name (map showConstr (dataTypeConstrs ty)))
    stranger = errorWithoutStackTrace ("Data.Data.mkConstr: couldn't find constructor " ++ name)

primitive :: DataType -> String -> ConstrRep -> Constr
primitive ty text rep = Constr rep text (lacks "constrFields") (lacks "constrFixity") ty
  where
    lacks function = errorWithoutStackTrace ("Data.Data." ++ function)

mkIntegralConstr :: (Integral a, Show a) => DataType -> a -> Constr
mkIntegralConstr ty n
  | datarep ty == IntRep = primitive ty (show n) (IntConstr (toInteger n))
  | otherwise = unsupported "mkIntegralConstr" "an Integral" ty

mkRealConstr :: (Real a, Show a) => DataType -> a -> Constr
mkRealConstr ty x
  | datarep ty == FloatRep = primitive ty (show x) (FloatConstr (toRational x))
  | otherwise = unsupported "mkRealConstr" "a Real" ty

mkCharConstr :: DataType -> Char -> Constr
mkCharConstr ty c
  | datarep ty == CharRep = primitive ty (show c) (CharConstr c)
  | otherwise = unsupported "mkCharConstr" "an Char" ty

constrIndex :: Constr -> ConIndex
constrIndex constructor = case constrRep constructor of
  AlgConstr index -> index
  _ -> unsupported "constrIndex" "an algebraic" (constrType constructor)

-- * Names

-- | The parts of a qualified name before its last dot, and after it.
tyconModule, tyconUQname :: String -> String
tyconModule = reverse . drop 1 . dropWhile (/= '.') . reverse
tyconUQname = reverse . takeWhile (/= '.') . reverse

{-# LANGUAGE DeriveDataTypeable, RankNTypes #-}
import Control.Exception
import Control.Monad
import Data.Data
import Data.Maybe
import Data.Ratio
import Data.Word

data Term a = Leaf Int a | Term a :+: Term a | Named {label :: String, (%%) :: [Term a]} | Empty
  deriving (Data, Show)

newtype Wrapper = Wrapper (Maybe Bool) deriving (Data, Show)

everywhere :: (forall d. Data d => d -> d) -> forall d. Data d => d -> d
everywhere f = f . gmapT (everywhere f)

collect :: (Data a, Typeable b) => a -> [b]
collect x = maybeToList (cast x) ++ concat (gmapQ collect x)

halve :: (Data d, MonadPlus m) => d -> m d
halve x = case cast x of
  Just n | even n -> return (fromJust (cast (n `div` 2 :: Int)))
  _ -> mzero

newtype Size a = Size (a -> Int)

-- The length of a list of anything.
listLength :: Data a => a -> Maybe Int
listLength x = fmap (\(Size f) -> f x) (dataCast1 (Size (length :: [d] -> Int)))

failing :: a -> IO ()
failing x = void (evaluate x) `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  let term = Named "n" [Leaf 1 'a' :+: Leaf 2 'b', Empty]
      ty = dataTypeOf term
  print (everywhere (\x -> maybe x (fromJust . cast . (* (10 :: Int))) (cast x)) term)
  print (collect term :: [Int], collect term :: String)
  print (ty, [(c, constrFields c, constrFixity c, constrRep c) | c <- dataTypeConstrs ty])
  print (toConstr term, toConstr (Wrapper Nothing), toConstr "a", toConstr ((), ()), toConstr (1 % 2 :: Rational))
  print (dataTypeOf 'a', dataTypeOf (1 :: Word8), dataTypeOf (Just ()), toConstr (1.5 :: Double))
  print (map (readConstr ty) ["Empty", ":+:", "Other"], readConstr (dataTypeOf 'a') "'b'")
  print (fromConstrB (fromConstr (toConstr (7 :: Int))) (indexConstr ty 1) :: Term Int)
  print (gmapQl (++) "<" (show . toConstr) term, gmapQr (++) ">" (show . toConstr) term, gmapQi 1 toConstr term)
  let numbers = (1 :: Int, 2 :: Int, 4 :: Int)
  print (gmapMp halve numbers ++ [], gmapMo halve numbers ++ [], gmapM halve numbers `mplus` Nothing)
  print (listLength "abc", listLength (Just 'a'), listLength term)
  print (tyconModule "A.B.C", tyconUQname "A.B.C", maxConstrIndex ty)
  failing (dataTypeConstrs (dataTypeOf 'a'))
  failing (fromConstr (toConstr 'a') :: Int)
  failing (mkIntegralConstr ty (1 :: Int))

{-# LANGUAGE BangPatterns, GADTs, RankNTypes, ScopedTypeVariables #-}

-- | What every random program may use, and the driver that runs a batch of them. Calls go through
-- 'opaque' where a copy for each caller would only waste the compiler's time.
module Support where

import Control.Exception
import Control.Monad
import Data.Bits
import Data.Int
import Data.Word
import Debug.Trace
import System.Environment
import System.IO
import System.IO.Unsafe
import System.Mem

-- * The transcript

-- | Runs the programs from the position that the first argument gives, each on several inputs, and
-- ends each one's transcript with a line that says what it allocated.
runAll :: [Seed -> IO ()] -> IO ()
runAll programs = do
  hSetBuffering stdout LineBuffering
  first : _ <- getArgs
  let skipped = foldl (\n digit -> 10 * n + fromEnum digit - fromEnum '0') 0 first
  forM_ (drop skipped (opaque programs)) $ \program -> do
    before <- getAllocationCounter
    forM_ [0, 2, 4, 6, 1, 3] $ \n -> program (Seed n 0 "")
    after <- getAllocationCounter
    say ("== " ++ show (before - after))

say :: String -> IO ()
say text = putStrLn text
{-# NOINLINE say #-}

-- | What programs give to 'throwIO'. Every other exception is a bottom, and those are all alike.
data Thrown = Thrown Int

instance Show Thrown where
  show _ = "Thrown"

instance Exception Thrown

caught :: SomeException -> IO ()
caught exception = describe exception >>= say
{-# NOINLINE caught #-}

describe :: SomeException -> IO String
describe exception
  | Just (Thrown n) <- fromException exception = ("thrown " ++) <$> render 1 (Part n)
  | Just (SomeAsyncException _) <- fromException exception = throwIO exception
  | otherwise = return "_|_"

-- | One part of a transcript. Whatever happens in it, the next part starts afresh.
attempt :: IO () -> IO ()
attempt action = (action `catch` caught) >> say "--"
{-# INLINE attempt #-}

-- | Reports the exception that an action throws, before a clean-up action can replace it.
watch :: IO a -> IO a
watch action = action `catch` \exception -> caught exception >> throwIO exception

-- * Showing values that may have bottoms inside

data Part = forall a. Observe a => Part a

data View = View String [Part]

class Observe a where
  -- | The outermost constructor, and its fields.
  view :: a -> View

observe :: Observe a => a -> IO ()
observe x = opaque (render 16 >=> say) (Part x)

render :: Int -> Part -> IO String
render 0 _ = return "..."
render depth (Part x) = try (evaluate (view x)) >>= either describe inside
  where
    inside (View name []) = return name
    inside (View name parts) = do
      fields <- mapM (render (depth - 1)) parts
      return ("(" ++ unwords (name : fields) ++ ")")
{-# NOINLINE render #-}

-- | A number that depends on the top few levels of a value.
digest :: Observe a => a -> Int
digest x = opaque hash 4 (Part x)

hash :: Int -> Part -> Int
hash 0 _ = 0
hash depth (Part x) = case view x of
  View name parts -> foldl step 0 (map fromEnum name ++ map (hash (depth - 1)) parts)
  where
    step total n = (3 * total + n) .&. 1023

atom :: Show a => a -> View
atom !x = View (show x) []

whole :: Integral a => a -> View
whole = atom . toInteger

instance Observe Int where view = whole
instance Observe Int8 where view = whole
instance Observe Int16 where view = whole
instance Observe Int32 where view = whole
instance Observe Int64 where view = whole
instance Observe Word where view = whole
instance Observe Word8 where view = whole
instance Observe Word16 where view = whole
instance Observe Word32 where view = whole
instance Observe Word64 where view = whole
instance Observe Integer where view = atom
instance Observe Double where view = atom
instance Observe Float where view = atom
instance Observe Char where view = whole . fromEnum
instance Observe Bool where view = atom
instance Observe Ordering where view = atom
instance Observe () where view = atom

instance Observe a => Observe [a] where
  view [] = View "[]" []
  view (x : rest) = View ":" [Part x, Part rest]

instance Observe a => Observe (Maybe a) where
  view Nothing = View "Nothing" []
  view (Just x) = View "Just" [Part x]

instance (Observe a, Observe b) => Observe (Either a b) where
  view (Left x) = View "Left" [Part x]
  view (Right y) = View "Right" [Part y]

instance (Observe a, Observe b) => Observe (a, b) where
  view (x, y) = View "," [Part x, Part y]

instance (Observe a, Observe b, Observe c) => Observe (a, b, c) where
  view (x, y, z) = View ",," [Part x, Part y, Part z]

-- * Inputs that the optimiser cannot know

-- | A pseudo-random number, how deep inside a sample it is used, and what that sample is called.
-- An odd number gives samples with bottoms in them.
data Seed = Seed !Int !Int String

-- | For the code that is not given one.
seed :: Seed
seed = Seed 8 0 ""

-- | Another number, which is odd if the first is.
mix :: Int -> Int -> Int
mix n salt = (((n + 2 * salt + 1) * 2654435761) `shiftR` 11) .&. 0xffffffe .|. n .&. 1

class Sample a where
  make :: Seed -> a

-- | A value that traces the evaluation of each of its parts.
sample :: Sample a => String -> Seed -> a
sample label source = opaque start label source make

start :: String -> Seed -> (Seed -> a) -> a
start label (Seed n _ _) = inner 0 (Seed (foldl (\m c -> mix m (fromEnum c)) n label) (-1) label)

field :: Sample a => Int -> Seed -> a
field index source = opaque inner index source make

inner :: Int -> Seed -> (Seed -> a) -> a
inner index (Seed n depth label) build
  | odd m && m .&. 24 == 0 = undefined
  | m .&. 224 == 0 = trace label (collect (build next))
  | otherwise = trace label (build next)
  where
    m = mix n index
    next = Seed m (depth + 1) label

-- | One of so many alternatives. Deep inside a sample it is the first, which is not recursive.
choose :: Int -> Seed -> Int
choose count (Seed n depth _) = if depth > 3 then 0 else (n `shiftR` 8) `rem` count
{-# NOINLINE choose #-}

oneOf :: [a] -> Seed -> a
oneOf = opaque (\values -> let count = length values in \(Seed n _ _) -> values !! ((n `shiftR` 8) `rem` count))

number :: Sized a => Seed -> a
number = oneOf [0, 0, 1, 1, 2, 3, 6, -1, -7, maxBound, minBound, maxBound `quot` 2]

instance Sample Int where make = number
instance Sample Int8 where make = number
instance Sample Int16 where make = number
instance Sample Int32 where make = number
instance Sample Int64 where make = number
instance Sample Word where make = number
instance Sample Word8 where make = number
instance Sample Word16 where make = number
instance Sample Word32 where make = number
instance Sample Word64 where make = number
instance Sample Integer where make = oneOf [0, 1, 2, 3, -1, -7, bit 62 - 1, negate (bit 62), bit 63, bit 70]
instance Sample Double where make = oneOf [0, 1, 2.5, -3, -0.0, 0.1, 1 / 0, 0 / 0]
instance Sample Float where make = oneOf [0, 1, 2.5, -3, -0.0, 0.1, 1 / 0, 0 / 0]
instance Sample Char where make = oneOf "az\0\955"
instance Sample Bool where make = oneOf [False, True]

instance Sample a => Sample [a] where
  make source = if choose 4 source == 0 then [] else field 0 source : field 1 source

instance Sample a => Sample (Maybe a) where
  make source = if choose 3 source == 0 then Nothing else Just (field 0 source)

instance (Sample a, Sample b) => Sample (Either a b) where
  make source = if choose 2 source == 0 then Left (field 0 source) else Right (field 0 source)

instance (Sample a, Sample b) => Sample (a, b) where
  make source = (field 0 source, field 1 source)

instance (Observe a, Sample b) => Sample (a -> b) where
  make source x = field (if choose 3 source == 0 then 0 else digest x) source

instance Sample a => Sample (IO a) where
  make source = case choose 4 source of
    0 -> return (field 0 source)
    1 -> throwIO (Thrown 7)
    _ -> say "action" >> return (field 0 source)

-- * Numbers

class (Integral a, Bits a, Show a, Observe a) => Whole a

instance Whole Int
instance Whole Int8
instance Whole Int16
instance Whole Int32
instance Whole Int64
instance Whole Word
instance Whole Word8
instance Whole Word16
instance Whole Word32
instance Whole Word64
instance Whole Integer

class (Whole a, Bounded a, FiniteBits a) => Sized a

instance Sized Int
instance Sized Int8
instance Sized Int16
instance Sized Int32
instance Sized Int64
instance Sized Word
instance Sized Word8
instance Sized Word16
instance Sized Word32
instance Sized Word64

-- | How often a loop goes round.
fuel :: Int -> Int
fuel n = n .&. 3

-- | A number that every rounding function takes to an 'Int'.
finite :: RealFloat a => a -> a
finite x = if abs x < 1.0e9 then x else 0

-- * Identities that the optimiser cannot see through

opaque, collect, churn :: a -> a
opaque x = x
{-# NOINLINE opaque #-}

-- | Moves all young objects while its caller waits.
collect x = unsafePerformIO (performMinorGC >> return x)
{-# NOINLINE collect #-}

-- | Allocates a little, so that the nursery runs out somewhere else.
churn x = length (reverse (replicate 20 x)) `seq` x
{-# NOINLINE churn #-}

-- * Functions with rules, each of which is true

both :: a -> (a, a)
both x = (x, x)
{-# NOINLINE [1] both #-}

always :: a -> b -> a
always x _ = x
{-# NOINLINE [0] always #-}

wrap :: a -> [a]
wrap x = [x]
{-# INLINE [0] wrap #-}

unwrap :: [a] -> a
unwrap = head
{-# INLINE [0] unwrap #-}

double :: Num a => a -> a
double x = x + x
{-# NOINLINE [1] double #-}

scale :: Num a => a -> a -> a
scale factor x = factor * x
{-# INLINE [~1] scale #-}

{-# RULES
"both" forall x. both x = (x, x)
"always" forall x. always x = \_ -> x
"unwrap/wrap" forall x. unwrap (wrap x) = x
"double/Word8" forall (x :: Word8). double x = (x `shiftL` 1) .&. 254
  #-}

-- * Higher-order functions, existentials and polymorphic recursion

twice :: (a -> a) -> a -> a
twice f = f . f

onBoth :: (Whole a, Whole b) => (forall t. Whole t => t -> t) -> a -> b -> (a, b)
onBoth f x y = (f x, f y)

nested :: Ord a => Int -> a -> a -> Ordering
nested 0 x y = compare x y
nested n x y = nested (n - 1) (Just x) (Just y)

newtype Wrapper a = Wrapper a

data Some = forall a. Whole a => Some a

data Machine b = forall s. Machine s (s -> s) (s -> b)

data Term a where
  Pure :: a -> Term a
  Number :: !Int -> Term Int
  Half :: Double -> Term Double
  Add :: Term Int -> Term Int -> Term Int
  IsZero :: Term Int -> Term Bool
  If :: Term Bool -> Term a -> Term a -> Term a
  Pair :: Term a -> Term b -> Term (a, b)
  First :: Term (a, b) -> Term a
  Lambda :: (a -> Term b) -> Term (a -> b)
  Apply :: Term (a -> b) -> Term a -> Term b

eval :: Term a -> a
eval (Pure x) = x
eval (Number n) = n
eval (Half x) = x / 2
eval (Add x y) = eval x + eval y
eval (IsZero x) = eval x == 0
eval (If c x y) = if eval c then eval x else eval y
eval (Pair x y) = (eval x, eval y)
eval (First p) = fst (eval p)
eval (Lambda f) = eval . f
eval (Apply f x) = eval f (eval x)

-- * Monads

newtype State s a = State {runState :: s -> (a, s)}

instance Functor (State s) where fmap = liftM
instance Applicative (State s) where
  pure x = State (\s -> (x, s))
  (<*>) = ap
instance Monad (State s) where
  m >>= k = State (\s -> case runState m s of (x, next) -> runState (k x) next)

get :: State s s
get = State (\s -> (s, s))

put :: s -> State s ()
put s = State (\_ -> ((), s))

newtype Cont r a = Cont {runCont :: (a -> r) -> r}

instance Functor (Cont r) where fmap = liftM
instance Applicative (Cont r) where
  pure x = Cont (\k -> k x)
  (<*>) = ap
instance Monad (Cont r) where
  m >>= f = Cont (\k -> runCont m (\x -> runCont (f x) k))

-- | A list without end. All its links are values, so the optimiser may make that field strict.
data Ring a = Ring a (Ring a)

around :: Int -> Ring a -> [a]
around n (Ring x next) = if n <= 0 then [] else x : around (n - 1) next

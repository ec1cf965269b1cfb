-- Modules that GHC 9.0 accepts, given the extensions that lazuli has on by default.

-- file: singletons.hs
{-# LANGUAGE GADTs, DataKinds, TypeFamilies, UndecidableInstances, ScopedTypeVariables, AllowAmbiguousTypes #-}
module M where
import Data.Kind
import Data.Type.Equality
import Data.Proxy
data Nat = Z | S Nat
data family Sing (a :: k)
data instance Sing (n :: Nat) where
  SZ :: Sing 'Z
  SS :: Sing n -> Sing ('S n)
data instance Sing (b :: Bool) where
  STrue :: Sing 'True
  SFalse :: Sing 'False
class SingI (a :: k) where sing :: Sing a
instance SingI 'Z where sing = SZ
instance SingI n => SingI ('S n) where sing = SS sing
type family a + b where
  'Z + b = b
  'S a + b = 'S (a + b)
plusZ :: Sing (n :: Nat) -> (n + 'Z) :~: n
plusZ SZ = Refl
plusZ (SS n) = case plusZ n of Refl -> Refl

-- file: kind_class.hs
{-# LANGUAGE GADTs, DataKinds, TypeFamilies #-}
module M where
import Data.Kind
data family Sing (a :: k)
class SingKind k where
  type Demote k :: Type
  fromSing :: Sing (a :: k) -> Demote k
data instance Sing (b :: Bool) where
  STrue :: Sing 'True
  SFalse :: Sing 'False
instance SingKind Bool where
  type Demote Bool = Bool
  fromSing STrue = True
  fromSing SFalse = False
x :: Bool
x = fromSing STrue

-- file: proofs.hs
{-# LANGUAGE GADTs, DataKinds, TypeFamilies, UndecidableInstances, ScopedTypeVariables, AllowAmbiguousTypes #-}
module M where
import Data.Type.Equality
import Data.Proxy
import Data.Kind
data Nat = Z | S Nat
data SNat :: Nat -> Type where { SZ :: SNat Z; SS :: SNat n -> SNat (S n) }
type family (a :: Nat) + (b :: Nat) :: Nat where { Z + b = b; S a + b = S (a + b) }
type family a :* b where { Z :* b = Z; S a :* b = b + (a :* b) }
data Vec n a where { Nil :: Vec Z a; (:>) :: a -> Vec n a -> Vec (S n) a }
infixr 5 :>
deriving instance Show a => Show (Vec n a)
deriving instance Eq a => Eq (Vec n a)
deriving instance Ord a => Ord (Vec n a)
deriving instance Functor (Vec n)
deriving instance Foldable (Vec n)
deriving instance Traversable (Vec n)
plusZ :: SNat n -> n + Z :~: n
plusZ SZ = Refl
plusZ (SS n) = gcastWith (plusZ n) Refl
plusS :: forall n m. SNat n -> Proxy m -> n + S m :~: S (n + m)
plusS SZ _ = Refl
plusS (SS n) p = case plusS n p of Refl -> Refl
comm :: SNat a -> SNat b -> a + b :~: b + a
comm SZ b = sym (plusZ b)
comm (SS (a :: SNat k)) b = case (comm a b, plusS b (Proxy @k)) of (Refl, Refl) -> Refl
len :: Vec n a -> SNat n
len Nil = SZ
len (_ :> v) = SS (len v)
rev :: Vec n a -> Vec n a
rev v = gcastWith (plusZ (len v)) $ go v Nil
  where go :: forall p q a. Vec p a -> Vec q a -> Vec (p + q) a
        go Nil acc = acc
        go (x :> xs) acc = gcastWith (plusS (len xs) (Proxy :: Proxy q)) (go xs (x :> acc))
app :: Vec n a -> Vec m a -> Vec (n + m) a
app Nil w = w
app (x :> v) w = x :> app v w
cat :: Vec n (Vec m a) -> Vec (n :* m) a
cat Nil = Nil
cat (v :> vs) = app v (cat vs)
data Fin n where { FZ :: Fin (S n); FS :: Fin n -> Fin (S n) }
(!) :: Vec n a -> Fin n -> a
(x :> _) ! FZ = x
(_ :> v) ! FS i = v ! i
Nil ! i = case i of {}
instance TestEquality SNat where
  testEquality SZ SZ = Just Refl
  testEquality (SS a) (SS b) = do { Refl <- testEquality a b; pure Refl }
  testEquality _ _ = Nothing
infixl 6 +

-- file: hlist.hs
{-# LANGUAGE GADTs, DataKinds, TypeFamilies, UndecidableInstances, ScopedTypeVariables, AllowAmbiguousTypes, FunctionalDependencies #-}
module M where
import Data.Kind
import Data.Proxy
import Data.Functor.Identity
import Data.Functor.Const
data Rec :: (k -> Type) -> [k] -> Type where
  RNil :: Rec f '[]
  (:&) :: !(f r) -> !(Rec f rs) -> Rec f (r ': rs)
infixr 7 :&
type family All (c :: k -> Constraint) (ts :: [k]) :: Constraint where
  All _ '[] = ()
  All c (t : ts) = (c t, All c ts)
type family xs ++ ys where { '[] ++ ys = ys; (x : xs) ++ ys = x : (xs ++ ys) }
type family Map (f :: a -> b) (xs :: [a]) :: [b] where { Map f '[] = '[]; Map f (x : xs) = f x : Map f xs }
cmap :: forall c ts r. All c ts => (forall x. c x => x -> r) -> Rec Identity ts -> [r]
cmap _ RNil = []
cmap f (Identity x :& xs) = f x : cmap @c f xs
t = cmap @Show show (Identity 'a' :& Identity True :& RNil)
rmap :: (forall x. f x -> g x) -> Rec f rs -> Rec g rs
rmap _ RNil = RNil
rmap n (x :& xs) = n x :& rmap n xs
class Has t ts where get :: Rec f ts -> f t
instance {-# OVERLAPPING #-} Has t (t : ts) where get (x :& _) = x
instance Has t ts => Has t (u : ts) where get (_ :& xs) = get xs
class (f x, g x) => And f g x
instance (f x, g x) => And f g x
u = cmap @(And Show Num) (show . (+1)) (Identity (1::Int) :& RNil)
data Dict c = c => Dict
newtype a :- b = Sub (a => Dict b)
ordEq :: Ord a :- Eq a
ordEq = Sub Dict
(\\) :: a => (b => r) -> (a :- b) -> r
r \\ Sub Dict = r
trans :: (b :- c) -> (a :- b) -> a :- c
trans f g = Sub $ Dict \\ f \\ g
data Some c = forall a. c a => Some a
s :: Some Show -> String
s (Some a) = show a
type family Fun as r where { Fun '[] r = r; Fun (a : as) r = a -> Fun as r }
ap :: Fun as r -> Rec Identity as -> r
ap r RNil = r
ap f (Identity x :& xs) = ap (f x) xs
v = ap (+) (Identity (1::Int) :& Identity 2 :& RNil) :: Int
type P = '(Int, 'True)
type family Fst (p :: (a, b)) :: a where Fst '(x, _) = x
w :: Fst P
w = 3
type L = [Int, Bool]
type L1 = '[ '[Int], '[] ]

-- file: lenses.hs
{-# LANGUAGE ScopedTypeVariables, TypeFamilies, FunctionalDependencies, LambdaCase #-}
module M where
import Data.Functor.Identity
import Data.Functor.Const
import Data.Monoid
import Data.Coerce
import Data.Function ((&))
import Control.Monad.State
import qualified Data.Map as M
type Lens s t a b = forall f. Functor f => (a -> f b) -> s -> f t
type Lens' s a = Lens s s a a
type Traversal' s a = forall f. Applicative f => (a -> f a) -> s -> f s
type Getting r s a = (a -> Const r a) -> s -> Const r s
class Profunctor p where dimap :: (a -> b) -> (c -> d) -> p b c -> p a d
class Profunctor p => Choice p where right' :: p a b -> p (Either c a) (Either c b)
instance Profunctor (->) where dimap f g h = g . h . f
instance Choice (->) where right' = fmap
type Prism s t a b = forall p f. (Choice p, Applicative f) => p a (f b) -> p s (f t)
prism :: (b -> t) -> (s -> Either t a) -> Prism s t a b
prism bt seta = dimap seta (either pure (fmap bt)) . right'
_Just :: Prism (Maybe a) (Maybe b) a b
_Just = prism Just $ maybe (Left Nothing) Right
lens :: (s -> a) -> (s -> b -> t) -> Lens s t a b
lens g s f x = s x <$> f (g x)
(#.) :: Coercible c b => (b -> c) -> (a -> b) -> (a -> c)
(#.) _ = coerce (\x -> x :: b) :: forall a b. Coercible b a => a -> b
view :: Getting a s a -> s -> a
view l = getConst #. l Const
over l f = runIdentity . l (Identity . f)
l %= f = modify (over l f)
data P = P { _x :: Int, _m :: M.Map String Int }
x :: Lens' P Int
x = lens _x $ \p v -> p { _x = v }
type family Index m
class At m where { type Val m; at :: Index m -> Lens' m (Maybe (Val m)) }
type instance Index (M.Map k v) = k
instance Ord k => At (M.Map k v) where
  type Val (M.Map k v) = v
  at k f m = f (M.lookup k m) <&> \case { Nothing -> M.delete k m; Just v -> M.insert k v m }
    where (<&>) = flip fmap
class Field1 s t a b | s -> a, t -> b, s b -> t, t a -> s where _1 :: Lens s t a b
instance Field1 (a, c) (b, c) a b where _1 f (a, c) = (, c) <$> f a
instance Field1 (a, c, d) (b, c, d) a b where _1 f (a, c, d) = (, c, d) <$> f a
t = (((1::Int), 'a'), True) & over (_1 . _1) show
newtype RL s a = RL { getL :: Lens' s a }
ls :: [RL P Int]
ls = [RL x, RL { getL = x }]
k p = [view l p | RL l <- ls]
zoom' :: Lens' s a -> State a r -> State s r
zoom' l m = state $ \s -> l (runState m) s
both :: Traversal' (a, a) a
both f ~(a, b) = (,) <$> f a <*> f b
go :: State P ()
go = do { x %= (+ 1); zoom' x $ put 3 }

-- file: free.hs
{-# LANGUAGE GADTs, DataKinds, TypeFamilies, UndecidableInstances, ScopedTypeVariables, AllowAmbiguousTypes, LambdaCase #-}
module M where
import Data.Kind
import Control.Monad
data Free f a = Pure a | Free (f (Free f a)) deriving (Functor, Foldable, Traversable)
deriving instance (Show a, Show (f (Free f a))) => Show (Free f a)
instance Functor f => Applicative (Free f) where { pure = Pure; (<*>) = ap }
instance Functor f => Monad (Free f) where { Pure a >>= k = k a; Free m >>= k = Free ((>>= k) <$> m) }
data (f :+: g) a = L (f a) | R (g a) deriving Functor
infixr 5 :+:
class (Functor f, Functor g) => f :<: g where inj :: f a -> g a
instance Functor f => f :<: f where inj = id
instance {-# OVERLAPPING #-} (Functor f, Functor g) => f :<: (f :+: g) where inj = L
instance {-# OVERLAPPABLE #-} (Functor h, f :<: g) => f :<: (h :+: g) where inj = R . inj
type f ~> g = forall x. f x -> g x
foldFree :: Monad m => (f ~> m) -> Free f ~> m
foldFree _ (Pure a) = pure a
foldFree n (Free m) = n m >>= foldFree n
data Say k = Say String k deriving Functor
data Ask k = Ask (String -> k) deriving Functor
say s = Free (inj (Say s (Pure ())))
p :: Free (Say :+: Ask) ()
p = say "x" >> Free (inj (Ask Pure)) >>= say
z = show (Free (Just (Pure 'a')))
data Union (r :: [Type -> Type]) a where { Here :: f a -> Union (f : r) a; There :: Union r a -> Union (f : r) a }
data Eff r a where { Done :: a -> Eff r a; Do :: Union r x -> (x -> Eff r a) -> Eff r a }
instance Functor (Eff r) where fmap = liftM
instance Applicative (Eff r) where { pure = Done; (<*>) = ap }
instance Monad (Eff r) where { Done a >>= k = k a; Do u q >>= k = Do u (q >=> k) }
data N = Z | S N
type family Find f r :: N where { Find f (f : r) = Z; Find f (g : r) = S (Find f r) }
class Member' (n :: N) f r where inj' :: f a -> Union r a
instance r ~ (f : r') => Member' Z f r where inj' = Here
instance (r ~ (g : r'), Member' n f r') => Member' (S n) f r where inj' = There . inj' @n
type Member f r = Member' (Find f r) f r
send :: forall f r a. Member f r => f a -> Eff r a
send x = Do (inj' @(Find f r) x) Done
data St s a where { Get :: St s s; Put :: s -> St s () }
runSt :: s -> Eff (St s : r) a -> Eff r (a, s)
runSt s = \case
  Done a -> Done (a, s)
  Do (Here Get) k -> runSt s (k s)
  Do (Here (Put t)) k -> runSt t (k ())
  Do (There u) k -> Do u (runSt s . k)
run :: Eff '[] a -> a
run (Done a) = a
run (Do u _) = case u of {}
e = run . runSt (1 :: Int) . runSt True $ do { (n :: Int) <- send Get; send (Put (n > 1)) }
newtype Codensity m a = Codensity { runC :: forall b. (a -> m b) -> m b } deriving Functor
data Coyoneda f a = forall b. Coyoneda (b -> a) (f b)
deriving instance Functor (Coyoneda f)
data Cofree f a = a :< f (Cofree f a) deriving (Functor, Foldable)

-- file: schemes.hs
{-# LANGUAGE TypeFamilies, UndecidableInstances, ScopedTypeVariables, DefaultSignatures, PatternSynonyms, ViewPatterns, LambdaCase #-}
module M where
import Data.Kind
import Control.Arrow
import Data.Functor.Classes
newtype Fix f = Fix { unFix :: f (Fix f) }
deriving instance Eq (f (Fix f)) => Eq (Fix f)
instance Show1 f => Show (Fix f) where showsPrec d (Fix a) = showsPrec1 d a
type family Base t :: Type -> Type
class Functor (Base t) => Recursive t where
  project :: t -> Base t t
  cata :: (Base t a -> a) -> t -> a
  cata f = c where c = f . fmap c . project
  para :: (Base t (t, a) -> a) -> t -> a
  para t = p where p x = t . fmap ((,) <*> p) $ project x
class Functor (Base t) => Corecursive t where
  embed :: Base t t -> t
  ana :: (a -> Base t a) -> a -> t
  ana g = a where a = embed . fmap a . g
data ListF a b = Nil | Cons a b deriving Functor
type instance Base [a] = ListF a
type instance Base (Fix f) = f
instance Recursive [a] where project = \case { [] -> Nil; x : xs -> Cons x xs }
instance Functor f => Recursive (Fix f) where project = unFix
instance Functor f => Corecursive (Fix f) where embed = Fix
refix :: (Recursive s, Corecursive t, Base s ~ Base t) => s -> t
refix = cata embed
hoist n x = cata (embed . n) x `asTypeOf` x
total = cata (\case { Nil -> 0; Cons a b -> a + b }) [1, 2, 3]
size x = cata (\l -> 1 + sum l) x
newtype Mu f = Mu (forall a. (f a -> a) -> a)
type instance Base (Mu f) = f
instance Functor f => Corecursive (Mu f) where embed m = Mu (\f -> f (fmap (\(Mu g) -> g f) m))
pattern C a b = Fix (Cons a b)
pattern N :: Fix (ListF a)
pattern N = Fix Nil
{-# COMPLETE C, N #-}
newtype HFix h a = HIn (h (HFix h) a)
class HFunctor h where hmap :: (forall x. f x -> g x) -> h f a -> h g a
hcata :: HFunctor h => (forall x. h f x -> f x) -> HFix h a -> f a
hcata alg (HIn x) = alg (hmap (hcata alg) x)

-- file: via.hs
{-# LANGUAGE DerivingVia, DeriveAnyClass, UndecidableInstances, DataKinds, ScopedTypeVariables, DefaultSignatures, TypeFamilies, FunctionalDependencies #-}
module M where
import Data.Monoid
import Data.Ord
import Data.Coerce
import Data.Kind
import Control.Applicative
import Control.Monad.State
import Control.Monad.Reader
import Control.Monad.Except
import Control.Monad.Writer
import Control.Exception
import Data.Functor.Compose
import Data.Ix
import Data.Bits
newtype Score = Score Int deriving (Semigroup, Monoid) via Sum Int deriving stock (Show, Eq) deriving Ord via (Down Int)
newtype App' f a = App' (f a) deriving newtype (Functor, Applicative)
instance (Applicative f, Num a) => Num (App' f a) where (+) = liftA2 (+)
newtype MZ a = MZ (Maybe a) deriving Num via (App' Maybe a)
deriving via (App' ((->) r) a) instance Num a => Num (r -> a)
newtype P a = P (String -> Maybe (a, String)) deriving (Functor, Applicative, Monad, Alternative, MonadState String) via StateT String Maybe
newtype AppT m a = AppT (ReaderT Int (StateT String (ExceptT String m)) a)
  deriving newtype (Functor, Applicative, Monad, MonadIO, MonadReader Int, MonadState String, MonadError String, MonadFail, MonadFix)
deriving newtype instance MonadWriter w m => MonadWriter w (AppT m)
newtype T m a = T (StateT Int m a) deriving newtype (Functor, Applicative, Monad, MonadTrans)
newtype S s a = S (State s a) deriving newtype (Functor, Applicative, Monad, MonadState s)
data E = E deriving stock Show deriving anyclass Exception
newtype K a = K (IO (Maybe a)) deriving (Functor, Applicative) via Compose IO Maybe
newtype I = I Int deriving newtype (Eq, Ord, Ix, Bits, Enum, Num, Real, Integral, Bounded, Read, Show)
class Pretty a where { pretty :: a -> String; default pretty :: Show a => a -> String; pretty = show }
data B a = B a deriving (Show, Pretty)
class Monad m => MonadLog m where
  logm :: String -> m ()
  default logm :: (MonadTrans t, MonadLog n, m ~ t n) => String -> m ()
  logm = lift . logm
instance MonadLog m => MonadLog (StateT s m)
class Cont f where { type El f; ins :: El f -> f -> f }
instance Cont [a] where { type El [a] = a; ins = (:) }
newtype St a = St [a] deriving newtype Cont
newtype Tagged (s :: Bool) a = Tagged a
instance Show a => Pretty (Tagged 'True a) where pretty (Tagged a) = show a
data Q = Q deriving stock Show deriving Pretty via Tagged 'True Q
ala :: (Coercible a b, Monoid b) => (a -> b) -> [a] -> a
ala (_ :: a -> b) xs = coerce (mconcat (coerce xs :: [b]))
n = ala Sum [1 :: Int]
m = coerce @[Int] @[Score] [1]
sym :: Coercible a b => b -> a
sym = coerce
tr :: forall a b c. (Coercible a b, Coercible b c) => a -> b -> c
tr a _ = coerce a
lifted :: Coercible a b => [a] -> [b]
lifted = coerce
inner :: Coercible [a] [b] => a -> b
inner = coerce
nt :: Coercible n Int => n -> Score
nt = coerce
hk :: Coercible (f a) (g a) => f a -> g a
hk = coerce
hk2 :: Coercible (f a) b => Maybe (f a) -> Maybe b
hk2 = coerce

-- file: synonyms.hs
{-# LANGUAGE PatternSynonyms, ViewPatterns, GADTs, RecordWildCards, MagicHash, ScopedTypeVariables, UnboxedTuples #-}
module M where
import Data.Typeable
import GHC.Exts
import GHC.Stack
import qualified Data.Sequence as S
pattern Pt :: Int -> Int -> (Int, Int)
pattern Pt {px, py} = (px, py)
f Pt{..} = px + py
g p = p { px = 1 }
pattern Zero :: (Eq a, Num a) => a
pattern Zero = 0
pattern Succ n <- (\x -> if x > 0 then Just (x - 1) else Nothing -> Just n) where Succ n = n + 1
pattern x :> xs <- (S.viewl -> x S.:< xs) where x :> xs = x S.<| xs
infixr 5 :>
data T a where MkT :: (Show b, Eq b) => a -> b -> T a
pattern Ex :: (Num a, Eq a) => Show b => b -> T a
pattern Ex x <- MkT 42 x
h (Ex x) = show x :: String
data E a where { I :: Int -> E Int; P :: E a -> E b -> E (a, b) }
pattern One :: () => a ~ Int => E a
pattern One = I 1
pattern Dup :: () => (c ~ (a, b)) => E a -> E b -> E c
pattern Dup a b = P a b
pattern Inf a = P a One
ev :: E a -> a
ev One = 1
ev (Dup a b) = (ev a, ev b)
data Dyn = forall a. Typeable a => Dyn a
pattern As :: forall a. Typeable a => a -> Dyn
pattern As a <- ((\(Dyn x) -> cast x) -> Just a) where As a = Dyn a
k (As (n :: Int)) = n
pattern A, B :: Int
pattern A = 1
pattern B = -2
pattern Str = "x"
pattern L a b = [a, b]
pattern H x <- x : _
pattern Nested x y <- all@(Just (H x), ~(Just y))
pattern Hs :: HasCallStack => Int
pattern Hs = 3
{-# INLINE pattern A #-}
pattern Poly :: (forall a. a -> a) -> W
pattern Poly f = W f
newtype W = W (forall a. a -> a)
q (Poly f) = (f 1, f 'a')

-- file: unlifted_synonym.hs
{-# LANGUAGE PatternSynonyms, MagicHash #-}
module M where
import GHC.Exts
pattern U :: Int# -> Int
pattern U n = I# n
f (U n) = U (n +# 1#)

-- file: h98.hs
{-# LANGUAGE Haskell98 #-}
module M where
import Data.List
import Data.Array
data (Eq a) => Set a = Nil | Cons a (Set a) deriving (Eq, Show)
newtype (Ord a, Show a) => O a = O a
fac 0 = 1
fac (n+1) = (n+1) * fac n
infixl 5 `op`
(a `op` b) c = a + b + c
f x = case x of { 1 -> 2; ; _ -> 3 ; } where {}
g x = let a = 1
          b = 2 in a
   + b
h x = do
  x
  do
  x
  x
class C a where {
  m, n :: a; m = n
 ; infixl 3 +++
 ; (+++) :: a -> a -> a }
instance C Int where
instance C Bool
k x | x = 1
    | otherwise = 2
  where
l = [x | let y = 1; z = 2, x <- [y, z], let]
s = "a\
   \b\1234\&5\^A\DEL"
t = (subtract 1 . negate) (- 1) - (-1)
u = let { f (-1) = 0; f n = n } in f
v = (`div` 2) where _ = 3
forall = 1; family = 2; role = 3; pattern = 4; foreign = 5; mdo = 1; rec = 2; proc = 1; static = 3; via = 1; stock = 2
a !  b = a
w = if True then 1 else 2 :: Int
x1 = \x -> x :: Int
x2 = let in 3
x3 = case 1 of x | x > 0 -> 1
                 | otherwise -> 2
                 where y = 3
data R = R { a1, a2 :: Int, a3 :: !Bool } | Int :+ !Int | Int `Foo` Int | (:-) Int Int deriving ()
x4 = [1..2]; x5 = [False ..]; x6 = [LT .. GT]; x7 = 0X1F + 0O7
x8 (R {}) = R {a3 = True}
(x9, x10) | True = (1, 2)
x11 :: (Eq a) => () -> [] a -> (,) a a -> (->) a a
x11 _ _ _ = id
default (Int, Double)
x12 = (Prelude.+ 1) Prelude.. Prelude.id $ 1 `Prelude.div` 2
x13 = do { let {a = 1}; return a } :: Maybe Int
x14 = let x = 5; in x
x15 a = case a of
  (x:xs) -> x
    where y = 1
  [] -> 0
 where z = 2
x16 = (case 1 of 1 -> 2
                 2 -> 3) + (let y = 1 in y)
x17 = - 1 ^ 2
(-->) a b = a --| b
a --| b = a

-- file: bang_operator.hs
{-# LANGUAGE Haskell2010 #-}
module M where
import Data.Array hiding ((!))
a ! i = 1
f a i = a!i + a ! i
g = (!3)
(x:_) !! 0 = x

-- file: bang_operator_default.hs
module M where
import Data.Array hiding ((!))
a!i = 1
f a i = a!i + (a!) i + (!i) a
h x = x.y where y = id
m ~ n = m
k x@ ~(a,b) = a

-- file: callstack.hs
{-# LANGUAGE ScopedTypeVariables #-}
module M where
import GHC.Stack
f :: HasCallStack => Int -> String
f _ = prettyCallStack callStack
g :: (HasCallStack, Show a) => a -> b
g x = withFrozenCallStack (error (show x))
type Partial = HasCallStack
h :: Partial => Int
h = length (getCallStack callStack)
class C a where m :: HasCallStack => a
instance C Int where m = h
data D = D (HasCallStack => Int)

-- file: rankn.hs
{-# LANGUAGE ScopedTypeVariables #-}
module M where
import Control.Monad.ST
import Data.STRef
import Control.Exception
newtype Church = Church { run :: forall a. (a -> a) -> a -> a }
pr (Church n) = Church $ \f x -> n (\g h -> h (g f)) (const x) id
type Nat' = forall a. (a -> a) -> a -> a
add :: Nat' -> Nat' -> Nat'
add m n f = m f . n f
r3 :: ((forall a. a -> a) -> Int) -> Int
r3 k = k id
a = r3 (\f -> f 1)
b = r3 $ \f -> if f True then f 1 else 2
c = runST $ do { r <- newSTRef 1; readSTRef r }
d = mask $ \restore -> restore (return 1) >> restore (return 'a')
e (f :: forall a. [a] -> Int) = f "a" + f [()]
data Ops m = Ops { ret :: forall a. a -> m a, sh :: forall a. Show a => a -> m () }
o = Ops { ret = Just, sh = \x -> length (show x) `seq` Nothing }
o2 = o { sh = const Nothing }
u Ops{ret = r, sh} = r 1 >> r 'a' >> sh True
g :: Int -> forall a. Show a => a -> String
g n x = show x
h = g 1 @Bool True
i :: Bool -> (forall a. a -> a) -> (Int, Bool)
i True = \f -> (f 1, f True)
i False = \f -> (f 2, f False)
j = (`r3'` 1) where r3' :: Int -> Int -> Int; r3' = (+)
k :: (forall a. a -> a) -> Int
k = if True then \f -> f 1 else \g -> g 2
l = let f :: forall a. a -> a; f x = x in (f @Int, f @_ 'a')
withL :: [a] -> (forall b. [b] -> r) -> r
withL xs k = k xs
m = "a" `withL` length
n = ("a" `withL`) length
p = (`withL` length) "a"
Ops { ret = topRet } = o

-- file: tyapp.hs
{-# LANGUAGE ScopedTypeVariables, AllowAmbiguousTypes, DataKinds, TypeFamilies #-}
module M where
import Data.Proxy
import Data.Typeable
import Data.Kind
import Data.Coerce
import Data.Functor.Const
import Text.Read
import Control.Exception
import Data.List
import qualified Data.Map as M
import Data.IORef
import Foreign
a = (read @Int "1", show @Double 1, fromIntegral @Int @Double 1, maxBound @Int, toEnum @Char 65, mempty @String, pure @Maybe @Int 1, fmap @[] @Int)
b = (Proxy @Int, Proxy @Maybe, Proxy @'True, typeRep (Proxy @[Int]), Nothing @Int, Left @Int @Bool 1, [] @Int, (,) @Int @Bool)
c = try @SomeException (evaluate (readMaybe @Int "1"))
d = (realToFrac @Double @Float, truncate @Double @Int, length @[], sum @[] @Int, foldMap @[] @String, traverse @[] @Maybe, M.empty @Int @Bool, M.fromList @Int, newIORef @Int, sizeOf @Int32, cast @Int @Bool, eqT @Int @Int, round @_ @Int 1.5, id @Int, const @Int @Bool, genericLength @Int)
class Named a where name :: String
instance Named Int where name = "Int"
instance Named a => Named [a] where name = "[" ++ name @a ++ "]"
instance Named Maybe where name = "Maybe"
e = name @[Int] ++ name @Maybe
f :: forall k (a :: k). Proxy a -> ()
f _ = ()
g = f @Type @Int Proxy
h :: forall {k} (a :: k). Proxy a
h = Proxy
i = h @Int :: Proxy Int
j :: forall {a} b. a -> b -> b
j _ y = y
m = undefined @_ @Int
data T a b = T b a
n = T @Int @Bool True 1
o = Const @Int 1

-- file: kinds.hs
{-# LANGUAGE DataKinds, TypeFamilies, GADTs, UndecidableInstances #-}
module M where
import Data.Kind
import Data.Proxy
import Data.Type.Bool
import Data.Type.Equality
import qualified Control.Category as C
type T :: (k -> Type) -> k -> Type
data T f a = T (f a)
type C :: Type -> Constraint
class C a
type Id :: forall k. k -> k
type family Id a where Id a = a
data Ty = TInt | TFun Ty Ty | Ty :* Ty | TList [Ty]
type family I (t :: Ty) :: Type
type instance I TInt = Int
type instance I (TFun a b) = I a -> I b
type instance I (a ':* b) = (I a, I b)
data Path :: (k -> k -> Type) -> k -> k -> Type where { Id :: Path g a a; (:.) :: g a b -> Path g b c -> Path g a c }
instance C.Category (Path g) where { id = Id; q . Id = q; q . (e :. p) = e :. (q C.. p) }
type Exp a = a -> Type
type family Eval (e :: Exp a) :: a
data Fst :: (a, b) -> Exp a
type instance Eval (Fst '(a, b)) = a
data MapL :: (a -> Exp b) -> [a] -> Exp [b]
type instance Eval (MapL f '[]) = '[]
type instance Eval (MapL f (x ': xs)) = Eval (f x) ': Eval (MapL f xs)
p :: Eval (MapL Fst '[ '(Int, Bool) ]) :~: '[Int]
p = Refl
q :: If (True && Not 'False) Int Bool
q = 1
type family Elem x xs :: Bool where { Elem x '[] = 'False; Elem x (x : _) = 'True; Elem x (_ : xs) = Elem x xs }
r :: (Elem Int xs ~ 'True) => Proxy xs -> ()
r _ = ()
s = r (Proxy :: Proxy [Bool, Int])
data family D a :: Type -> Type
newtype instance D Int b = DI [b] deriving (Show, Functor)
data instance D Bool b = DB { unDB :: b } | DN deriving (Eq, Ord, Functor)
class K a where { data X a :: Type; type Y a :: Type; type Y a = Int; type Z a (b :: Bool) :: Constraint }
instance K [a] where { newtype X [a] = X a; type Z [a] b = () }
data Ex = forall k (a :: k). Ex (Proxy a)
e = [Ex (Proxy :: Proxy Int), Ex (Proxy :: Proxy Maybe)]
type Const' a b = a
type family Len (xs :: [k]) :: Ty where Len '[] = TInt
newtype Flip f a b = Flip (f b a)
data U :: Bool -> * where U :: { field :: Int } -> U 'True

-- file: dependent_kind.hs
{-# LANGUAGE DataKinds #-}
module M where
import Data.Kind
data P k (a :: k) = P
x :: P Bool 'True
x = P

-- file: kind_family.hs
{-# LANGUAGE DataKinds, TypeFamilies #-}
module M where
import Data.Kind
type family K a :: Type where { K Int = Bool; K Bool = Type }
data T (a :: K Int) = T
x :: T 'True
x = T

-- file: cusk.hs
{-# LANGUAGE DataKinds, GADTs #-}
module M where
import Data.Kind
data TypeRep :: forall k. k -> Type where
  TInt :: TypeRep Int
  TMaybe :: TypeRep Maybe
  TApp :: TypeRep f -> TypeRep a -> TypeRep (f a)
zero :: TypeRep a -> a
zero TInt = 0
zero (TApp TMaybe _) = Nothing

-- file: levity.hs
{-# LANGUAGE MagicHash, UnboxedTuples, DataKinds #-}
module M where
import GHC.Exts
import GHC.IO
import GHC.ST
f :: Int# -> Int#
f x = () `seq` x
g :: Int -> (# Int, Int# #)
g n@(I# i) = if n > 0 then error "x" else (# n, i #)
h = IO $ \s -> case newByteArray# 8# s of (# s, a #) -> let !(# t, n #) = readIntArray# a 0# s in (# t, I# n #)
app :: forall r a (b :: TYPE r). (a -> b) -> a -> b
app k x = k x
i = I# (app (\(I# x) -> x) 1)
j x = let y = x +# 1#; z = y *# 2# in I# z
k 0# = 'a'#
k _ = undefined
data T = T Int# Double# deriving (Eq, Ord, Show)
m (# #) = (# 1 #)
class Add (a :: TYPE 'IntRep) where add :: a -> a -> a
instance Add Int# where add = (+#)
n = I# (add 1# 2#)

-- file: infer.hs
{-# LANGUAGE TypeFamilies, GADTs, FunctionalDependencies, UndecidableInstances, NoMonomorphismRestriction #-}
module M where
import Control.Monad.State
import Control.Monad.Reader
import Data.Array.ST
import Data.Array.Unboxed
import Control.Monad.ST
import Text.Printf
class Coll c where { type E c; ins :: E c -> c -> c; emp :: c }
two a b = ins a (ins b emp)
ch c = ins 'a' c
tick = do { n <- get; k <- ask; put (n + k); return n }
data Z; data S n
class Add a b c | a b -> c, a c -> b
instance Add Z b b
instance Add a b c => Add (S a) b (S c)
add :: Add a b c => a -> b -> c
add = undefined
three = add (undefined :: S Z) (undefined :: S (S Z))
sub :: Add a b c => c -> a -> b
sub = undefined
one :: S Z
one = sub three (undefined :: S (S Z))
sieve n = runSTUArray $ do
  a <- newArray (2, n) True
  forM_ [2 .. n] $ \i -> readArray a i >>= \v -> when v $ forM_ [2 * i, 3 * i .. n] $ \j -> writeArray a j False
  return a
class Var r where var :: [Int] -> r
instance Var [Int] where var = id
instance (a ~ Int, Var r) => Var (a -> r) where var xs x = var (x : xs)
v = var [] 1 2 3 :: [Int]
pp :: IO ()
pp = do { printf "%d\n" (1 :: Int); mapM_ (printf "%s\n") ["a"]; return () }
isEven 0 = True
isEven n = isOdd (n - 1)
isOdd 0 = False
isOdd n = isEven (n - 1)
class TypeEq a b r | a b -> r
instance {-# OVERLAPPING #-} TypeEq a a Z
instance (r ~ S Z) => TypeEq a b r

-- file: syntax.hs
{-# LANGUAGE LambdaCase, MultiWayIf, BlockArguments, RecordWildCards, ViewPatterns, UnicodeSyntax, OverloadedStrings, ScopedTypeVariables, HexFloatLiterals #-}
module M where
import Control.Monad
import Data.String
import Data.List qualified as L hiding (sort)
import Data.Type.Equality ((:~:)(..))
f ∷ ∀ a. Eq a ⇒ a → Bool
f x = x == x
g = do
  when True do
    return ()
  forM_ [1 :: Int] \case
    1 -> print 1
    _ | False -> pure ()
  x :: Int <- readLn
  let y :: Int = 2
      (a :: Int, b) = (1, 'c')
  if | x > 0, Just z <- Just 1 -> print z
     | otherwise -> pure ()
h = foldr
  do \a b -> a + b
  do 0
  do [1, 2 :: Int]
data C = C { a :: Int, b :: Int }
k = let a = 1; b = 2 in C {..}
l C{a = 1, ..} = b
m c = a + b where C{..} = c
n f (f -> Just (length -> 3)) = 1
p = (3 !) where (!) n = product [1 .. n]
q = 0x1.8p1 + 1_000.0e+1_0
r (map (+ 1) . filter (\x -> x > 0) -> [x]) = x
s ((read :: String -> Int) -> n) = n
t (id :: Int -> Int -> n) = n
u x = case x of (id -> y) -> y
v = (,,3) 1 2
w = \(a, b) ~(c, d) !e -> a
x1 = do 1 + 2
x2 (x :: a) = let y :: a; y = x in y
x3 C {a, b = (succ -> c)} = C {a, b = c}
x4 = length ("abc" :: String)
x5 x = case x of n | n > (0 :: Int), True -> 1
x6 x = case x of _ | Just (y :: Int) <- x -> y

-- file: exports.hs
{-# LANGUAGE PatternSynonyms, TypeFamilies #-}
module M (C(.., F), type (+), T(.., P), pattern Q, module M, module X, D(..), K(type G, m),) where
import Data.List as X (sort)
import Data.Maybe as X
import Prelude hiding (foo)
class C a where type F a
class K a where { type G a; m :: a }
type a + b = Either a b
data T = T
pattern P = T
pattern Q = T
data family D a
data instance D Int = A | B

-- file: pragmas.hs
module M where
import Data.List
{-# DEPRECATED f "x" #-}
{-# WARNING g, h ["a", "b"] #-}
{-# ANN module "HLint: ignore" #-}
f :: Num a => a -> a
f x = {-# SCC "f" #-} x
{-# SPECIALIZE f :: Int -> Int, Double -> Double #-}
{-# SPECIALISE INLINE [1] f :: Word -> Word #-}
{-# INLINE [~1] g #-}
g = 1
{-# INLINE CONLIKE h #-}
h = 2
{-# SCC g #-}
data T a = T {-# UNPACK #-} !Int {-# NOUNPACK #-} !a
instance Eq a => Eq (T a) where
  {-# SPECIALISE instance Eq (T Int) #-}
  {-# INLINE (==) #-}
  _ == _ = True
{-# RULES
"a" forall x. f (f x) = f x
"b" [2] forall (g :: forall b. (a -> b -> b) -> b -> b). k g = g (:) []
  #-}
k :: (forall b. (a -> b -> b) -> b -> b) -> [a]
k g = g (:) []
{-# inline k #-}
class C a where
  {-# MINIMAL (p | q), r #-}
  p, q, r :: a
  {-# INLINE p #-}
  p = q

-- file: odd_deriving.hs
module M where
import Data.Typeable
import Data.Ix
import Data.Functor.Const
data V deriving (Eq, Ord, Show, Read)
data Rose f a = Rose a (f (Rose f a)) deriving (Functor, Foldable, Traversable)
data Nest a = N | C a (Nest (a, a)) deriving (Show, Eq, Functor)
data A a = A (B a) | A0 deriving (Eq, Show)
data B a = B [A a] a deriving (Eq, Show)
data Ph a = Ph deriving (Functor, Foldable, Traversable, Eq, Typeable, Bounded, Enum)
newtype Cont r a = Cont ((a -> r) -> r) deriving Functor
data P = P Int Bool deriving (Eq, Ord, Ix, Bounded)
newtype Comp f g a = Comp (f (g a)) deriving (Functor, Foldable)
data W f = W (f Int)
deriving instance Show (f Int) => Show (W f)
data X = forall a. Show a => X a
deriving instance Show X
type Syn a = Maybe a
data Y a = Y (Syn a) (Either Int a) (Int, a, [a]) deriving (Functor, Foldable, Traversable)

-- file: class_corner.hs
{-# LANGUAGE ScopedTypeVariables, UndecidableInstances, TypeFamilies, NullaryTypeClasses #-}
module M where
import Data.Kind
class Debug where debug :: Bool
instance Debug where debug = True
class C a where
  op :: forall b. Eq b => a -> b -> [b]
  op _ y = ys where { ys :: [b]; ys = [y] }
  el :: Eq a => a -> Bool
instance forall a. Show a => C [a] where
  el :: [a] -> Bool
  el xs = null (show (xs :: [a]))
class (F a ~ b, Show b) => D a b where { type F a; d :: a -> b }
sh :: D a b => a -> String
sh = show . d
class RF f where { type Ok f a :: Constraint; type Ok f a = (); rmap :: (Ok f a, Ok f b) => (a -> b) -> f a -> f b }
instance RF [] where rmap = map
type Stringy a = (Show a, Read a)
class Stringy a => G a
gg :: G a => a -> a
gg = read . show
data T = T
instance (Eq (f a)) => Eq (Wrap f a) where Wrap a == Wrap b = a == b
newtype Wrap f a = Wrap (f a)

-- file: typelits.hs
{-# LANGUAGE DataKinds, TypeFamilies, GADTs, ScopedTypeVariables, UndecidableInstances, AllowAmbiguousTypes, NoStarIsType, FunctionalDependencies #-}
module M where
import GHC.TypeLits
import Data.Proxy
import Data.Kind
import Data.Type.Bool
import Data.Type.Equality
newtype Mod' (n :: Nat) = Mod' Integer
instance KnownNat n => Semigroup (Mod' n) where Mod' a <> Mod' b = Mod' ((a + b) `mod` natVal (Proxy @n))
data Vec (n :: Nat) a where { Nil :: Vec 0 a; (:>) :: a -> Vec n a -> Vec (n + 1) a }
infixr 5 :>
v :: Vec 2 Int
v = 1 :> 2 :> Nil
hd :: (1 <= n) => Vec n a -> a
hd (x :> _) = x
one = hd v
vmap :: (a -> b) -> Vec n a -> Vec n b
vmap _ Nil = Nil
vmap f (x :> xs) = f x :> vmap f xs
type family Fact n where { Fact 0 = 1; Fact n = n * Fact (n - 1) }
f = natVal (Proxy :: Proxy (Fact 5))
type family Len (xs :: [k]) :: Nat where { Len '[] = 0; Len (_ : xs) = 1 + Len xs }
l = natVal (Proxy @(Len [Int, Bool]))
data (s :: Symbol) := a = Field a
type family Lookup (s :: Symbol) (fs :: [(Symbol, Type)]) :: Type where
  Lookup s '[] = TypeError (Text "no field " :<>: ShowType s)
  Lookup s ('(s, a) : _) = a
  Lookup s (_ : r) = Lookup s r
x :: Lookup "b" ['("a", Int), '("b", Bool)]
x = True
data a :> b
data Get a
class Link api where link :: Proxy api -> String
instance Link (Get a) where link _ = ""
instance (KnownSymbol s, Link r) => Link (s :> r) where link _ = symbolVal (Proxy :: Proxy s) ++ link (Proxy :: Proxy r)
data Capture a
instance Link r => Link (Capture a :> r) where link _ = "x"
type family Max a b where Max a b = If (a <=? b) b a
m :: Max 3 4 :~: 4
m = Refl
data Peano = Z | S Peano
type family ToP (n :: Nat) where { ToP 0 = Z; ToP n = S (ToP (n - 1)) }
p :: ToP 2 :~: S (S Z)
p = Refl
s = symbolVal (Proxy @(AppendSymbol "a" "b"))
r n = case someNatVal n of Just (SomeNat (_ :: Proxy k)) -> natVal (Proxy @k)
newtype Matrix (r :: Nat) (c :: Nat) = Matrix [[Int]]
mul :: Matrix a b -> Matrix b c -> Matrix a c
mul = undefined
rows :: forall r c. KnownNat r => Matrix r c -> Int
rows _ = fromInteger (natVal @r Proxy)

-- file: servant.hs
{-# LANGUAGE DataKinds, ScopedTypeVariables, TypeFamilies, UndecidableInstances #-}
module M where
import GHC.TypeLits
import Data.Proxy
import Data.Kind
data (a :: k) :> (b :: Type)
infixr 9 :>
data a :<|> b = a :<|> b
data Get a
data Capture a
class HasServer api where { type Server api :: Type; route :: Proxy api -> Server api -> [String] -> Maybe String }
instance Show a => HasServer (Get a) where { type Server (Get a) = a; route _ h _ = Just (show h) }
instance (HasServer a, HasServer b) => HasServer (a :<|> b) where
  type Server (a :<|> b) = Server a :<|> Server b
  route _ (a :<|> b) p = maybe (route (Proxy @b) b p) Just (route (Proxy @a) a p)
instance (KnownSymbol s, HasServer r) => HasServer ((s :: Symbol) :> r) where
  type Server (s :> r) = Server r
  route _ h (x : xs) | x == symbolVal (Proxy @s) = route (Proxy @r) h xs
instance (Read a, HasServer r) => HasServer (Capture a :> r) where
  type Server (Capture a :> r) = a -> Server r
  route _ h (x : xs) = route (Proxy @r) (h (read x)) xs
go = route (Proxy :: Proxy (("a" :> Capture Int :> Get Int) :<|> Get Bool)) (succ :<|> True)

-- file: tagless.hs
{-# LANGUAGE ScopedTypeVariables, TypeFamilies, FunctionalDependencies, UndecidableInstances, NoMonomorphismRestriction, GADTs #-}
module M where
import Control.Monad.State
import Control.Monad.Reader
import Control.Monad.Writer
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.RWS
import Control.Monad.ST
import Data.STRef
import Data.IORef
class Sym r where { int :: Int -> r Int; lam :: (r a -> r b) -> r (a -> b); app :: r (a -> b) -> r a -> r b }
t = app (lam id) (int 1)
class Monad m => MonadRef r m | m -> r where { new :: a -> m (r a); rd :: r a -> m a }
instance MonadRef IORef IO where { new = newIORef; rd = readIORef }
instance MonadRef (STRef s) (ST s) where { new = newSTRef; rd = readSTRef }
instance MonadRef r m => MonadRef r (StateT s m) where { new = lift . new; rd = lift . rd }
u = new 'a' >>= rd
v = runST (evalStateT u ())
instance {-# OVERLAPPABLE #-} (MonadTrans t, Monad (t m), Log m) => Log (t m) where lg = lift . lg
class Monad m => Log m where lg :: String -> m ()
instance Log IO where lg = putStrLn
type App m = (MonadState Int m, MonadReader String m, MonadError String m, Log m)
w :: App m => m ()
w = do { n <- gets (+ 1); s <- ask; when (n > length s) (throwError s) `catchError` lg; let { h k = modify (+ k) }; h 1; h 2 }
x = runExceptT (runReaderT (runStateT w 0) "") :: IO (Either String ((), Int))
y = evalState (mapM (\a -> state (\n -> ((n, a), n + 1))) "abc") 0
z = flip runCont id $ callCC $ \k -> do { _ <- k 1; return 2 }
fresh :: MonadState Int m => m Int
fresh = go where go = do { n <- get; put (n + 1); return n }
class Has a env where getter :: env -> a
grab :: forall a env m. (MonadReader env m, Has a env) => m a
grab = asks getter

-- file: local_gadt.hs
{-# LANGUAGE GADTs, ScopedTypeVariables, TypeFamilies, LambdaCase #-}
module M where
import Data.Type.Equality
import Data.Typeable
import Control.Monad
data Ty a where { TI :: Ty Int; TB :: Ty Bool; TF :: Ty a -> Ty b -> Ty (a -> b); TL :: Ty a -> Ty [a] }
data Some = forall a. Some (Ty a) a
eq :: Ty a -> Ty b -> Maybe (a :~: b)
eq TI TI = pure Refl
eq (TF a b) (TF c d) | Just Refl <- eq a c, Just Refl <- eq b d = Just Refl
eq (TL a) (TL b) = (\Refl -> Refl) <$> eq a b
eq _ _ = Nothing
apply :: Some -> Some -> Either String Some
apply f x = do
  Some tf vf <- pure f
  Some tx vx <- pure x
  case tf of
    TF a b -> do { Refl <- maybe (Left "no") Right (eq a tx); return (Some b (vf vx)) }
    _ -> Left "not"
sh :: Ty a -> a -> String
sh = \case { TI -> show; TB -> show; TL t -> concatMap (sh t); _ -> const "f" }
main' :: [Some] -> IO ()
main' xs = do
  forM_ xs $ \(Some t v) -> case t of { TI -> print (v + 1); _ -> putStrLn (sh t v) }
  print [v | Some TI v <- xs, v > 0 :: Bool] :: IO ()
data R a where { R1 :: { f1 :: Int, g :: a } -> R a; R2 :: Show b => { f1 :: Int, h :: b } -> R a }
up r = r { f1 = 2 }
dyn :: forall a. Typeable a => a -> String
dyn x | Just Refl <- eqT @a @Int = show (x + 1) | otherwise = "?"
data Eq' a where Eq' :: Eq a => Eq' a
wit :: Ty a -> Maybe (Eq' a)
wit TI = Just Eq'
wit (TL t) = do { Eq' <- wit t; Just Eq' }

-- file: indexed.hs
{-# LANGUAGE TypeFamilies, DataKinds, GADTs, UndecidableInstances, FunctionalDependencies, ScopedTypeVariables #-}
module M where
import Data.Kind
import qualified Data.IntMap as I
class Key k where
  data Trie k :: Type -> Type
  empty :: Trie k v
  look :: k -> Trie k v -> Maybe v
instance Key () where { newtype Trie () v = U (Maybe v) deriving Show; empty = U Nothing; look () (U v) = v }
instance (Key a, Key b) => Key (a, b) where
  newtype Trie (a, b) v = P (Trie a (Trie b v))
  empty = P empty
  look (a, b) (P t) = look a t >>= look b
instance (Key a, Key b) => Key (Either a b) where
  data Trie (Either a b) v = E { l :: !(Trie a v), r :: Trie b v }
  empty = E { l = empty, r = empty }
  look k t = either (`look` l t) (`look` r t) k
instance Key a => Key [a] where
  newtype Trie [a] v = L (Trie (Either () (a, [a])) v)
  empty = L empty
  look xs (L t) = look (case xs of { [] -> Left (); y : ys -> Right (y, ys) }) t
deriving instance (Show (Trie a (Trie b v))) => Show (Trie (a, b) v)
instance Functor (Trie ()) where fmap f (U v) = U (fmap f v)
data Send a s; data Recv a s; data End
type family Dual s where { Dual (Send a s) = Recv a (Dual s); Dual (Recv a s) = Send a (Dual s); Dual End = End }
data Proc s where { Send :: a -> Proc s -> Proc (Send a s); Recv :: (a -> Proc s) -> Proc (Recv a s); End :: Proc End }
run :: Proc s -> Proc (Dual s) -> ()
run (Send a p) (Recv k) = run p (k a)
run (Recv k) (Send a p) = run (k a) p
run End End = ()
class (Co (Co s) ~ s) => Session s where type Co s
flipTwice :: Session s => p s -> p (Co (Co s))
flipTwice = id
class (AdditiveGroup v, Num (Scalar v)) => VectorSpace v where { type Scalar v; (*^) :: Scalar v -> v -> v }
class AdditiveGroup v where (^+^) :: v -> v -> v
instance (AdditiveGroup a, AdditiveGroup b) => AdditiveGroup (a, b) where (a, b) ^+^ (c, d) = (a ^+^ c, b ^+^ d)
instance (VectorSpace a, VectorSpace b, Scalar a ~ Scalar b) => VectorSpace (a, b) where { type Scalar (a, b) = Scalar a; s *^ (a, b) = (s *^ a, s *^ b) }
dbl v = 2 *^ v
type family HKD f a where { HKD Maybe a = Maybe a; HKD f a = a }
data Person f = Person { name :: HKD f String, age :: HKD f Int }
deriving instance Show (Person Maybe)
valid :: Person Maybe -> Maybe (Person [])
valid (Person n a) = Person <$> n <*> a
older p = (p :: Person []) { age = 3 } :: Person []
type family Elem c
type instance Elem [a] = a
data W c = W (Elem c)
deriving instance Eq (Elem c) => Eq (W c)
data X = X (Elem [Int]) deriving (Eq, Show)
data F a = F (Elem [a]) deriving (Show)

-- file: old_layout.hs
{-# LANGUAGE Haskell98 #-}
module Main (main) where {
import Data.List ; import Data.Char
  hiding (isSpace) ;
main = print 1 ; f x = y where y = x
                               z = y
; g = let a = 1
          b = 2
      in a
; data T = A | B deriving Eq ;;
instance Show T where { show A = "A" ; show B = "B" }
}

-- file: old_layout2.hs
{-# LANGUAGE Haskell98 #-}
module M where
 import Data.List
 infixr 5 +++
 f x = case x of
         0 -> 1
         n | n > 0
           -> 2
           | otherwise
           -> 3
   where g = 1
 a +++ b = let x = a; y = b
               z = x
           in z
 h x = let y = x
       in
   y
 k = do { x <- getLine
 ; return x }
 l xs = [ x | x <- xs, let y = x
                           z = y, True ]
 m = if a then b else c where { a = True ; b = 1
 ; c = 2 }
 n x = (case x of 1 -> 2) + (do 3)
 o = let f 0 = 1
         f n = n * f (n-1) in f 5
 p = let {x = 1} in x where
 q (n+1) | n > 0 = n
 r = \(n+2) -> n
 s x = case x of { n+1 -> n; _ -> 0 }
 class (Eq a) => C a where
     op1, op2 :: a -> a
     op1 = op2; op2 = op1
 t = 1 where {}
 u = "\SOH\SO\&H" ++ ['\'', '"', '\\']
 v = 1e3 + 1.0e-3 + 0.5E+2
 w = (\x -> x) `id` 3
 x1 = - 5 `mod` 2
 x2 = [x | x <- [1..10], x <- [x]]
 x3 = let (a, b) | True = (1, 2) where z = 3
      in a
 x4 = do
   let a = 1
   let b = 2
    in return b
  :: IO Int
 x5 a b = a where (c:d) = b; [e] = d; ~(f, g) = (1, 2); h@(Just _) = Just 1
 (x `seq'` y) z = z
 x6 = case 1 of
  {1 -> 2}
 type S a = [a]; data D = D !Int (S Int)

-- file: plain_n_plus_k.hs
{-# LANGUAGE NPlusKPatterns #-}
module M where
f x = case x of { n+1 -> n; _ -> 0 }
g xs = [n | n+1 <- xs]

-- file: modules_corner.hs
module M (module M, module Prelude, module L, T (T, x), C (..), (M.+++)) where
import Prelude hiding (map, (++))
import qualified Prelude as P
import Data.List as L (sort)
import qualified Data.List as L (nub)
import Data.Maybe (Maybe (..), )
import Data.Ord (Down (Down, getDown))
map = P.map
data T = T { x :: Int }
class C a where c :: a
a +++ b = M.map id a P.++ b
y = M.T { M.x = 1 }
z = y { M.x = 2 }
instance P.Show T where show = P.show . M.x
w = (P.. P.id) P.id P.$ 1 P.- 2
v = [P.False ..]
u = L.nub "a" where x = 1

-- file: shadow_fields.hs
{-# LANGUAGE RecordWildCards, ScopedTypeVariables #-}
module M where
data C = C { a :: Int, b :: Int } | D { a :: Int }
f C{..} = let a = 1 in C{..}
g c@C{a} = c { a = a + 1, b = b c }
h a = D{a}
i c = let a = 3 in c {a}
C{b = topB} = C 1 2
j = do { a <- Just 1; b <- Just 2; pure C{..} }
k D{..} C{b} = a + b
l (Just x) = x { a = 1 } { b = 2 }
data P a = P { p :: a, q :: Int }
m r = r { p = "s" }
n :: P Int -> P String
n = m
data Fn = Fn { (<+>) :: Int -> Int -> Int }
o Fn{..} = 1 <+> 2

-- file: overloaded2.hs
{-# LANGUAGE OverloadedStrings, TypeFamilies #-}
module M where
import Data.String
import qualified Data.Text as T
import qualified Data.Map as M
import Text.Printf
newtype Name = Name String deriving (Eq, Ord, Show, Read, IsString)
f :: Name -> Int
f "x" = 1
newtype P a = P a
instance a ~ String => IsString (P a) where fromString = P
g = M.fromList [("a" :: T.Text, 1)]
h :: IO ()
h = do { putStrLn ("a" ++ "b"); print ("a" ++ show 1); printf "%d\n" (1 :: Int); mapM_ putStrLn ["a", "b"]; Just x <- pure (Just 1); error "x" }
i = 'a' `elem` ("abc" :: String)
j = words "a b" == ["a"]

-- file: strictness.hs
{-# LANGUAGE Strict, ScopedTypeVariables #-}
module M where
data T = T Int ~Int
f ~x (a, b) = let y = x; ~z = y; (p, q) = (a, b); g k = k in g z
h = let go 0 = 0; go n = go (n - 1); xs = 1 : xs in go 1
i x = y where { y :: Int; y = x + z; z = 1 }
j = let n :: Num a => a; ~n = 1 in n
k = let ident = id in (ident 1, ident 'a')

-- file: bang_corner.hs
module M where
f !x !_ = let !y = x; !(a, b) = (y, y); (!c, d) = (a, b) in c
g = do { !x <- Just 1; let { !y = x }; pure y }
h x = case x of !y -> y
i = \ !x -> x
j (!a) = a
(!x) `op` (!y) = x
k = let !e = [] in (1 : e, 'a' : e)

-- file: defaults.hs
{-# LANGUAGE DefaultSignatures, ScopedTypeVariables, TypeFamilies, DeriveAnyClass, AllowAmbiguousTypes, DerivingStrategies #-}
module M where
import Data.Kind
class Finite a where
  universe :: [a]
  default universe :: (Enum a, Bounded a) => [a]
  universe = [minBound ..]
  size :: Int
  size = length (universe @a)
data B = X | Y deriving (Enum, Bounded, Finite)
class Rep a where
  type R a
  type R a = a
  to :: a -> R a
  default to :: (R a ~ a) => a -> R a
  to = id
instance Rep Int
deriving anyclass instance Rep B
class MyF f where
  mymap :: (a -> b) -> f a -> f b
  default mymap :: Functor f => (a -> b) -> f a -> f b
  mymap = fmap
data T f a = T (f a) deriving stock Functor deriving anyclass MyF
class Sized a where
  {-# MINIMAL #-}
  sz :: a -> Int
  sz _ = 1
newtype N = N Int deriving anyclass Sized deriving newtype Show

-- file: roles.hs
{-# LANGUAGE RoleAnnotations, ScopedTypeVariables, GADTs #-}
module M where
import Data.Coerce
import Data.Type.Coercion
import qualified Data.Map as M
import Data.Functor.Identity
import Data.Functor.Compose
import Data.Monoid
import Data.IORef
import Data.Array
import Control.Monad.State
import Control.Monad.ST
import Data.List.NonEmpty
import Foreign.Ptr
import Data.Proxy
import qualified Data.Sequence as S
import qualified Data.IntMap as I
import qualified Data.Vector as V
newtype Age = Age Int
type role T representational _ phantom
data T a b c = T a b
a = coerce :: M.Map String Int -> M.Map String Age
b = coerce :: IO [Int] -> IO [Age]
c = coerce :: (Int -> Int) -> Age -> Sum Age
d = coerce :: State Int Int -> Int -> (Age, Age)
e = coerce :: IORef Int -> IORef Age
f = coerce :: Array Int Int -> Array Int Age
g = coerce :: Compose Maybe [] Int -> Maybe [Age]
h = coerce :: Proxy Int -> Proxy Bool
i = coerce :: (S.Seq Int, I.IntMap Int, V.Vector Int, NonEmpty Int) -> (S.Seq Age, I.IntMap Age, V.Vector Age, NonEmpty Age)
j = coerce :: ST s Int -> ST s Age
newtype Fix f = Fix (f (Fix f))
k = coerce :: Fix Maybe -> Maybe (Fix Maybe)
newtype Rec a = Rec (Maybe (a, Rec a))
l = coerce :: Rec Int -> Rec Age
m :: Coercion a b -> [a] -> [b]
m Coercion = coerce
newtype Poly = Poly (forall a. a -> Int)
n :: Coercible a b => (a -> a) -> b -> b
n = coerce
o x = coerce x + (1 :: Int) where _ = x :: Age
p :: Coercible a Int => a -> a -> a
p = coerce ((+) :: Int -> Int -> Int)
q = getSum (coerce (3 :: Int)) :: Int
under :: (Coercible a b) => (a -> b) -> (b -> b) -> a -> a
under _ = coerce
r = coerce :: Ptr Int -> Ptr Age

-- file: kinds_more.hs
{-# LANGUAGE DataKinds, GADTs, TypeFamilies, ScopedTypeVariables, UndecidableInstances, AllowAmbiguousTypes #-}
module M where
import Data.Kind
import Data.Proxy
import Data.Typeable
import Data.Functor.Const
import Data.Functor.Compose
import Data.Functor.Product
import GHC.TypeLits
class Category (c :: k -> k -> Type) where
  type Ob c (a :: k) :: Constraint
  type Ob c a = ()
  idd :: Ob c a => c a a
newtype Nt f g = Nt (forall a. f a -> g a)
instance Category (->) where idd = id
instance Category Nt where idd = Nt id
data Some (f :: k -> Type) = forall a. Some (f a)
data Door (s :: St) = Door
data St = Open | Shut
ds = [Some (Door :: Door Open), Some (Door @'Shut)]
t = (typeRep (Proxy @'Open), typeRep (Proxy @Maybe), typeRep (Proxy @3), typeOf (Proxy @"a"), typeRep (Proxy @'[Int]))
c :: Const Int 'Open
c = Const 1
p :: Product Door Proxy 'Open
p = Pair Door Proxy
class Reify (a :: k) r where reify :: r
instance Reify 'Open String where reify = "open"
instance Reify '[] [r] where reify = []
instance (Reify x r, Reify xs [r]) => Reify (x ': xs) [r] where reify = reify @_ @x : reify @_ @xs
type family (f :: a -> b) $ (x :: a) :: b where f $ x = f x
type App = Maybe $ Int
data TyFun a b
type a ~> b = TyFun a b -> Type
type family Apply (f :: a ~> b) (x :: a) :: b
data SuccSym :: Nat ~> Nat
type instance Apply SuccSym n = n + 1
n = natVal (Proxy @(Apply SuccSym 2))
type family Head (xs :: [k]) :: Maybe k where { Head '[] = Nothing; Head (x : _) = Just x }
type T :: forall k. k -> Type
data T a = MkT
x = MkT :: T @Type Int
newtype IxState i o a = IxState (i -> (a, o))
class IxMonad (m :: k -> k -> Type -> Type) where ibind :: m i j a -> (a -> m j l b) -> m i l b
instance IxMonad IxState where ibind (IxState f) g = IxState $ \i -> let (a, j) = f i; IxState h = g a in h j

-- file: class_kind_variable.hs
{-# LANGUAGE DataKinds, ScopedTypeVariables, AllowAmbiguousTypes #-}
module M where
class Named (a :: k) where name :: String
instance Named Int where name = "Int"
x = name @_ @Int

-- file: implicit_kind_order.hs
{-# LANGUAGE DataKinds, ScopedTypeVariables #-}
module M where
import Data.Proxy
import Data.Kind
f :: Proxy (a :: k) -> Proxy k
f _ = Proxy
g = f @Type @Int
h :: (b -> a) -> c -> ()
h _ _ = ()
i = h @Int @Bool even

-- file: no_prelude.hs
{-# LANGUAGE NoImplicitPrelude #-}
module M where
import Prelude (IO, print, Int)
import qualified Prelude as P
data T = A | B deriving (P.Eq, P.Ord, P.Show, P.Read, P.Enum, P.Bounded)
main = do { print [1 :: Int .. 3]; if P.True then print (-1.5) else print [A ..] }

-- file: cpp_corner.hs
{-# LANGUAGE CPP #-}
module M where
#define TWICE(x) ((x) + (x))
#if defined(__GLASGOW_HASKELL__) && __GLASGOW_HASKELL__ >= 800 && !defined(mingw32_HOST_OS)
a = TWICE(1)
#endif
#if MIN_VERSION_base(4,9,0)
b' = 'x' : "it's"
#endif
#define INSTANCE(T) instance C T where { c = __LINE__ }
class C a where c :: Num b => a -> b
#define I(T) instance C T where { c _ = __LINE__ }
I(Int)
f = __FILE__ :: String
#if defined(x86_64_HOST_ARCH) || defined(aarch64_HOST_ARCH)
arch = 1
#endif
# /* nothing */
#  if 0
#    error no
#  endif

-- file: unicode.hs
{-# LANGUAGE UnicodeSyntax, GADTs #-}
module M where
import Data.Kind
data Ω (α ∷ ★) where { Ω ∷ ∀ α. α → Ω α }
(∘) ∷ (β → γ) → (α → β) → α → γ
f ∘ g = \x → f (g x)
x₁ = do { y ← Just 1; pure y }
名前 = 1

-- file: ffi_corner.hs
{-# LANGUAGE CApiFFI #-}
module M where
import Foreign
import Foreign.C
foreign import ccall unsafe "math.h sin" s :: CDouble -> CDouble
foreign import ccall "static stdlib.h &free" fr :: FunPtr (Ptr () -> IO ())
foreign import ccall abs :: CInt -> CInt
type F = CInt -> IO CInt
foreign import ccall "dynamic" dy :: FunPtr F -> F
foreign import capi "math.h cos" c :: Double -> Double

-- file: liberal.hs
{-# LANGUAGE LiberalTypeSynonyms #-}
module M where
type Generic i o = forall x. i x -> o x
type Id x = x
f :: Generic Id []
f x = [x]
type Discard a = forall b. Show b => a -> b -> (a, String)
g :: Discard a
g x y = (x, show y)

-- file: empty_things.hs
{-# LANGUAGE EmptyCase, LambdaCase #-}
module M where
data V
class C a
instance C V where {}
f :: V -> a
f = \case
g v = case v :: V of {}
h = let in ()
deriving instance Show V
data P a
deriving instance Functor P

-- file: where_after_guards.hs
{-# LANGUAGE MultiWayIf, BlockArguments, LambdaCase #-}
module M where
import Control.Monad
f x = do
  r <- if | x -> pure 1
          | otherwise -> do
              pure 2
  let k = if
        | r > 1 -> 'a'
        | otherwise -> 'b'
  unless x do
    print k
  flip mapM_ [1] \y ->
    print y
  id if x then print 1 else print 2
  id case x of
    _ -> pure ()
  id let z = 1 in print z
  (\case { 1 -> pure (); _ -> pure () }) 1
  \case { _ -> pure () } 1
g = \case
  Just x
    | x -> 1
    where y = 2
  _ -> 2
 where z = 1

-- file: operators_corner.hs
module M where
import Data.Function
import Data.Bits
infixl 1 |>
infixr 0 `ap'`
x |> f = f x
ap' = id
data a :+: b = a :+: b | a `P` b | (:*) { l :: a, r :: b } deriving (Show, Read)
infixr 5 :+:
class a <: b where (<:) :: a -> b
type (f + g) a = Either (f a) (g a)
(.:) = (.) . (.)
a = (`shiftL` 1) . (.&. 3) $ (1 :: Int)
b = let infixr 5 #; (#) = (:) in 1 # 2 # []
c = (- 1) + negate 1 - (-1) + (subtract 1) 2
d = (,) <$> Just 1 <*> Just 2
e = (: []) 1 ++ (1 :) [] ++ (:) 1 []
f (x:y:_) = x
g = \_ -> \case' -> case'
(%%) :: Int -> Int -> Int; a %% b = a
h = 1 & (+ 1) & \x -> x * 2
(∘∘) = 1
a \\ b = a
i = 1 \\ 2
(@@) = (+); j = 1 @@ 2; (~>) = (+); (..:) = (+); (|||) = (+); (<-<) = (+); (=>>) = (+); (--+) = (+)

-- file: bang_after_a_comment.hs
module M where
data Pair = Pair !Integer {-# UNPACK #-}!Int
first {- strict -}!x _ = x

-- file: defined_in_a_macro.hs
{-# LANGUAGE CPP #-}
module M (a) where
#include "ghcconfig.h"
#define AT_LEAST(n) (defined(__GLASGOW_HASKELL__) && __GLASGOW_HASKELL__ >= n)
#if AT_LEAST(706)
a = defined where defined = ()
#endif

-- file: record_synonym_named_like_a_type.hs
{-# LANGUAGE PatternSynonyms #-}
module M where
newtype Point = Pair (Int, Int)
pattern Point :: Int -> Int -> Point
pattern Point {px, py} = Pair (px, py)
origin = (Point 1 2) {px = 0}

-- | Values with a fixed layout in raw memory.
module Foreign.Storable (Storable (..)) where

import Data.Functor.Const
import Data.Functor.Identity
import Data.Ord (Down (..))
import GHC.Base
import GHC.Int
import GHC.Num
import GHC.Ptr
import GHC.Real
import GHC.Word

-- | Define 'sizeOf' and 'alignment', which ignore their argument, one way to peek and one to poke.
class Storable a where
  sizeOf, alignment :: a -> Int
  peekElemOff :: Ptr a -> Int -> IO a
  pokeElemOff :: Ptr a -> Int -> a -> IO ()
  peekByteOff :: Ptr b -> Int -> IO a
  pokeByteOff :: Ptr b -> Int -> a -> IO ()
  peek :: Ptr a -> IO a
  poke :: Ptr a -> a -> IO ()

  peekElemOff p at = peekByteOff p (at * sizeOf (element p))
  pokeElemOff p at x = pokeByteOff p (at * sizeOf x) x
  peekByteOff p at = peek (plusPtr p at)
  pokeByteOff p at x = poke (plusPtr p at) x
  peek p = peekElemOff p 0
  poke p x = pokeElemOff p 0 x

element :: Ptr a -> a
element _ = errorWithoutStackTrace "Foreign.Storable: sizeOf looked at its argument"

done :: State# RealWorld -> (# State# RealWorld, () #)
done s = (# s, () #)

instance Storable () where
  sizeOf _ = 0
  alignment _ = 1
  peek _ = return ()
  poke _ _ = return ()

instance Storable Bool where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap (/= (0 :: Int32)) (peek (castPtr p))
  poke p b = poke (castPtr p) (if b then 1 else 0 :: Int32)

instance (Storable a, Integral a) => Storable (Ratio a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek p = liftA2 (%) (peek (castPtr p)) (peekElemOff (castPtr p) 1)
  poke p (n :% d) = poke (castPtr p) n >> pokeElemOff (castPtr p) 1 d

instance Storable Char where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readWideCharOffAddr# p at s of (# t, x #) -> (# t, C# x #))
  pokeElemOff (Ptr p) (I# at) (C# x) = IO (\s -> done (writeWideCharOffAddr# p at x s))

instance Storable Int where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readIntOffAddr# p at s of (# t, x #) -> (# t, I# x #))
  pokeElemOff (Ptr p) (I# at) (I# x) = IO (\s -> done (writeIntOffAddr# p at x s))

instance Storable Word where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readWordOffAddr# p at s of (# t, x #) -> (# t, W# x #))
  pokeElemOff (Ptr p) (I# at) (W# x) = IO (\s -> done (writeWordOffAddr# p at x s))

instance Storable Float where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readFloatOffAddr# p at s of (# t, x #) -> (# t, F# x #))
  pokeElemOff (Ptr p) (I# at) (F# x) = IO (\s -> done (writeFloatOffAddr# p at x s))

instance Storable Double where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readDoubleOffAddr# p at s of (# t, x #) -> (# t, D# x #))
  pokeElemOff (Ptr p) (I# at) (D# x) = IO (\s -> done (writeDoubleOffAddr# p at x s))

instance Storable (Ptr a) where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readAddrOffAddr# p at s of (# t, x #) -> (# t, Ptr x #))
  pokeElemOff (Ptr p) (I# at) (Ptr x) = IO (\s -> done (writeAddrOffAddr# p at x s))

instance Storable (FunPtr a) where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readAddrOffAddr# p at s of (# t, x #) -> (# t, FunPtr x #))
  pokeElemOff (Ptr p) (I# at) (FunPtr x) = IO (\s -> done (writeAddrOffAddr# p at x s))

instance Storable Int8 where
  sizeOf _ = 1
  alignment _ = 1
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readInt8OffAddr# p at s of (# t, x #) -> (# t, I8# x #))
  pokeElemOff (Ptr p) (I# at) (I8# x) = IO (\s -> done (writeInt8OffAddr# p at x s))

instance Storable Int16 where
  sizeOf _ = 2
  alignment _ = 2
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readInt16OffAddr# p at s of (# t, x #) -> (# t, I16# x #))
  pokeElemOff (Ptr p) (I# at) (I16# x) = IO (\s -> done (writeInt16OffAddr# p at x s))

instance Storable Int32 where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readInt32OffAddr# p at s of (# t, x #) -> (# t, I32# x #))
  pokeElemOff (Ptr p) (I# at) (I32# x) = IO (\s -> done (writeInt32OffAddr# p at x s))

instance Storable Int64 where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readInt64OffAddr# p at s of (# t, x #) -> (# t, I64# x #))
  pokeElemOff (Ptr p) (I# at) (I64# x) = IO (\s -> done (writeInt64OffAddr# p at x s))

instance Storable Word8 where
  sizeOf _ = 1
  alignment _ = 1
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readWord8OffAddr# p at s of (# t, x #) -> (# t, W8# x #))
  pokeElemOff (Ptr p) (I# at) (W8# x) = IO (\s -> done (writeWord8OffAddr# p at x s))

instance Storable Word16 where
  sizeOf _ = 2
  alignment _ = 2
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readWord16OffAddr# p at s of (# t, x #) -> (# t, W16# x #))
  pokeElemOff (Ptr p) (I# at) (W16# x) = IO (\s -> done (writeWord16OffAddr# p at x s))

instance Storable Word32 where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readWord32OffAddr# p at s of (# t, x #) -> (# t, W32# x #))
  pokeElemOff (Ptr p) (I# at) (W32# x) = IO (\s -> done (writeWord32OffAddr# p at x s))

instance Storable Word64 where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# at) = IO (\s -> case readWord64OffAddr# p at s of (# t, x #) -> (# t, W64# x #))
  pokeElemOff (Ptr p) (I# at) (W64# x) = IO (\s -> done (writeWord64OffAddr# p at x s))

deriving instance Storable a => Storable (Const a b)
deriving instance Storable a => Storable (Down a)
deriving instance Storable a => Storable (Identity a)

-- | Addresses that keep the memory behind them alive.
--
-- The collector frees memory from 'mallocForeignPtr' and its kin. It does not run finalizers: they
-- run at 'finalizeForeignPtr', and at no other time.
module GHC.ForeignPtr
  ( ForeignPtr (..), ForeignPtrContents (..), FinalizerPtr, FinalizerEnvPtr
  , newForeignPtr_, newConcForeignPtr, mallocForeignPtr, mallocForeignPtrBytes
  , mallocForeignPtrAlignedBytes, mallocPlainForeignPtr, mallocPlainForeignPtrBytes
  , mallocPlainForeignPtrAlignedBytes, addForeignPtrFinalizer, addForeignPtrFinalizerEnv
  , addForeignPtrConcFinalizer, finalizeForeignPtr, withForeignPtr, unsafeWithForeignPtr
  , touchForeignPtr, unsafeForeignPtrToPtr, castForeignPtr, plusForeignPtr
  ) where

import Foreign.Storable
import GHC.Base
import GHC.IORef
import GHC.Num ()
import GHC.Ptr
import GHC.Show

-- | An address, and what owns the memory there.
data ForeignPtr a = ForeignPtr Addr# ForeignPtrContents

-- | An owner, with the finalizers that are still to run, the latest first.
data ForeignPtrContents
  = PlainForeignPtr !(IORef (IO ()))
    -- ^ Memory outside the heap.
  | FinalPtr
    -- ^ Memory that lasts for ever.
  | MallocPtr (MutableByteArray# RealWorld) !(IORef (IO ()))
  | PlainPtr (MutableByteArray# RealWorld)
    -- ^ Memory in the heap that takes no finalizers.

type FinalizerPtr a = FunPtr (Ptr a -> IO ())

type FinalizerEnvPtr env a = FunPtr (Ptr env -> Ptr a -> IO ())

instance Eq (ForeignPtr a) where
  p == q = unsafeForeignPtrToPtr p == unsafeForeignPtrToPtr q

instance Ord (ForeignPtr a) where
  compare p q = compare (unsafeForeignPtrToPtr p) (unsafeForeignPtrToPtr q)

instance Show (ForeignPtr a) where
  showsPrec precedence p = showsPrec precedence (unsafeForeignPtrToPtr p)

newForeignPtr_ :: Ptr a -> IO (ForeignPtr a)
newForeignPtr_ p = newConcForeignPtr p (return ())

-- | With a finalizer written in Haskell.
newConcForeignPtr :: Ptr a -> IO () -> IO (ForeignPtr a)
newConcForeignPtr (Ptr address) finalizer =
  newIORef finalizer >>= \pending -> return (ForeignPtr address (PlainForeignPtr pending))

allocate :: (MutableByteArray# RealWorld -> ForeignPtrContents) -> Int -> Int -> IO (ForeignPtr a)
allocate owner (I# size) (I# align)
  | isTrue# (size <# 0#) = errorWithoutStackTrace "mallocForeignPtrBytes: size must be >= 0"
  | otherwise = IO (\s0 -> case newAlignedPinnedByteArray# size align s0 of
      (# s1, bytes #) -> case owner bytes of
        !contents -> (# s1, ForeignPtr (mutableByteArrayContents# bytes) contents #))
{-# INLINE allocate #-}

mallocForeignPtr, mallocPlainForeignPtr :: Storable a => IO (ForeignPtr a)
mallocForeignPtr = sized mallocForeignPtrAlignedBytes
mallocPlainForeignPtr = sized mallocPlainForeignPtrAlignedBytes

sized :: forall a. Storable a => (Int -> Int -> IO (ForeignPtr a)) -> IO (ForeignPtr a)
sized make = make (sizeOf (undefined :: a)) (alignment (undefined :: a))

mallocForeignPtrBytes, mallocPlainForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocForeignPtrBytes size = mallocForeignPtrAlignedBytes size 16
mallocPlainForeignPtrBytes size = mallocPlainForeignPtrAlignedBytes size 8

-- | Takes a size and an alignment.
mallocForeignPtrAlignedBytes, mallocPlainForeignPtrAlignedBytes :: Int -> Int -> IO (ForeignPtr a)
mallocForeignPtrAlignedBytes size align =
  newIORef (return ()) >>= \pending -> allocate (\bytes -> MallocPtr bytes pending) size align
mallocPlainForeignPtrAlignedBytes size align = allocate (\bytes -> PlainPtr bytes) size align

finalizers :: ForeignPtr a -> Maybe (IORef (IO ()))
finalizers (ForeignPtr _ (PlainForeignPtr pending)) = Just pending
finalizers (ForeignPtr _ (MallocPtr _ pending)) = Just pending
finalizers _ = Nothing

foreign import ccall unsafe "dynamic" callFinalizer :: FunPtr (Ptr a -> IO ()) -> Ptr a -> IO ()
foreign import ccall unsafe "dynamic"
  callFinalizerEnv :: FunPtr (Ptr env -> Ptr a -> IO ()) -> Ptr env -> Ptr a -> IO ()

addForeignPtrFinalizer :: FinalizerPtr a -> ForeignPtr a -> IO ()
addForeignPtrFinalizer function p = addForeignPtrConcFinalizer p (withForeignPtr p (callFinalizer function))

addForeignPtrFinalizerEnv :: FinalizerEnvPtr env a -> Ptr env -> ForeignPtr a -> IO ()
addForeignPtrFinalizerEnv function env p =
  addForeignPtrConcFinalizer p (withForeignPtr p (callFinalizerEnv function env))

addForeignPtrConcFinalizer :: ForeignPtr a -> IO () -> IO ()
addForeignPtrConcFinalizer p finalizer = case finalizers p of
  Just pending -> readIORef pending >>= \earlier -> writeIORef pending (finalizer >> earlier)
  Nothing -> errorWithoutStackTrace "GHC.ForeignPtr: attempt to add a finalizer to a plain pointer"

-- | Runs the finalizers now, and forgets them.
finalizeForeignPtr :: ForeignPtr a -> IO ()
finalizeForeignPtr p = case finalizers p of
  Just pending -> readIORef pending >>= \finalize -> writeIORef pending (return ()) >> finalize
  Nothing -> return ()

-- | Gives an action the address, and keeps the memory alive while it runs.
withForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
withForeignPtr (ForeignPtr address owner) use = IO (\s -> keepAlive# owner s (\t -> unIO (use (Ptr address)) t))

-- | A cheaper 'withForeignPtr', for an action that is sure to return.
unsafeWithForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
unsafeWithForeignPtr p use = use (unsafeForeignPtrToPtr p) >>= \result -> touchForeignPtr p >> return result
{-# INLINE unsafeWithForeignPtr #-}

-- | Keeps the memory alive until here.
touchForeignPtr :: ForeignPtr a -> IO ()
touchForeignPtr (ForeignPtr _ owner) = IO (\s0 -> case touch# owner s0 of s1 -> (# s1, () #))

unsafeForeignPtrToPtr :: ForeignPtr a -> Ptr a
unsafeForeignPtrToPtr (ForeignPtr address _) = Ptr address

castForeignPtr :: ForeignPtr a -> ForeignPtr b
castForeignPtr (ForeignPtr address owner) = ForeignPtr address owner

-- | Moves by a number of bytes, with the same owner.
plusForeignPtr :: ForeignPtr a -> Int -> ForeignPtr b
plusForeignPtr (ForeignPtr address owner) (I# by) = ForeignPtr (plusAddr# address by) owner

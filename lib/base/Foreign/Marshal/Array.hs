-- | Lists as C arrays. A name that ends in 0 is for an array with an end marker.
module Foreign.Marshal.Array
  ( mallocArray, mallocArray0, callocArray, callocArray0, allocaArray, allocaArray0
  , reallocArray, reallocArray0, peekArray, peekArray0, pokeArray, pokeArray0, newArray, newArray0
  , withArray, withArray0, withArrayLen, withArrayLen0, copyArray, moveArray, lengthArray0, advancePtr
  ) where

import Foreign.Marshal.Alloc
import Foreign.Marshal.Utils
import Foreign.Storable
import GHC.Ptr
import Prelude

-- | The bytes in so many elements.
bytesOf :: forall a. Storable a => Ptr a -> Int -> Int
bytesOf _ count = count * sizeOf (undefined :: a)

counted :: forall a. Storable a => (Int -> IO (Ptr a)) -> Int -> IO (Ptr a)
counted request count = request (bytesOf (nullPtr :: Ptr a) count)

mallocArray, mallocArray0, callocArray, callocArray0 :: Storable a => Int -> IO (Ptr a)
mallocArray = counted mallocBytes
mallocArray0 count = mallocArray (count + 1)
callocArray = counted callocBytes
callocArray0 count = callocArray (count + 1)

allocaArray :: forall a b. Storable a => Int -> (Ptr a -> IO b) -> IO b
allocaArray count = allocaBytesAligned (bytesOf (nullPtr :: Ptr a) count) (alignment (undefined :: a))

allocaArray0 :: Storable a => Int -> (Ptr a -> IO b) -> IO b
allocaArray0 count = allocaArray (count + 1)

reallocArray, reallocArray0 :: Storable a => Ptr a -> Int -> IO (Ptr a)
reallocArray p = counted (reallocBytes p)
reallocArray0 p count = reallocArray p (count + 1)

peekArray :: Storable a => Int -> Ptr a -> IO [a]
peekArray count p = go (count - 1) []
  where
    go at later = if at < 0 then return later else peekElemOff p at >>= \x -> go (at - 1) (x : later)

peekArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO [a]
peekArray0 marker p = lengthArray0 marker p >>= \count -> peekArray count p

pokeArray :: Storable a => Ptr a -> [a] -> IO ()
pokeArray _ [] = return ()
pokeArray !p (x : rest) = poke p x >> pokeArray (advancePtr p 1) rest

pokeArray0 :: Storable a => a -> Ptr a -> [a] -> IO ()
pokeArray0 marker p xs = pokeArray p (xs ++ [marker])

newArray :: Storable a => [a] -> IO (Ptr a)
newArray xs = mallocArray (length xs) >>= \p -> p <$ pokeArray p xs

newArray0 :: Storable a => a -> [a] -> IO (Ptr a)
newArray0 marker xs = newArray (xs ++ [marker])

withArray :: Storable a => [a] -> (Ptr a -> IO b) -> IO b
withArray xs use = withArrayLen xs (const use)

withArray0 :: Storable a => a -> [a] -> (Ptr a -> IO b) -> IO b
withArray0 marker xs = withArray (xs ++ [marker])

withArrayLen :: Storable a => [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen xs use = let count = length xs in allocaArray count (\p -> pokeArray p xs >> use count p)

withArrayLen0 :: Storable a => a -> [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen0 marker xs use = withArrayLen (xs ++ [marker]) (use . subtract 1)

-- | To the first array from the second. Only for 'moveArray' may they overlap.
copyArray, moveArray :: Storable a => Ptr a -> Ptr a -> Int -> IO ()
copyArray to from count = copyBytes to from (bytesOf to count)
moveArray to from count = moveBytes to from (bytesOf to count)

lengthArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO Int
lengthArray0 marker p = go 0
  where
    go at = peekElemOff p at >>= \x -> if x == marker then return at else go (at + 1)

-- | Moves by a number of elements.
advancePtr :: Storable a => Ptr a -> Int -> Ptr a
advancePtr p count = plusPtr p (bytesOf p count)

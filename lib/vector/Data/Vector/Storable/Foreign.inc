-- Storable vectors as foreign memory. BUFFER is their type, IO_BUFFER that in IO, and WRAP their constructor.

-- | A buffer, with an offset and a length in elements. The vector shares it.
unsafeFromForeignPtr :: Storable a => ForeignPtr a -> Int -> Int -> BUFFER a
unsafeFromForeignPtr buffer offset n = WRAP n (advance buffer offset)

unsafeFromForeignPtr0 :: Storable a => ForeignPtr a -> Int -> BUFFER a
unsafeFromForeignPtr0 buffer n = WRAP n buffer

unsafeToForeignPtr :: Storable a => BUFFER a -> (ForeignPtr a, Int, Int)
unsafeToForeignPtr (WRAP n buffer) = (buffer, 0, n)

unsafeToForeignPtr0 :: Storable a => BUFFER a -> (ForeignPtr a, Int)
unsafeToForeignPtr0 (WRAP n buffer) = (buffer, n)

-- | The address is good for the length of the action.
unsafeWith :: Storable a => IO_BUFFER a -> (Ptr a -> IO b) -> IO b
unsafeWith (WRAP _ buffer) = withForeignPtr buffer

-- | The same bytes, as so many elements of another type as fit.
unsafeCast :: forall a b s. (Storable a, Storable b) => BUFFER a -> BUFFER b
unsafeCast (WRAP n buffer) = WRAP (n * sizeOf (undefined :: a) `quot` sizeOf (undefined :: b)) (castForeignPtr buffer)

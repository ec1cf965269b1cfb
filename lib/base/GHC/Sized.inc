-- The instances of one sized integer type, in terms of the machine type that holds it.
--
-- TYPE, BOX and NAME are the type, its constructor and its name as a string. WIDE and WIDE_BOX are
-- Int or Word and its constructor, and NARROW wraps an unboxed one to BITS bits. LOW and HIGH are
-- the bounds, and SIGNED is 1 or 0.

instance Sized TYPE WIDE where
  widen (BOX x) = WIDE_BOX x
  narrow (WIDE_BOX x) = BOX (NARROW x)
  assume (WIDE_BOX x) = BOX x

instance Eq TYPE where
  x == y = widen x == widen y
  x /= y = widen x /= widen y

instance Ord TYPE where
  compare x y = compare (widen x) (widen y)
  x < y = widen x < widen y
  x <= y = widen x <= widen y
  x > y = widen x > widen y
  x >= y = widen x >= widen y

instance Show TYPE where
  showsPrec precedence x = showsPrec precedence (widen x)

instance Read TYPE where
  readsPrec _ = readsWrapping
  readPrec = fmap fromInteger readPrec
  readListPrec = readListPrecDefault

instance Bounded TYPE where
  minBound = assume (LOW)
  maxBound = assume (HIGH)

instance Num TYPE where
  x + y = narrow (widen x + widen y)
  x - y = narrow (widen x - widen y)
  x * y = narrow (widen x * widen y)
  negate x = narrow (negate (widen x))
  abs x = narrow (abs (widen x))
  signum x = assume (signum (widen x))
  fromInteger n = narrow (fromInteger n)
  {-# INLINE fromInteger #-}
  fromMachineWord w = narrow (fromMachineWord w)

instance Real TYPE where
  toRational x = toInteger x :% 1

instance Enum TYPE where
  succ x = if x == maxBound then succError NAME else assume (widen x + 1)
  pred x = if x == minBound then predError NAME else assume (widen x - 1)
  toEnum n
    | toInteger converted == toInteger n = converted
    | otherwise = toEnumError NAME n (minBound :: TYPE, maxBound :: TYPE)
    where
      converted = fromIntegral n :: TYPE
#if BITS == 64 && !SIGNED
  fromEnum x = if fromIntegral x >= (0 :: Int) then fromIntegral x else fromEnumError NAME x
#else
  fromEnum x = fromIntegral (widen x)
#endif
  enumFrom from = enumFromTo from maxBound
  enumFromThen from next = enumFromThenTo from next (if next >= from then maxBound else minBound)
  enumFromTo from to = map assume (enumFromTo (widen from) (widen to))
  {-# INLINE enumFromTo #-}
  enumFromThenTo from next to = map assume (enumFromThenTo (widen from) (widen next) (widen to))
  {-# INLINE enumFromThenTo #-}

instance Integral TYPE where
#if SIGNED && BITS < 64
  quot x y = if y == -1 && x == minBound then overflowError else assume (quot (widen x) (widen y))
  div x y = if y == -1 && x == minBound then overflowError else assume (div (widen x) (widen y))
#else
  quot x y = assume (quot (widen x) (widen y))
  div x y = assume (div (widen x) (widen y))
#endif
  rem x y = assume (rem (widen x) (widen y))
  mod x y = assume (mod (widen x) (widen y))
  quotRem x y
    | isSigned x && y == -1 = (quot x y, 0)
    | (!q, !r) <- quotRem (widen x) (widen y) = (assume q, assume r)
  divMod x y
    | isSigned x && y == -1 = (div x y, 0)
    | (!q, !r) <- divMod (widen x) (widen y) = (assume q, assume r)
#if BITS == 64 && !SIGNED
  toInteger x = toInteger (widen x)
  asMachineWord x = Just (widen x)
#else
  toInteger x = toInteger (fromEnum x)
#endif

instance Ix TYPE where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromIntegral (widen i - widen low)
  inRange (low, high) i = low <= i && i <= high

instance Bits TYPE where
  x .&. y = assume (widen x .&. widen y)
  x .|. y = assume (widen x .|. widen y)
  xor x y = assume (xor (widen x) (widen y))
  complement x = narrow (complement (widen x))
  shiftL x by = narrow (shiftL (widen x) by)
  shiftR x by = assume (shiftR (widen x) by)
  unsafeShiftL x by = narrow (unsafeShiftL (widen x) by)
  unsafeShiftR x by = assume (unsafeShiftR (widen x) by)
  rotate x by = fromIntegral (rotateWithin BITS (lowBits BITS x) by)
  zeroBits = assume 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just BITS
  isSigned x = isSigned (widen x)
  popCount x = popCount (lowBits BITS x)

instance FiniteBits TYPE where
  finiteBitSize _ = BITS
  countLeadingZeros x = countLeadingZeros (lowBits BITS x) - (64 - BITS)
  countTrailingZeros x = min BITS (countTrailingZeros (widen x))

#undef TYPE
#undef BOX
#undef NAME
#undef NARROW
#undef BITS
#undef LOW
#undef HIGH

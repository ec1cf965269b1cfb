-- Raw memory, C strings, errno, and stable and foreign pointers.
import Control.Exception
import Foreign
import Foreign.C

foreign import ccall "strtol" strtol :: CString -> Ptr CString -> CInt -> IO CLong
foreign import ccall "close" close :: CInt -> IO CInt

main :: IO ()
main = do
  withArrayLen [1, -2, 3 :: Int16] $ \n p -> do
    moveArray (advancePtr p 1) p 2
    peekArray n p >>= print >> peekArray 6 (castPtr p :: Ptr Word8) >>= print
  p <- callocArray 2 >>= \q -> reallocArray q 4 :: IO (Ptr Double)
  pokeElemOff p 3 1.5 >> mapM (peekElemOff p) [0, 3] >>= print >> free p
  with True (peek . castPtr) >>= \n -> print (n :: CInt, sizeOf 'x', sizeOf (0 :: CLong), maxBound :: CUShort, 2.5 :: CDouble)
  withCString "0x1Fλ" $ \s -> alloca $ \end -> strtol s end 16 >>= print >> peek end >>= peekCString >>= print
  newCStringLen "é€" >>= \s -> peekCAStringLen s >>= print >> free (fst s)
  withCWString "😀" peekCWString >>= print
  try (throwErrnoIfMinus1 "close" (close 999)) >>= either (\e -> print (e :: IOException)) print
  getErrno >>= \e -> print (e == eBADF, [errnoToIOError "f" n Nothing (Just "p") | n <- [eNOENT, eACCES, ePIPE, eNOSPC]])
  stable <- mapM newStablePtr [1 .. 20 :: Int]
  mapM_ freeStablePtr (take 10 stable) >> newStablePtr 0 >>= deRefStablePtr >>= \n -> print (n :: Int)
  mapM (deRefStablePtr . castPtrToStablePtr . castStablePtrToPtr) (drop 10 stable) >>= \ns -> print (ns :: [Int])
  owned <- new (7 :: Int) >>= newForeignPtr finalizerFree
  withForeignPtr owned peek >>= print >> finalizeForeignPtr owned >> finalizeForeignPtr owned
  withPool (\pool -> pooledNewArray0 pool 0 [4, 5 :: CInt] >>= peekArray0 0) >>= print
  print (alignPtr (plusPtr nullPtr 13) 8 :: Ptr (), ptrToIntPtr (plusPtr nullPtr 5), nullFunPtr :: FunPtr ())

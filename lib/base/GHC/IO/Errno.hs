-- | Linux's error numbers as 'IOError's.
module GHC.IO.Errno (errnoError, errnoType) where

import GHC.Base
import GHC.Foreign
import GHC.IO
import GHC.IO.Exception
import GHC.IO.Handle.Types
import GHC.Num ()
import GHC.Ptr

foreign import ccall unsafe "strerror" describe :: Int -> IO (Ptr ())

-- | The error for a number, in an operation, on a handle and a file.
errnoError :: String -> Int -> Maybe Handle -> Maybe FilePath -> IO IOError
errnoError location number handle file = do
  description <- describe number >>= peekUtf8
  return (IOError handle (errnoType number) location description (Just number) file)

errnoType :: Int -> IOErrorType
errnoType (I# number) = case number of
  1# -> PermissionDenied -- EPERM
  2# -> NoSuchThing -- ENOENT
  3# -> NoSuchThing -- ESRCH
  4# -> Interrupted -- EINTR
  5# -> HardwareFault -- EIO
  6# -> NoSuchThing -- ENXIO
  7# -> ResourceExhausted -- E2BIG
  8# -> InvalidArgument -- ENOEXEC
  9# -> InvalidArgument -- EBADF
  10# -> NoSuchThing -- ECHILD
  11# -> ResourceExhausted -- EAGAIN
  12# -> ResourceExhausted -- ENOMEM
  13# -> PermissionDenied -- EACCES
  15# -> InvalidArgument -- ENOTBLK
  16# -> ResourceBusy -- EBUSY
  17# -> AlreadyExists -- EEXIST
  18# -> UnsupportedOperation -- EXDEV
  19# -> UnsupportedOperation -- ENODEV
  20# -> InappropriateType -- ENOTDIR
  21# -> InappropriateType -- EISDIR
  22# -> InvalidArgument -- EINVAL
  23# -> ResourceExhausted -- ENFILE
  24# -> ResourceExhausted -- EMFILE
  25# -> IllegalOperation -- ENOTTY
  26# -> ResourceBusy -- ETXTBSY
  27# -> PermissionDenied -- EFBIG
  28# -> ResourceExhausted -- ENOSPC
  29# -> UnsupportedOperation -- ESPIPE
  30# -> PermissionDenied -- EROFS
  31# -> ResourceExhausted -- EMLINK
  32# -> ResourceVanished -- EPIPE
  33# -> InvalidArgument -- EDOM
  34# -> UnsupportedOperation -- ERANGE
  35# -> ResourceBusy -- EDEADLOCK
  36# -> InvalidArgument -- ENAMETOOLONG
  37# -> ResourceExhausted -- ENOLCK
  38# -> UnsupportedOperation -- ENOSYS
  39# -> UnsatisfiedConstraints -- ENOTEMPTY
  40# -> InvalidArgument -- ELOOP
  42# -> NoSuchThing -- ENOMSG
  43# -> ResourceVanished -- EIDRM
  60# -> InvalidArgument -- ENOSTR
  61# -> NoSuchThing -- ENODATA
  62# -> TimeExpired -- ETIME
  63# -> ResourceExhausted -- ENOSR
  64# -> NoSuchThing -- ENONET
  66# -> IllegalOperation -- EREMOTE
  67# -> ResourceVanished -- ENOLINK
  69# -> UnsatisfiedConstraints -- ESRMNT
  70# -> ResourceVanished -- ECOMM
  71# -> ProtocolError -- EPROTO
  72# -> UnsupportedOperation -- EMULTIHOP
  74# -> InappropriateType -- EBADMSG
  78# -> ResourceVanished -- EREMCHG
  84# -> InvalidArgument -- EILSEQ
  87# -> ResourceExhausted -- EUSERS
  88# -> InvalidArgument -- ENOTSOCK
  89# -> InvalidArgument -- EDESTADDRREQ
  90# -> ResourceExhausted -- EMSGSIZE
  91# -> ProtocolError -- EPROTOTYPE
  92# -> UnsupportedOperation -- ENOPROTOOPT
  93# -> ProtocolError -- EPROTONOSUPPORT
  94# -> UnsupportedOperation -- ESOCKTNOSUPPORT
  95# -> UnsupportedOperation -- ENOTSUP
  96# -> UnsupportedOperation -- EPFNOSUPPORT
  97# -> UnsupportedOperation -- EAFNOSUPPORT
  98# -> ResourceBusy -- EADDRINUSE
  99# -> UnsupportedOperation -- EADDRNOTAVAIL
  100# -> ResourceVanished -- ENETDOWN
  101# -> NoSuchThing -- ENETUNREACH
  102# -> ResourceVanished -- ENETRESET
  104# -> ResourceVanished -- ECONNRESET
  105# -> ResourceExhausted -- ENOBUFS
  106# -> AlreadyExists -- EISCONN
  107# -> InvalidArgument -- ENOTCONN
  108# -> IllegalOperation -- ESHUTDOWN
  109# -> ResourceExhausted -- ETOOMANYREFS
  110# -> TimeExpired -- ETIMEDOUT
  111# -> NoSuchThing -- ECONNREFUSED
  112# -> NoSuchThing -- EHOSTDOWN
  113# -> NoSuchThing -- EHOSTUNREACH
  114# -> AlreadyExists -- EALREADY
  115# -> AlreadyExists -- EINPROGRESS
  116# -> ResourceVanished -- ESTALE
  122# -> PermissionDenied -- EDQUOT
  _ -> OtherError

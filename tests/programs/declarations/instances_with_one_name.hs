-- Two instances for types of the same name, of a class with two superclasses.
import Control.Monad.Writer.Class
import qualified Control.Monad.Writer.Lazy as Lazy
import qualified Control.Monad.Writer.Strict as Strict

twice :: MonadWriter String m => m Char
twice = tell "a" >> tell "b" >> return 'c'

main :: IO ()
main = print (Lazy.runWriter twice, Strict.runWriter twice)

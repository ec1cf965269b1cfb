-- Calls the functions of base, array, deepseq, transformers and mtl on seeded inputs.
import qualified Arrays
import qualified Classes
import qualified Lists
import qualified Numbers
import qualified Texts
import qualified Transformers

main :: IO ()
main = sequence_ [Lists.main, Classes.main, Numbers.main, Texts.main, Arrays.main, Transformers.main]

import Control.Category (Category)
import qualified Control.Category as Category
import Control.DeepSeq (NFData (..))
import Control.Monad (ap)
import Data.Containers.Drawing
import Data.Containers.Text
import Data.Data.Abstract
import qualified Data.Foldable as Foldable
import Data.Functor.Classes
import qualified Data.List as List
import Data.Maybe (fromMaybe, isJust)
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import qualified GHC.Exts as Exts
import GHC.Exts (build)
import Text.Read (Read (..), readListPrecDefault)

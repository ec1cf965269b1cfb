import Control.DeepSeq (NFData (..), NFData1 (..), rwhnf)
import Data.Data (Data (..))
import Data.Semigroup (sconcat)
import qualified Data.Vector.Generic as Generic
import qualified Data.Vector.Generic.Base as G
import qualified Data.Vector.Generic.Mutable.Base as M
import qualified GHC.Exts as Exts
import Text.Read (Read (..), readListPrecDefault)

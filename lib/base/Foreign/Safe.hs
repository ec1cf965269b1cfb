-- | Another name for "Foreign".
module Foreign.Safe (module Foreign) where

import Foreign

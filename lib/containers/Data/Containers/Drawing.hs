-- | Pictures of binary trees, for debugging.
module Data.Containers.Drawing (Picture (..), draw) where

data Picture = Blank | Label String | Branch String Picture Picture

-- | Takes whether the tree hangs from its root or lies on its side, and whether lines are spaced out.
draw :: Bool -> Bool -> Picture -> String
draw hanging wide = unlines . if hanging then hang else lie
  where
    hang picture = case picture of
      Branch label l r -> label : gap ++ indent "+--" "|  " (hang l) ++ gap ++ indent "+--" "   " (hang r)
      _ -> alone picture
    indent first later = zipWith (++) (first : repeat later)
    gap = ["|" | wide]

    lie picture = case sideways picture of (above, label, below) -> above ++ label : below
    sideways (Branch label l r) = (attach "   " "|  " r ++ gap, label, gap ++ attach "|  " "   " l)
    sideways picture = ([], concat (alone picture), [])
    attach upper lower picture = case sideways picture of
      (above, label, below) -> map (upper ++) above ++ ("+--" ++ label) : map (lower ++) below

    alone (Label label) = [label]
    alone _ = ["|"]

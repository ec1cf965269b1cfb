    length, null, slice, unsafeSlice, take, drop, unsafeTake, unsafeDrop, init, tail, unsafeInit, unsafeTail
  , splitAt, overlaps, new, unsafeNew, replicate, replicateM, generate, generateM, clone, grow, unsafeGrow
  , clear, read, unsafeRead, write, unsafeWrite, modify, unsafeModify, modifyM, unsafeModifyM, swap
  , unsafeSwap, exchange, unsafeExchange, set, copy, move, unsafeCopy, unsafeMove, nextPermutation
  , prevPermutation, nextPermutationBy, prevPermutationBy, readMaybe, mapM_, imapM_, forM_, iforM_, ifoldM
  , ifoldM', ifoldrM, ifoldrM', foldM, foldM', foldrM, foldrM', ifoldl, ifoldl', ifoldr, ifoldr', foldl
  , foldl', foldr, foldr'

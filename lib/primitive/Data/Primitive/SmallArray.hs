{-# LANGUAGE CPP, MagicHash, TypeFamilies, UnboxedTuples #-}
-- | "Data.Primitive.Array" under other names: the runtime has one kind of boxed array for every size.
module Data.Primitive.SmallArray
  ( SmallArray (..), SmallMutableArray (..), newSmallArray, readSmallArray, writeSmallArray, indexSmallArray
  , indexSmallArrayM, indexSmallArray##, freezeSmallArray, thawSmallArray, runSmallArray
  , createSmallArray, unsafeFreezeSmallArray, unsafeThawSmallArray, copySmallArray
  , copySmallMutableArray, cloneSmallArray, cloneSmallMutableArray, sizeofSmallArray
  , sizeofSmallMutableArray, emptySmallArray, smallArrayFromList, smallArrayFromListN
  , mapSmallArray', traverseSmallArrayP
  ) where

#define Array SmallArray
#define MutableArray SmallMutableArray
#define newArray newSmallArray
#define readArray readSmallArray
#define writeArray writeSmallArray
#define indexArray indexSmallArray
#define indexArrayM indexSmallArrayM
#define sizeofArray sizeofSmallArray
#define sizeofMutableArray sizeofSmallMutableArray
#define sameMutableArray sameSmallMutableArray
#define unsafeFreezeArray unsafeFreezeSmallArray
#define unsafeThawArray unsafeThawSmallArray
#define freezeArray freezeSmallArray
#define thawArray thawSmallArray
#define cloneArray cloneSmallArray
#define cloneMutableArray cloneSmallMutableArray
#define copyArray copySmallArray
#define copyMutableArray copySmallMutableArray
#define runArray runSmallArray
#define createArray createSmallArray
#define emptyArray emptySmallArray
#define traverseArrayP traverseSmallArrayP
#define arrayFromList smallArrayFromList
#define arrayFromListN smallArrayFromListN
#define FIELD(name, t) (t)
#define STRICT_MAP mapSmallArray'
#include "Boxed.inc"

-- Forces functions.
-- Only a configuration that expands may find the second value to be a function.
choose'P :: Bool -> Int -> Int
choose'P flag = if flag then \x -> x + 1 else \x -> x * 2
{-# NOINLINE choose'P #-}

test'P :: Seed -> IO ()
test'P _ = do
  attempt (observe (choose'P True `seq` choose'P (opaque False) 4))
  attempt (observe (choose'P undefined `seq` ()))

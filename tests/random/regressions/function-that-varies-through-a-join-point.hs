-- Forces functions.
data T0'P ta = A0'P !(Either Bool Int) ta | B0'P | C0'P {-# UNPACK #-} !Int
instance Observe ta => Observe (T0'P ta) where { view (A0'P x0 x1) = View "A" [Part x0, Part x1]; view (B0'P) = View "B" []; view (C0'P x0) = View "C" [Part x0] }
instance Sample ta => Sample (T0'P ta) where { make s = case choose 3 s of { 0 -> A0'P (field 0 s) (field 1 s); 1 -> B0'P; 2 -> C0'P (field 0 s) } }
f2'P :: forall tm. Monad tm => Seed -> (Int -> (((T0'P Int) -> Bool) -> ((Double -> (tm ((T0'P Int), (T0'P Int)))) -> (tm ((T0'P Int), (T0'P Int))))))
f2'P seed 0 v74 v75 = ((let { x97 = v75 (0 :: Double) } in x97) :: (tm ((T0'P Int), (T0'P Int))))
f2'P seed v73 v76 v77 = if (False :: Bool) then ((return (((,) (sample "@t479" seed) (sample "@t480" seed)) :: ((T0'P Int), (T0'P Int)))) :: (tm ((T0'P Int), (T0'P Int)))) else (f2'P seed (v73 - 1)) ((case ((sample "@t159" seed) :: (T0'P Int)) of { (A0'P v154 _) -> v76; (B0'P) -> (let { w163 = trace "@t163" v77 } in \x163 -> w163 `seq` ((if odd (digest x163) then True else (sample "@t169" seed)) :: Bool)); (C0'P v155) -> (\x377 -> False) }) :: ((T0'P Int) -> Bool)) ((case v73 of { 2 | v188@((,) v186 v187) <- ((v77 `seq` ((,) (B0'P :: (T0'P Int)) ((v76 ((sample "@t508" seed) :: (T0'P Int))) :: Bool))) :: ((T0'P Int), Bool)) -> (let { w209 = trace "@t209" v188 } in \x209 -> w209 `seq` ((pure ((sample "@t224" seed) :: ((T0'P Int), (T0'P Int)))) :: (tm ((T0'P Int), (T0'P Int))))); (-1) | (False :: Bool) -> v77; v185 -> v77 }) :: (Double -> (tm ((T0'P Int), (T0'P Int)))))
{-# INLINE f2'P #-}
test'P :: Seed -> IO ()
test'P seed = do
  attempt (let { f245 = ((f2'P seed (fuel ((sample "@t240" seed) :: Int)) ((\x526 -> False) :: ((T0'P Int) -> Bool))) :: ((Double -> (Maybe ((T0'P Int), (T0'P Int)))) -> (Maybe ((T0'P Int), (T0'P Int))))) } in (observe (f245 ((\x531 -> Nothing) :: (Double -> (Maybe ((T0'P Int), (T0'P Int))))))) >> (observe (f245 ((\x438 -> Nothing) :: (Double -> (Maybe ((T0'P Int), (T0'P Int))))))))
  attempt (return ())

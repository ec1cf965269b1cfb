    indexed, update, unsafeUpdate, accumulate, unsafeAccumulate, zip, zip3, zip4, zip5, zip6, unzip, unzip3
  , unzip4, unzip5, unzip6,

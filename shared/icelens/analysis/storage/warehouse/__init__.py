"""Works out what lies in the buckets outside every watched table, from the pages of a listing."""

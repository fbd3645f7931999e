"""Works out which delete files apply to which data files."""

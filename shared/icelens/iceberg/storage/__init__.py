"""Works out which files each snapshot references, and compares that with a listing of the table's folders."""

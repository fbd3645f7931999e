"""Which files a rewrite takes, and how a budget divides them."""

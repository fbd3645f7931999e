"""Why a query is slow: what each column's statistics let engines skip, and what one filter reads."""

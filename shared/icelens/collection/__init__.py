"""Collection: reads the watched tables and fills the store. Nothing else writes to the store."""

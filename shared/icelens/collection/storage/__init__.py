"""Storage jobs, which measure tables' stored bytes and list their folders, outside the collection cycles."""

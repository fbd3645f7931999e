"""The statements that change the store. Only `collection` and the migration call them."""

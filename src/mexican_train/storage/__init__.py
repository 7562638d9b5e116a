"""All that is kept in the database. Every call here blocks, so run it in a thread."""

"""Tables and their logs, in a database. Every call here blocks, so it belongs in a thread."""

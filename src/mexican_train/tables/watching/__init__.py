"""Sends each change to the connections that follow a table, and tracks who is there."""

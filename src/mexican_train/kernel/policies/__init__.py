"""How the players in a play-out choose. A policy looks only at its own hand and at the table."""

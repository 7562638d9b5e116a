"""Live tables: their seats, their turns, and who is told what. Only seat views leave here."""

"""Which moves are legal, and what each does. Tests keep these in step with the referee."""

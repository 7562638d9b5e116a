"""Games that are over: finding them, reviewing them in the background, and a player's history."""

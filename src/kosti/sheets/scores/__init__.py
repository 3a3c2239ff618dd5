"""A score sheet or field for each game. It goes by the game's id."""

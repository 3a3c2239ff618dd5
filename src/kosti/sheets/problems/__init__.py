"""Problems made from a seed, with their answers."""

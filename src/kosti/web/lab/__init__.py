"""The lab's pages. They are worked out and written in another process, away from the games."""

"""Games at a table: undo, corrections, score sheets and storage."""

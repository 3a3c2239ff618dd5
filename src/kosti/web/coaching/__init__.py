"""The coach's pages. What needs a solver is written in another process, as `Findings`."""

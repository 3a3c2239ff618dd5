"""Cards, boards, dice and paper to cut out and play with."""

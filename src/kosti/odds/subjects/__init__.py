"""The questions for each game. These modules ask the rules, and hand what they say to the counting
and to the sampling, which is imported only when it is used."""

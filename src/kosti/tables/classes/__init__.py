"""Class mode: a teacher, pupils on their own phones, and a table for each group."""

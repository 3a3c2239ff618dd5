"""A class on the projector and on its pupils' phones."""

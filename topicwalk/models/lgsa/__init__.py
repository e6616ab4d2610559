"""The topic model. Arrays in, arrays out."""

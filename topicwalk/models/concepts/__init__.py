"""Concepts of short texts (Song, Wang and Wang, 2015). Arrays in, arrays out."""

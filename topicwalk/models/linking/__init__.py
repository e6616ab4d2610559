"""From tokens to linked mentions and key entities. Arrays in, arrays out."""

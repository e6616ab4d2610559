"""Describe fitted topics to people: their labels, words, entities and trees."""

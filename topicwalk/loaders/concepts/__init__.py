"""Pairs of concepts and terms into the graph, from Probase and from Wikipedia."""

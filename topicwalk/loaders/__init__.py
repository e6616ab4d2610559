"""Files into the graph: Wikipedia, Probase and documents."""

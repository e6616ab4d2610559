"""Pull arrays from the graph, run a model on them, and write the results back."""

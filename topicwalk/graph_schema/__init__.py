"""The graph: its schema, its connection, and batched reads and writes."""

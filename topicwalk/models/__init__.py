"""The models. Arrays in, arrays out: they see the knowledge base through `knowledge.py`."""

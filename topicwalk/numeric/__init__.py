"""Arithmetic that knows nothing of texts: kernels, threads, ragged arrays, keys, clustering."""

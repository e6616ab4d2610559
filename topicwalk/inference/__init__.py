"""The jobs, a file each. A job pulls from the store, runs a model and writes back."""

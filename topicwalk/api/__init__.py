"""The Python API, one module a subject. The command line calls these same functions."""

"""Tokens and name matching, one implementation for pages, documents and short texts."""

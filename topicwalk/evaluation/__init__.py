"""Metrics and the papers' baselines."""

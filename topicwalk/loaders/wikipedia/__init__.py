"""Wikipedia's dumps into the graph. `load.py` shows the steps in order."""

"""Wikipedia's dumps into the graph. `build.py` shows the steps in order."""

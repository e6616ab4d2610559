"""Topics, key entities and concepts of your documents, grounded in Wikipedia and stored in Neo4j.

Names are imported on first use, so the command line starts without numba or the driver.
They are declared in `__init__.pyi`.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

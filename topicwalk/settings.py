"""Where topicwalk keeps things, and the environment variables that move them."""

import os
from pathlib import Path

import platformdirs

from topicwalk.errors import InputError


def home() -> Path:
    """The folder of the managed server and its graph."""
    chosen = os.environ.get("TOPICWALK_HOME") or platformdirs.user_data_dir("topicwalk")
    return Path(chosen).expanduser().resolve()


def demo_home() -> Path:
    """The demo has a server of its own, so its sample never mixes with a user's data."""
    return home() / "demo"


def downloads() -> Path:
    """Jars and dumps, shared by all of a user's homes. Safe to delete while no server runs."""
    chosen = os.environ.get("TOPICWALK_CACHE") or platformdirs.user_cache_dir("topicwalk")
    return Path(chosen).expanduser().resolve()


def refuse_login_in(address: str, subject: str, instead: str) -> None:
    """Stop before a library or a message repeats an address that has a password in it."""
    if "@" in address:
        raise InputError(f"{subject} must not hold a user name or password. Use {instead}.")

"""Failures that a user can act on. The command line prints their message and no traceback."""

import re

from topicwalk.printable import printable

_LOGIN = re.compile(r"://\S*@")


class TopicwalkError(Exception):
    """The base of every error that topicwalk raises on purpose."""

    def __str__(self) -> str:
        """The message, without terminal escapes from users' files or logins from addresses."""
        return printable(_LOGIN.sub("://...@", super().__str__()))


class InputError(TopicwalkError):
    """A file, option or text cannot be used. The message names the place and the cause."""


class DatabaseError(TopicwalkError):
    """Neo4j cannot be started or reached, or it refused a request."""


class NoWordsError(InputError):
    """The documents have nothing to make topics of."""


class NotFoundError(TopicwalkError):
    """The graph lacks what was asked for: a corpus, a model, a knowledge base, an entity."""


class ConsentError(InputError):
    """Going ahead would replace something that others use. The command line asks first."""

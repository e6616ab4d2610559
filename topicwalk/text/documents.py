"""A document, and the one string that the models read of it."""

import datetime
from dataclasses import dataclass, field
from typing import Any

MOST_TEXT_CHARACTERS = 5_000_000


@dataclass(frozen=True)
class Document:
    """`text` is exactly as given. `metadata` has the other columns, under the user's names."""

    id: str
    title: str | None
    text: str
    date: datetime.date | None = None
    metadata: dict[str, Any] = field(default_factory=dict)

    @property
    def heading(self) -> str:
        """What precedes the text in `whole`. A file of headlines alone has them as both."""
        return f"{self.title}\n" if self.title and self.title != self.text else ""

    @property
    def whole(self) -> str:
        return self.heading + self.text

"""Call one function on several objects, whether they are in this process or on other machines."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar

Member = TypeVar("Member", covariant=True)
Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")


class Team(Protocol[Member]):
    def each(
        self,
        work: Callable[Concatenate[Member, Arguments], Answer],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> list[Answer]:
        """Call `work(member, ...)` for every member, and list the answers in the members' order."""


class Alone(Generic[Member]):
    """A team of one object in this process."""

    def __init__(self, member: Member) -> None:
        self._member = member

    def each(
        self,
        work: Callable[Concatenate[Member, Arguments], Answer],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> list[Answer]:
        return [work(self._member, *arguments, **options)]

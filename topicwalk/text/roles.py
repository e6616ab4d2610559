"""The English words that stand in and around proper names."""

from enum import IntFlag
from functools import cache

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.text.words import calendar_words, word_keys


class Role(IntFlag):
    TITLE = 1  # precedes a person's name and is no part of it: "Dr", "Minister"
    OF = 2  # joins the parts of an institution's name
    AND = 4
    THE = 8
    PARTICLE = 16  # of a surname: "van der"
    DATE = 32
    LOCATIVE = 64  # precedes a place
    SPEECH = 128  # stands beside a speaker
    SUFFIX = 256  # follows a name and is no part of it: "Inc"
    # These are learnt from the base's titles.
    GIVEN = 512  # starts people's names
    OPENER = 1024  # starts the names of institutions and places: "Royal"
    HEAD = 2048  # says what such a thing is: "Institute"
    SURNAME = 4096


_WORDS = {
    Role.TITLE: """mr mrs ms miss mx dr prof professor sir dame lord lady baroness baron rev
        reverend father sister rabbi imam sheikh bishop archbishop cardinal pope king queen prince
        princess emperor president premier minister secretary chancellor senator sen rep
        representative congressman congresswoman governor gov mayor councillor cllr speaker
        ambassador commissioner judge justice attorney solicitor treasurer leader chair chairman
        chairwoman director manager coach captain capt chief executive officer spokesman spokeswoman
        spokesperson editor correspondent adviser advisor analyst founder ceo cfo mp mps mep msp pm
        qc kc general gen colonel col lieutenant lt major maj sergeant sgt admiral adm commander
        detective det inspector insp superintendent supt constable sheriff deputy vice taoiseach""",
    Role.OF: "of for",
    Role.AND: "and",
    Role.THE: "the",
    Role.PARTICLE: "de da del della di do dos du van von der den ter la le al el bin ibn ben",
    Role.LOCATIVE: "in near across outside around north south east west central northern southern",
    Role.SPEECH: "said says told added wrote who whose argued warned tweeted",
    Role.SUFFIX: "inc ltd plc llc llp corp co gmbh",
}


def roles_of(keys: Array) -> Array:
    """The bits of `Role` for each word key."""
    roles = np.zeros(len(keys), np.uint16)
    for role, known in _keys().items():
        roles[positions(known, keys) >= 0] |= np.uint16(role)
    return roles


@cache
def _keys() -> dict[Role, Array]:
    listed = {role: word_keys(words.split()) for role, words in _WORDS.items()}
    return listed | {Role.DATE: calendar_words()}

import pytest

from topicwalk.text.kinds import kind_of


@pytest.mark.parametrize(
    ("title", "definition", "categories", "kind"),
    [
        ("Zorbia", "is a sovereign state located off the coast of Europe.", [], "place"),
        ("Zorbia", "is a country comprising the mainland and an island.", [], "place"),
        ("Zorbia", "is a part of the kingdom.", ["Islands of Peru", "Regions of Peru"], "place"),
        ("Zorbia State", "is a state university in Peru.", [], "organisation"),
        ("Zorbians", "are the people of Zorbia.", ["Ethnic groups in Peru"] * 2, "other"),
        ("Zorb Act", "is a law.", ["United States", "City of London"], "other"),
        ("Ada Quill", "(born 1970) is the host of a talk show.", [], "person"),
        ("Zorb Republic", "(1919–1933) was a state in Europe.", [], "place"),
        ("Zorb Cup", "is an annual football competition.", [], "event"),
    ],
)
def test_head_nouns_decide_the_kind(title, definition, categories, kind):
    assert kind_of(title, f"{title} {definition}", categories) == kind

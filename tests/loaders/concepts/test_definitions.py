import pytest

from topicwalk.loaders.concepts.definitions import Definitions, attribute_of

USES = {
    "companies": (5, 0),
    "movie": (9, 0),
    "church": (9, 5),
    "wolf": (4, 0),
    "wales": (0, 9),
    "poland": (0, 9),
}
PHRASES = Definitions(lambda word: USES.get(word, (0, 0)))


@pytest.mark.parametrize(
    ("title", "kinds"),
    [
        ("American computer companies", "american computer company|company|computer company"),
        ("Churches in Poland", "church in poland|church"),
        ("Movies directed in Wales", "movie directed in wales|movie"),
        ("Wolves", "wolf"),
        ("Members of the Senate", "member of the senate"),
    ],
)
def test_a_plural_category_says_what_its_members_are(title, kinds):
    assert PHRASES.kinds(title) == set(kinds.split("|"))


def test_kinds_with_proper_names_are_not_subjects():
    assert PHRASES.subjects("Churches in Poland") == ["church"]


@pytest.mark.parametrize("title", ["Basketball", "Physics", "Wales", "United States", "Glass"])
def test_other_categories_are_subjects(title):
    assert (PHRASES.kinds(title), PHRASES.subjects(title)) == (set(), [title.lower()])


@pytest.mark.parametrize(
    "title", ["1961 births", "Living people", "Cities by country", "Art stubs"]
)
def test_bookkeeping_categories_give_nothing(title):
    assert (PHRASES.kinds(title), PHRASES.subjects(title)) == (set(), [])


@pytest.mark.parametrize(
    ("sentence", "concepts"),
    [
        ("Ann (born 1970) is an American rock singer and actor.", "singer|rock singer|actor"),
        ("A plum is a small, sweet fruit that grows on trees.", "fruit|sweet fruit"),
        ("Up is an animated film directed by Pete Docter.", "film|animated film"),
        ("Oslo is the capital of Norway and a port.", "capital"),
        ("The oak is a kind of tree.", "tree"),
        ("Acme is a company, famous for anvils.", "company"),
        ("It is one of the churches in Rome.", "church"),
        ("Rain falls from clouds.", ""),
    ],
)
def test_a_defining_sentence(sentence, concepts):
    assert "|".join(PHRASES.of_sentence(sentence)) == concepts


@pytest.mark.parametrize(
    ("parameter", "attribute"),
    [
        ("population_density_km2", "population density"),
        ("birthPlace", "birth place"),
        ("spouse2", "spouse"),
        ("image_size", None),
        ("1", None),
    ],
)
def test_infobox_parameters(parameter, attribute):
    assert attribute_of(parameter) == attribute

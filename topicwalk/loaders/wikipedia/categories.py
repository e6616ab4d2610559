"""Which pages are in which categories, and which categories serve only Wikipedia's upkeep."""

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.articles import MOST_TITLE_CHARACTERS
from topicwalk.loaders.wikipedia.dump import Dump
from topicwalk.loaders.wikipedia.workspace import Workspace
from topicwalk.text.categories import Flaw, pattern_of
from topicwalk.text.kinds import PERSON_CATEGORY


def resolve_categories(work: Workspace, dump: Dump) -> None:
    """Derive the tables `memberships`, `kinds`, `categories` and `subcategories`."""
    # The table `page` also knows the categories whose pages lie in a shard that was not given.
    work.derive(
        "category_pages",
        """
        SELECT DISTINCT ON (title) page_id, title, hidden OR page_id IN (
            SELECT pp_page FROM page_props WHERE pp_propname = 'hiddencat'
        ) AS hidden, id
        FROM (
            SELECT page_id, title, hidden, id FROM heads WHERE namespace = 14 AND redirect IS NULL
            UNION ALL SELECT page_id, as_title(page_title), false, -page_id FROM page
            WHERE page_namespace = 14 AND page_is_redirect = 0
                AND as_title(page_title) NOT IN (SELECT title FROM heads WHERE namespace = 14)
        )
        """,
    )
    work.derive(
        "tabled",
        """
        SELECT id, as_title(coalesce(lt_title, cl_to, '')) AS category
        FROM categorylinks JOIN (
            SELECT page_id, id FROM heads SEMI JOIN articles USING (id)
            UNION ALL SELECT page_id, id FROM category_pages
        ) ON page_id = cl_from
        LEFT JOIN linktarget ON lt_id = cl_target_id
        """,
    )
    for table in dump.tables:
        if table.name == "categorylinks":
            _check_resolved(work, str(table.path))
    work.derive(
        "filed",
        f"""
        WITH tagged AS MATERIALIZED (
            SELECT id, as_title(unnest(categories)) AS category FROM pages
        )
        FROM (FROM tagged UNION FROM tabled)
        WHERE length(category) BETWEEN 1 AND {MOST_TITLE_CHARACTERS}
        """,
    )
    work.derive("memberships", "FROM filed SEMI JOIN articles USING (id) ORDER BY id")
    work.derive(
        "kinds",
        """
        WITH people AS (SELECT id FROM memberships WHERE regexp_matches(category, $of_people))
        SELECT id, CASE WHEN id IN (FROM people) THEN 'person'
            WHEN proper < 0.5 THEN 'other'  -- "A consumer is a person or group..."
            ELSE kind END AS kind
        FROM pages JOIN articles USING (id) ORDER BY id
        """,
        of_people=PERSON_CATEGORY,
    )
    work.derive(
        "categories",
        """
        WITH titles AS (
            SELECT title FROM category_pages
            UNION SELECT category FROM memberships
            UNION SELECT category FROM filed SEMI JOIN category_pages USING (id)
        ), sizes AS (SELECT category AS title, count(*) AS size FROM memberships GROUP BY ALL)
        SELECT row_number() OVER (ORDER BY title) - 1 AS number, id, title,
            coalesce(size, 0) AS size,
            hidden IS true OR regexp_matches(title, $maintenance)
                OR (id IN (SELECT id FROM filed WHERE category = 'Hidden categories')) IS true
                AS maintenance
        FROM titles LEFT JOIN category_pages USING (title) LEFT JOIN sizes USING (title)
        ORDER BY number
        """,
        maintenance=pattern_of(Flaw.UPKEEP),
    )
    work.derive(
        "subcategories",
        """
        SELECT child.number, parent.number AS parent, category, child.maintenance
        FROM filed JOIN categories child USING (id)
        JOIN categories parent ON parent.title = category
        WHERE child.number <> parent.number ORDER BY ALL
        """,
    )


def _check_resolved(work: Workspace, path: str) -> None:
    """Tables of one date disagree a little. Those of different dumps hardly agree at all."""
    rows = work.value("SELECT count(*) FROM categorylinks")
    placed = work.value("SELECT count(*) FROM tabled")
    named = work.value("SELECT count(*) FROM tabled WHERE category <> ''")
    if 100 * placed < min(rows, work.value("SELECT count(*) FROM articles")):
        raise InputError(
            f"{path}: only {placed} of the {rows} rows of `categorylinks` are about the given "
            "pages. Take all files from one dump."
        )
    if 2 * named < placed:
        raise InputError(
            f"{path}: `linktarget` names the category in only {named} of {placed} rows of "
            "`categorylinks`. Give that table from the same dump."
        )

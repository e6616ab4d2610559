"""Join the pages: which are articles, where redirects lead, and which links resolve."""

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.dump import Dump
from topicwalk.loaders.wikipedia.workspace import Workspace
from topicwalk.loaders.wikipedia.xml_dump import Site

MOST_REDIRECTS = 10  # in a chain
MOST_TITLE_CHARACTERS = 255

_NAMED_KINDS = (
    r"\b(band|album|song|film|movie|series|novel|book|play|musical|opera|magazine|newspaper|game"
    r"|company|singer|musician|rapper|actor|actress|politician|footballer|character|show|EP)\)$"
)


def resolve_articles(work: Workspace, dump: Dump) -> None:
    """Derive the tables `heads`, `destinations`, `anchored_links`, `words` and `articles`."""
    _define_titles(work, dump.site)
    _follow_redirects(work)
    _resolve_links(work)
    _describe_articles(work)
    if not work.value("SELECT count(*) FROM articles"):
        path = [*dump.exports, *(table.path for table in dump.tables)][0]
        raise InputError(f"{path}: the dump has no articles.")


def _follow_redirects(work: Workspace) -> None:
    work.derive(
        "heads",
        f"""
        SELECT id, page_id, namespace, title,
            as_title(if(redirect = '', coalesce(rd_title, ''), redirect)) AS redirect,
            disambiguation IS true OR page_id IN (
                SELECT pp_page FROM page_props WHERE pp_propname = 'disambiguation'
            ) AS disambiguation,
            hidden IS true AS hidden
        FROM pages LEFT JOIN (
            SELECT DISTINCT rd_from, rd_title FROM redirect
            WHERE rd_namespace = 0 AND coalesce(rd_interwiki, '') = ''
        ) ON rd_from = page_id
        WHERE id IN (SELECT min(id) FROM pages GROUP BY namespace, title)
            AND length(title) BETWEEN 1 AND {MOST_TITLE_CHARACTERS}
        """,
    )
    # Walking back from real pages never enters a loop of redirects.
    work.derive(
        "destinations",
        f"""
        WITH RECURSIVE reached AS (
            SELECT title, id, title AS destination, disambiguation, 0 AS steps
            FROM heads WHERE namespace = 0 AND redirect IS NULL
            UNION ALL
            SELECT h.title, r.id, r.destination, r.disambiguation, r.steps + 1
            FROM reached r JOIN heads h ON h.redirect = r.title
            WHERE h.namespace = 0 AND r.steps < {MOST_REDIRECTS}
        ) FROM reached
        """,
    )


def _resolve_links(work: Workspace) -> None:
    """Resolve links in two queries, as one with several large joins fails to spill."""
    work.derive(
        "written_links",
        """
        SELECT id AS source, as_title(target) AS title, anchor
        FROM (SELECT id, unnest(targets) AS target, unnest(anchors) AS anchor FROM pages)
        WHERE NOT starts_with(target, '#')
            AND id IN (SELECT id FROM destinations WHERE steps = 0 AND NOT disambiguation)
        """,
    )
    work.derive(
        "anchored_links",
        """
        SELECT source, id AS target, anchor
        FROM written_links LEFT JOIN destinations USING (title) WHERE disambiguation IS NOT true
        """,
    )


def _describe_articles(work: Workspace) -> None:
    work.derive(
        "words",
        """
        SELECT key, sum(pages)::INT AS pages, sum(lower)::INT AS lower, sum(capital)::INT AS capital
        FROM word_counts GROUP BY key
        """,
    )
    # The page's own usage decides `proper`. The title's shape and the usage of its first word on
    # all pages weigh as much as one occurrence. A later word in lower case marks a description.
    work.derive(
        "articles",
        r"""
        WITH inbound AS (
            SELECT target AS id, count(DISTINCT source) AS inlinks
            FROM anchored_links WHERE source <> target GROUP BY target
        ), shaped AS (
            SELECT id, title, as_lower, as_capital, unqualified(title) AS name,
                regexp_matches(name, ' \p{Ll}[^ ]*$') AS descriptive,
                CASE WHEN regexp_matches(title, $named_kinds) THEN 1
                    WHEN regexp_matches(name, '^[^ ]+\p{Lu}') THEN 0.9
                    WHEN NOT descriptive AND regexp_matches(name, ' \p{Lu}') THEN 0.95
                    ELSE (coalesce(w.capital, 0) + 0.7) / (coalesce(w.capital + w.lower, 0) + 1)
                END AS prior
            FROM pages LEFT JOIN words w ON w.key = first_word
            WHERE id IN (SELECT id FROM destinations WHERE NOT disambiguation)
        )
        SELECT id, title, coalesce(inlinks, 0) AS inlinks, round(
            CASE WHEN prior = 1 THEN 1 ELSE (as_capital + prior) / (as_capital + as_lower + 1) END
            * if(descriptive, 0.5, 1), 3)::DOUBLE AS proper
        FROM shaped LEFT JOIN inbound USING (id) ORDER BY id
        """,
        named_kinds=_NAMED_KINDS,
    )


def _define_titles(work: Workspace, site: Site) -> None:
    """`as_title` spells a link's target, or a title of any table, as the page's own title."""
    # MediaWiki leaves ß and Georgian letters as they are, although Unicode has capitals for them.
    capitalised = "if(t[1] = 'ß' OR t[1] BETWEEN 'ა' AND 'ჿ', t, upper(t[1]) || t[2:])"
    work.database.execute(
        rf"""
        CREATE OR REPLACE MACRO unqualified(t) AS regexp_replace(t, ' \([^()]*\)$', '');
        CREATE OR REPLACE MACRO spaced(t) AS
            trim(regexp_replace(t, '[_\s\pZ]{{2,}}|[_\t\n\xa0]', ' ', 'g'), ' :');
        CREATE OR REPLACE MACRO as_title(link) AS [
            {capitalised if site.capitalises else "t"}
            FOR t IN [spaced(nfc_normalize(split_part(link, '#', 1)))]
        ][1];
        """
    )

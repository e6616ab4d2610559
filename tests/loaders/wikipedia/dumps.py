"""Small dumps in Wikimedia's formats, and the graph as comparable values."""

from xml.sax.saxutils import escape, quoteattr

from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.base import LEXICON

PAGES = {
    "Apple": "An '''apple''' is a fruit. People eat an apple with a [[pear]]. [[Category:Fruit]]",
    "Pear": "The '''pear''' is a fruit like the [[apple]]. Cut the pear. [[category:fruit|P]]",
    "Apple Inc.": (
        "{{Infobox company\n| name = Apple\n| founded = {{start date|1976}}\n| owner =\n}}\n"
        "'''Apple Inc.''' is a company in [[Cupertino Town]].<ref>Gazette</ref> Many buy from "
        "Apple. [[Category:Companies]] [[Category:Company stubs]] [[Category:Watched]]"
    ),
    "National Health Service": (
        "The '''National Health Service''' (NHS) is a health system. The NHS buys from "
        "[[Apple Computer|Apple]] and serves [[apple]]s. [[Loop A|Round trip]] [[Category:Island]]"
    ),
    "Apple (disambiguation)": "\n* [[Apple Inc.]], a firm\n* A song by [[Pear]]\n{{disambig}}",
    "Apple Computer": "#REDIRECT [[Apple Computer, Inc.]]",
    "Apple Computer, Inc.": "#REDIRECT [[Apple Inc.]]",
    "Loop A": "#REDIRECT [[Loop B]]",
    "Loop B": "#REDIRECT [[Loop A]]",
    "Category:Articles": "[[Category:Contents]]",
    "Category:Wikipedia maintenance": "[[Category:Contents]]",
    "Category:Food": "[[Category:Articles]] [[Category:Fruit]] [[Category:Food]]",
    "Category:Fruit": "[[Category:Food]]",
    "Category:Companies": "[[Category:Articles]]",
    "Category:Watched": "__HIDDENCAT__ [[Category:Articles]]",
    "Template:Note": "[[Category:Fruit]]",
}


def page_id(title, pages=PAGES):
    return list(pages).index(title) + 1


def export(pages=PAGES, wiki="testwiki", category="Category"):
    namespaces = {"Template": 10, category: 14}
    body = ""
    for number, (title, text) in enumerate(pages.items(), 1):
        target = text.removeprefix("#REDIRECT [[").removesuffix("]]")
        redirect = f"<redirect title={quoteattr(target)} />" if text.startswith("#RED") else ""
        namespace = namespaces.get(title.split(":")[0], 0)
        body += (
            f"<page>\n<title>{escape(title)}</title><ns>{namespace}</ns>"
            f"<id>{number}</id>{redirect}\n<revision><id>9</id><text>{escape(text)}</text>"
            "</revision>\n</page>\n"
        )
    listed = "".join(
        f'<namespace key="{key}">{name}</namespace>' for name, key in namespaces.items()
    )
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">\n'
        f"<siteinfo><dbname>{wiki}</dbname><base>https://wiki.example/wiki/Main_Page</base>"
        f"<case>first-letter</case><namespaces>{listed}</namespaces></siteinfo>\n{body}</mediawiki>\n"
    ).encode()


def table(name, columns, rows, between=b",", wiki="testwiki"):
    definition = "".join(f"  `{column}` blob,\n" for column in columns.split())
    values = between.join(b"(%s)" % b",".join(map(_literal, row)) for row in rows)
    return (
        f"-- Host: db    Database: {wiki}\nCREATE TABLE `{name}` (\n{definition}  KEY (`x`)\n"
        ") ENGINE=InnoDB;\n".encode()
        + (b"INSERT INTO `%s` VALUES %s;\n" % (name.encode(), values) if rows else b"")
        + b"-- Dump completed\n"
    )


def _literal(value):
    if not isinstance(value, str | bytes):
        return b"NULL" if value is None else b"%d" % value
    value = value.encode() if isinstance(value, str) else value
    for raw, escaped in zip(b"\\'\"\0\n\r\x1a", b"\\'\"0nrZ", strict=True):
        value = value.replace(bytes([raw]), bytes([92, escaped]))
    return b"'%s'" % value


def save(folder, name, content):
    (folder / name).write_bytes(content)
    return folder / name


def nodes(graph, label, key="title"):
    return {node[key]: dict(node) for (node,) in graph.read(f"MATCH (n:{label}) RETURN n")}


def edges(graph, kind):
    return set(map(tuple, graph.read(f"MATCH (a)-[:{kind}]->(b) RETURN a.title, b.title")))


def senses(graph, text):
    query = "MATCH (:Name {text: $text})-[r]->(e) RETURN e.title, r.count, r.sources"
    return {title: (count, sources) for title, count, sources in graph.read(query, text=text)}


def snapshot(graph):
    rows = graph.read(
        """
        MATCH (n:TwBase|TwCategory|TwEntity|TwName|TwPage) OPTIONAL MATCH (n)-[r]->(m)
        RETURN n {.*, revision: null}, coalesce(properties(r), {}), m.title
        """
    )
    described = sorted(repr((sorted(n.items()), sorted(r.items()), m)) for n, r, m in rows)
    return described, current_digest(graph, LEXICON)


def wipe(graph):
    graph.write("MATCH (n) WHERE NOT n:TwFormat DETACH DELETE n")

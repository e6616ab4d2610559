"""Sort the files of a dump by their content, and check that they belong together."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia import files
from topicwalk.loaders.wikipedia.sql_dump import Table, read_definition
from topicwalk.loaders.wikipedia.xml_dump import Site, read_site


class Dump(NamedTuple):
    site: Site
    exports: list[Path]
    tables: list[Table]

    def has(self, name: str) -> bool:
        return any(table.name == name for table in self.tables)


def identify(paths: Iterable[Path]) -> Dump:
    sites: dict[Path, Site] = {}
    tables = []
    for path in paths:
        head = files.head(path)
        if b"<mediawiki" in head[:1000]:
            sites[path] = read_site(path, head)
        elif table := read_definition(path, head):
            tables.append(table)
        elif "multistream-index" not in path.name:
            raise InputError(
                f"{path}: this is no MediaWiki XML export, and no SQL dump of a table."
            )
    wikis = {site.wiki: path for path, site in sites.items()} | {t.wiki: t.path for t in tables}
    wikis.pop("", None)
    if len(wikis) > 1:
        listed = ", ".join(f"{path} is of {wiki}" for wiki, path in wikis.items())
        raise InputError(f"The files must come from one wiki, but {listed}.")
    site = next(iter(sites.values()), None) or _site_without_header(next(iter(wikis), ""))
    dump = Dump(site, list(sites), tables)
    _check_tables(dump)
    return dump


def _site_without_header(wiki: str) -> Site:
    language = wiki.removesuffix("wiki").replace("_", "-")
    return Site(wiki, f"https://{language}.wikipedia.org/wiki/" if wiki.endswith("wiki") else "")


def _check_tables(dump: Dump) -> None:
    missing = []
    if not dump.exports and not dump.has("page"):
        missing.append("the pages (pages-articles XML, or the table `page`)")
    elif not dump.exports and not dump.has("categorylinks") and not dump.has("redirect"):
        missing.append("the pages' XML, or the tables `categorylinks` and `redirect`")
    by_target = any(t.name == "categorylinks" and "cl_to" not in t.columns for t in dump.tables)
    if by_target and not dump.has("linktarget"):
        missing.append("the table `linktarget`, which names the categories of `categorylinks`")
    if missing:
        raise InputError(f"The dump lacks {' and '.join(missing)}. Give all files in one command.")

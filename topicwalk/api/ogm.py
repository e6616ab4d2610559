"""The graph as py2neo objects, for existing py2neo code. It needs the `py2neo` extra."""

import os
from typing import Any

from py2neo.ogm import Model, Property, RelatedFrom, RelatedTo, Repository

from topicwalk.api.connection import current_graph
from topicwalk.server.managed import ManagedServer


def repository(**settings: Any) -> Repository:
    """py2neo's connection to the current graph. `settings`, such as `auth`, go to py2neo."""
    graph = current_graph()
    if graph.managed:
        address = ManagedServer(graph.home).address()
        settings.setdefault("auth", (address.username, address.password))
    elif password := os.environ.get("NEO4J_PASSWORD"):
        settings.setdefault("auth", (os.environ.get("NEO4J_USERNAME") or "neo4j", password))
    return Repository(graph.uri, name=graph.database, **settings)


class Category(Model):
    __primarylabel__ = "TwCategory"
    __primarykey__ = "title"

    title = Property()
    depth = Property()
    parents = RelatedTo("Category", "SUBCATEGORY_OF")
    subcategories = RelatedFrom("Category", "SUBCATEGORY_OF")
    entities = RelatedFrom("Entity", "IN_CATEGORY")
    topics = RelatedFrom("Topic", "WALKS_THROUGH")


class Entity(Model):
    __primarylabel__ = "TwEntity"
    __primarykey__ = "title"

    title = Property()
    url = Property()
    kind = Property()
    summary = Property()
    categories = RelatedTo("Category", "IN_CATEGORY")
    concepts = RelatedTo("Concept", "IS_A")
    topics = RelatedFrom("Topic", "REACHES")
    key_in = RelatedFrom("Document", "KEY_ENTITY")
    mentioned_in = RelatedFrom("Document", "MENTIONS")


class Concept(Model):
    __primarylabel__ = "TwConcept"
    __primarykey__ = "name"

    name = Property()
    entities = RelatedFrom("Entity", "IS_A")
    documents = RelatedFrom("Document", "HAS_CONCEPT")


class Theme(Model):
    __primarylabel__ = "TwTheme"

    corpus = Property()
    number = Property()
    label = Property()
    weight = Property()
    topics = RelatedFrom("Topic", "PART_OF")


class Topic(Model):
    __primarylabel__ = "TwTopic"

    corpus = Property()
    number = Property()
    label = Property()
    weight = Property()
    words = Property()
    themes = RelatedTo("Theme", "PART_OF")
    categories = RelatedTo("Category", "WALKS_THROUGH")
    entities = RelatedTo("Entity", "REACHES")
    documents = RelatedFrom("Document", "HAS_TOPIC")


class Document(Model):
    __primarylabel__ = "TwDocument"

    corpus = Property()
    id = Property()
    title = Property()
    text = Property()
    date = Property()
    topics = RelatedTo("Topic", "HAS_TOPIC")
    key_entities = RelatedTo("Entity", "KEY_ENTITY")
    mentions = RelatedTo("Entity", "MENTIONS")
    concepts = RelatedTo("Concept", "HAS_CONCEPT")

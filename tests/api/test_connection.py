"""Threads and child processes use the graph that they were meant for, or fail."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import topicwalk
from topicwalk import sample
from topicwalk.api.connection import current_graph
from topicwalk.errors import DatabaseError

TEXTS = ["NASA sent a rover to Mars.", "Microsoft sells Windows.", "Liverpool won."] * 2


@pytest.fixture(autouse=True)
def no_default_graph(monkeypatch):
    monkeypatch.setenv("NEO4J_URI", "not-an-address")


def count_nodes(_=None):
    return int(topicwalk.query("RETURN COUNT { () } AS nodes").nodes[0])


def key_entities(text):
    return topicwalk.infer([text, text], "news", threads=2).key_entities[0]


def pools():
    contexts = map(multiprocessing.get_context, multiprocessing.get_all_start_methods())
    return [ThreadPoolExecutor(1), *(ProcessPoolExecutor(1, context) for context in contexts)]


def test_helpers_that_start_in_a_block_use_its_graph_and_fail_after_it(home):
    started = pools()
    with topicwalk.connect(home=home):
        assert {pool.submit(count_nodes).result() for pool in started} == {count_nodes()}
    for pool in started:
        with pool, pytest.raises(DatabaseError, match="unclear which graph"):
            pool.submit(count_nodes).result()


def test_helpers_that_are_older_than_a_block_do_not_guess(home):
    started = pools()
    assert all(pool.submit(abs, -1).result() for pool in started)
    with topicwalk.connect(home=home):
        for pool in started:
            with pool, pytest.raises(DatabaseError, match="unclear which graph"):
                pool.submit(count_nodes).result()


def test_a_block_in_a_thread_leaves_the_main_thread_alone(home):
    with ThreadPoolExecutor(1) as pool:
        block = topicwalk.connect(home=home)
        pool.submit(block.__enter__).result()
        with pytest.raises(DatabaseError, match="address is not valid"):
            count_nodes()
        assert pool.submit(count_nodes).result()
        pool.submit(block.__exit__, None, None, None).result()


def test_the_default_graph_follows_the_environment(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delenv("NEO4J_URI")
        assert current_graph().home == home
    with pytest.raises(DatabaseError, match="address is not valid"):
        current_graph()


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
def test_forked_children_give_the_serial_results(home, monkeypatch):
    monkeypatch.delenv("NEO4J_URI")
    topicwalk.query("MATCH (n:!TwFormat) DETACH DELETE n", write=True)
    topicwalk.run(sample.NEWS, wikipedia=sample.ENCYCLOPEDIA, topics=3, threads=2)
    serial = list(map(key_entities, TEXTS))
    with multiprocessing.get_context("fork").Pool(3) as pool:
        assert pool.map_async(key_entities, TEXTS).get(120) == serial
        assert set(pool.map_async(count_nodes, range(60), 1).get(120)) == {count_nodes()}


@pytest.mark.parametrize("command", [["status"], ["db", "status"]])
def test_a_password_in_the_address_is_never_printed(cli, command):
    done = cli(*command, fails=command == ["status"], NEO4J_URI="bolt://neo4j:secret@127.0.0.1:1")
    assert "secret" not in done.stdout + done.stderr


def test_a_password_in_a_mirrors_address_is_never_printed():
    assert "secret" not in str(DatabaseError("Cannot reach https://me:secret@mirror.example/a"))

import os
import sys

import pandas as pd
import psutil
import pytest

import topicwalk
from topicwalk.inference import dask_cluster as cluster
from topicwalk.inference.dask_cluster import ClusterError
from topicwalk.server.managed import ManagedServer
from topicwalk.store.checkpoints import Checkpoints

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def dask(home):
    with distributed.LocalCluster(
        n_workers=3, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as running:
        yield running


@pytest.mark.parametrize("options", [{}, {"paper": True, "topics": 5, "sweeps": 12}])
def test_a_cluster_gives_the_local_graph(fitted, dask, snapshot, options):
    topicwalk.fit("news", scheduler=dask.scheduler_address, **options)
    found = snapshot(fitted)  # The model's chunks and digest are in it.
    topicwalk.fit("news", **options)
    assert found == snapshot(fitted)


@pytest.mark.parametrize("size", [1, 20])
def test_a_cluster_infers_the_same(fitted, dask, news, size):
    found = topicwalk.infer(news.head(size), "news", scheduler=dask.scheduler_address)
    pd.testing.assert_frame_equal(found, topicwalk.infer(news.head(size), "news"))


def test_more_workers_than_documents(fitted, dask, news, snapshot):
    topicwalk.load_documents(news.head(2), "two")
    topicwalk.fit("two", topics=2, sweeps=4, scheduler=dask.scheduler_address)
    found = snapshot(fitted)
    topicwalk.fit("two", topics=2, sweeps=4)
    assert found == snapshot(fitted)


def test_workers_use_their_own_password(fitted, dask, news):
    address = ManagedServer(fitted.home).address()

    def infer():
        return topicwalk.infer(news.head(3), "news", scheduler=dask.scheduler_address)

    with topicwalk.connect(address.bolt, password=address.password), dask.get_client() as client:
        with pytest.raises(ClusterError, match=r"On the Dask worker .*(password|credentials)"):
            infer()
        client.run(lambda password: os.environ.update(NEO4J_PASSWORD=password), address.password)
        assert len(infer()) == 3


def test_a_worker_elsewhere_says_why_it_cannot_reach_a_managed_server(tmp_path):
    place = cluster.Whereabouts("bolt://127.0.0.1:7687", "neo4j", tmp_path, None, "")
    with pytest.raises(ClusterError, match="set NEO4J_URI"):
        cluster._open(place)
    assert not list(tmp_path.iterdir())


def test_without_dask_the_message_names_the_extra(fitted, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ClusterError, match=r"topicwalk\[cluster\]"):
        topicwalk.fit("news", scheduler="tcp://127.0.0.1:8786")


def test_a_worker_is_killed_mid_fit(fitted, dask, snapshot, monkeypatch, capsys):
    save = Checkpoints.save

    def save_and_kill(self, shards, progress):
        if progress.sweeps == 5:
            save(self, shards, progress)
            psutil.Process(dask.workers[1].pid).kill()

    with monkeypatch.context() as patch:
        patch.setenv("TOPICWALK_CHECKPOINT_SECONDS", "0")
        patch.setattr(Checkpoints, "save", save_and_kill)
        topicwalk.fit("news", topics=5, sweeps=20, scheduler=dask.scheduler_address)
    messages = capsys.readouterr().err
    assert "Lost the Dask worker" in messages
    assert "Resuming from sweep 5." in messages
    found = snapshot(fitted)
    topicwalk.fit("news", topics=5, sweeps=20)
    assert found == snapshot(fitted)

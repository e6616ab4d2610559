from concurrent.futures import ThreadPoolExecutor

from topicwalk.sample import ENCYCLOPEDIA, NEWS


def test_two_runs_at_once_and_killed_runs_give_the_undisturbed_graph(graph, crash_test, cli):
    command = ["run", str(NEWS), "--wikipedia", str(ENCYCLOPEDIA), "--topics", "6"]
    trials = crash_test["Trials"](graph, command)
    blows = ("loading", 0.5, False), ("fitting", 0.5, True), ("writing back", 0.05, False)
    assert trials.disturb(*blows) == []
    graph.delete("MATCH (n) WHERE NOT n:TwFormat")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: cli(*command), range(2)))
    assert crash_test["snapshot"](graph) == trials.expected

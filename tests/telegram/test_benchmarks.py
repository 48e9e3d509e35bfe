"""Short forms of the transport's benchmarks. They check all but the times."""

import sys
from itertools import islice

import pytest

from benchmarks import endurance, throughput
from benchmarks.crowd import clear_names, mixed_messages
from tests.botapi import updates


def test_the_bot_and_its_peer_answer_the_whole_mix(home, starter_model):
    users = [updates.new_user() for _ in range(30)]
    messages = list(islice(mixed_messages(users, list(clear_names(starter_model).values())), 90))
    assert throughput.rate(home, messages) > 0
    assert throughput.rate(home, messages, program=throughput.ECHO, UPDATES_AT_ONCE="24") > 0


@pytest.mark.skipif(sys.platform != "linux", reason="the metric is read from /proc")
def test_memory_levels_off(home):
    sizes = endurance.memory(home, count=1200, users=100, batch=300)
    assert sizes[-1] < 1.1 * sizes[1]

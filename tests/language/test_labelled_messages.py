import json
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.labelled import TESTED, labelled_messages
from benchmarks.messages import differences, writes
from bot.english.common_words import COMMON_WORDS
from bot.language.reader import read
from bot.language.report import report
from engine.artist import Artist
from engine.catalogue import catalogue_arrays
from engine.model import Model
from engine.names.index import name_arrays
from tests.shared import SHARED, needs_shared

MESSAGES = labelled_messages(TESTED)


@pytest.fixture(scope="module")
def crowded_model(starter_model):
    """The starter, with an obscure band for every ordinary word and pair of words."""
    catalogue = starter_model.catalogue
    artists = [catalogue.at(position) for position in range(len(catalogue))]
    names = set(COMMON_WORDS)
    for label in MESSAGES:
        if not label["artists"] + label["avoid_artists"]:
            words = filter(str.isalpha, label["text"].lower().split())
            words = [word for word in words if not starter_model.names.exact(word)]
            names |= {*words, *map(" ".join, pairwise(words))}
    unused = sorted(name for name in names if starter_model.names.resolve(name).match is None)
    first_id = int(catalogue.ids.max()) + 1
    bands = [Artist(first_id + number, name.title()) for number, name in enumerate(unused)]
    popularity = np.r_[catalogue.popularity[: len(artists)], np.full(len(bands), 0.15)]
    artists += bands
    arrays = catalogue_arrays(artists, popularity) | name_arrays(artists, popularity)
    return Model(starter_model.arrays | arrays)


def reading_of(label, model):
    return report(read(label["text"], model), model)


def misread(labels, model):
    faults = {
        label["text"]: differences(label, reading_of(label, model), model) for label in labels
    }
    return {text: fields for text, fields in faults.items() if fields}


@pytest.mark.parametrize("intent", sorted({label["intent"] for label in MESSAGES}))
def test_messages_are_read_as_labelled(starter_model, intent):
    assert not misread([label for label in MESSAGES if label["intent"] == intent], starter_model)


@needs_shared
def test_shared_messages_are_read_as_labelled(starter_model):
    lines = (SHARED / "cases" / "messages.jsonl").read_text(encoding="utf-8").splitlines()
    assert not misread(map(json.loads, lines), starter_model)


def test_a_band_for_every_word_changes_few_readings(crowded_model):
    assert len(misread(MESSAGES, crowded_model)) < 0.02 * len(MESSAGES)


def test_a_band_for_every_word_causes_no_unmeant_change(crowded_model):
    unmeant = [
        label["text"]
        for label in MESSAGES
        if writes(reading_of(label, crowded_model), crowded_model) - writes(label, crowded_model)
    ]
    assert not unmeant


@pytest.mark.parametrize("text", ["i love pizza", "I hate spiders", "add support for lyrics"])
def test_an_obscure_band_with_an_ordinary_name_is_confirmed_first(crowded_model, text):
    assert read(text, crowded_model).doubtful


def test_an_obscure_band_can_still_be_asked_for(crowded_model):
    for text, intent in ("add Pizza", "like"), ("bands like pizza", "similar"):
        reading = read(text, crowded_model)
        assert (reading.intent, reading.doubtful) == (intent, False)
        assert crowded_model.catalogue[reading.artists[0].match].name == "Pizza"

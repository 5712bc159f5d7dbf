from itertools import permutations

import pytest

from suite.ui.audio.protocol import Reply, Status

speaker = pytest.importorskip("suite.ui.audio.speaker", exc_type=ImportError)


def test_engines_are_tried_in_one_order_with_the_default_first(monkeypatch):
    for listed in permutations(["winrt", "mock", "sapi"]):
        monkeypatch.setattr(speaker.QTextToSpeech, "availableEngines", lambda names=listed: names)
        assert speaker.engine_names() == ["", "sapi", "winrt"]


def test_a_text_is_spoken_only_by_a_voice_of_its_language(qapp, monkeypatch):
    engine, said = speaker.QTextToSpeech("mock"), []
    monkeypatch.setattr(engine, "say", lambda text: said.append((text, engine.locale().name()[:2])))
    handle = speaker.Speaker(engine).handle
    assert handle({"text": "owl", "language": "en"}) == Reply(Status.DONE)
    assert handle({"text": "ugle", "language": "nb"}) == Reply(Status.DONE)
    assert handle({"text": "baykuş", "language": "tr"}) == Reply(Status.NO_VOICE, "tr")
    assert said == [("owl", "en"), ("ugle", "nb")]

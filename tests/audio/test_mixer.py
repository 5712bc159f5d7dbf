import wave
from array import array

import pytest

from suite.base.resources import ASSETS
from suite.ui.audio.mixer import MAX_VOICES, Mixer, read_clip
from suite.ui.audio.sounds import VOLUMES


def test_clips_overlap_at_their_volumes_and_end_in_silence():
    mixer = Mixer()
    mixer.play(array("h", [100, 200, 300, 400]), 1)
    assert list(mixer.read(1)) == [100]
    mixer.play(array("h", [10, -20]), 0.5)
    assert (list(mixer.read(2)), mixer.is_playing) == ([205, 290], True)
    assert (list(mixer.read(3)), mixer.is_playing) == ([400, 0, 0], False)


def test_a_loud_sum_is_clipped():
    mixer = Mixer()
    for _ in range(2):
        mixer.play(array("h", [30_000, -30_000]), 1)
    assert list(mixer.read(2)) == [32_767, -32_768]


def test_the_oldest_clip_gives_way():
    mixer = Mixer()
    for sample in [1000] + [1] * MAX_VOICES:
        mixer.play(array("h", [sample]), 1)
    assert list(mixer.read(1)) == [MAX_VOICES]


@pytest.mark.parametrize("name", VOLUMES)
def test_each_effect_can_be_mixed(name):
    assert max(read_clip(str(ASSETS / "sounds" / f"{name}.wav"))) > 1000


def test_a_clip_in_another_format_is_refused(tmp_path):
    with wave.open(path := str(tmp_path / "stereo.wav"), "wb") as file:
        file.setparams((2, 2, 48_000, 0, "NONE", ""))
    with pytest.raises(ValueError, match="is not 16-bit mono sound at 44100 Hz"):
        read_clip(path)


def test_a_cards_sound_is_resampled_and_replaces_only_another_cards():
    mixer = Mixer()
    mixer.play(array("h", [1] * 6), 1)
    mixer.play_card(array("h", [9000] * 9), 22_050, 1)
    mixer.play_card(array("h", [0, 100, 300]), 22_050, 1)
    assert [*mixer.read(3), *mixer.read(3)] == [1, 51, 101, 201, 1, 1]
    assert not mixer.is_playing

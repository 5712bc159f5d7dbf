"""A real window on one core, while the sound and speech servers misbehave."""

import time

from tests.audio.servers import is_running, wait_until


def play_until_heard(game, recorder):
    """Turn cards until one is heard, which takes a few while a worker starts."""

    def turn_and_listen():
        game.turn_a_card()
        time.sleep(0.15)
        return recorder.heard()

    wait_until(recorder.is_quiet)
    recorder.clear()
    wait_until(turn_and_listen, seconds=30)


def open_and_close_settings(game):
    game.do("open_settings")
    assert "Tablecloth" in game.do("texts")
    game.do("close_dialog")


def close_with_workers(game):
    workers = game.workers()
    game.close()
    assert workers
    assert not any(map(is_running, workers))


def test_a_whole_game_is_heard(sound_server, launch):
    speakers, game = sound_server.record(), launch()
    play_until_heard(game, speakers)
    for _ in range(8):  # Four misses.
        game.turn_a_card()
        time.sleep(0.2)
    wait_until(speakers.is_quiet)
    speakers.clear()
    game.do("finish")
    wait_until(lambda: game.do("has_ended"))
    wait_until(speakers.heard)
    close_with_workers(game)


def test_play_goes_on_while_the_server_is_stopped_killed_and_restarted(sound_server, launch):
    speakers, game = sound_server.record(), launch()
    play_until_heard(game, speakers)

    sound_server.freeze()
    for _ in range(6):
        game.turn_a_card()
    game.do("open_settings")
    wait_until(lambda: "the sound service does not answer" in game.do("texts"))
    game.do("close_dialog")
    sound_server.thaw()
    play_until_heard(game, speakers)

    sound_server.kill()
    for _ in range(6):
        game.turn_a_card()
    open_and_close_settings(game)
    sound_server.start()
    play_until_heard(game, sound_server.record())

    sound_server.freeze()
    game.turn_a_card()
    close_with_workers(game)


def test_a_launch_with_both_servers_hung(sound_server, hung_speech_server, store, launch):
    store.settings.set("speak", True)
    sound_server.freeze()
    game = launch()
    game.turn_a_card()
    hung_speech_server.wait_for_client()
    for _ in range(6):
        game.turn_a_card()
    open_and_close_settings(game)
    close_with_workers(game)


def test_sound_follows_the_default_output(sound_server, launch):
    speakers, headphones = sound_server.record(), sound_server.record("headphones")
    game = launch()
    play_until_heard(game, speakers)
    assert not headphones.heard()
    assert sound_server.control("set-default-sink", "headphones").returncode == 0
    play_until_heard(game, headphones)
    wait_until(speakers.is_quiet)
    speakers.clear()
    play_until_heard(game, headphones)
    assert not speakers.heard()


def test_a_worker_ends_when_the_window_is_killed(sound_server, launch):
    game = launch()
    play_until_heard(game, sound_server.record())
    (worker,) = game.workers()
    game.kill()
    wait_until(lambda: not is_running(worker))

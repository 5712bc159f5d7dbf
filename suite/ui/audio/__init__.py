"""Sound effects, cards' sounds, recording and speech.

A call to a sound or speech service can block for good, and a thread cannot be ended while it does.
So the window makes no such call: each service is used by a worker process, which can be killed.

In the window's process: `sounds`, `speech`, `decoding`, `recording` and `worker_process`. In a
worker's: `worker`, `player`, `mixer`, `speaker`, `decoder` and `microphone`. They share `protocol`.
"""

"""Plays the real program under the real Orca. pytest collects nothing here."""

"""Records, views and messages are shared between devices and threads, so none may be changed."""

import dataclasses
import pkgutil
from importlib import import_module

from msgspec import Struct

from suite.play.plan import Plan


def classes_in(*packages):
    for package in map(import_module, packages):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield from classes_of(found.name)


def classes_of(module):
    values = vars(import_module(module)).values()
    return [each for each in values if isinstance(each, type) and each.__module__ == module]


def is_changeable(kind):
    if issubclass(kind, Struct):
        return not kind.__struct_config__.frozen
    return dataclasses.is_dataclass(kind) and not kind.__dataclass_params__.frozen


def test_only_the_plan_of_the_next_game_can_be_changed():
    kinds = [
        *classes_in("suite.cards", "suite.games", "suite.play"),
        *classes_of("suite.base.messages"),
        *classes_of("suite.decks.pairs"),
        *classes_of("suite.net.web.messages"),
    ]
    shared = [kind for kind in kinds if not kind.__name__.startswith("_")]
    assert list(filter(is_changeable, shared)) == [Plan]

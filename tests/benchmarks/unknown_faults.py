"""Simulated programs whose faults are not among the known mistakes, in two separate families.

A program is a function from a game to its answer, or to None for a crash.
"""

from random import Random


def play(game, **faults):
    """Play a game, with any of the rules' decisions replaced by a function in `faults`."""
    table, *hands = map(list, faults.get("read", lambda *decks: decks)(*game))
    giver_of = faults.get("giver", lambda turn, drawn: (turn + (drawn > 0)) % 2)
    count_of = faults.get("count", lambda drawn, giving, receiving: abs(drawn))
    lands = faults.get("lands", lambda card, receiving, giver, n: card > receiving[-1])
    is_over = faults.get("over", lambda turn, hands: False)
    binned = turn = 0
    while table and all(hands) and not is_over(turn, hands):
        drawn = table.pop()
        giver = giver_of(turn, drawn)
        giving, receiving = hands[giver], hands[1 - giver]
        for n in range(min(count_of(drawn, giving, receiving), len(giving))):
            card = giving.pop(faults.get("taken_from", -1))
            if lands(card, receiving, giver, n):
                receiving.insert(faults.get("put_at", len(receiving)), card)
            else:
                binned += 1
                if faults.get("miss_ends_turn"):
                    break
        turn += 1
    return faults.get("answer", lambda binned, turns, hands: binned)(binned, turn, hands)


def program(faults):
    return lambda game: play(game, **faults)


def sometimes(source, change):
    """A program whose answer is changed in a random share of the games, from 1% to all."""
    share, seed = 10 ** source.uniform(-2, 0), source.random()

    def answer(game):
        chance = Random(hash((seed, game)))
        return change(play(game), chance) if chance.random() < share else play(game)

    return answer


def off_in_some(source, measures):
    """A program that is off by a little when some measure of the game passes a limit."""
    measure, limit = source.choice(measures), int(10 ** source.uniform(0, 2))
    offset, is_above = source.choice((-2, -1, 1, 2)), source.random() < 0.5
    return lambda game: play(game) + offset * ((measure(game) > limit) == is_above)


def tuning_rules(source):
    k, player = source.randint(1, 6), source.randint(0, 1)
    return source.choice(
        [
            {"lands": lambda card, to, giver, n: card < to[-1]},
            {"lands": lambda card, to, giver, n: card > to[0]},
            {"lands": lambda card, to, giver, n: card > to[-1] + k},
            {"lands": lambda card, to, giver, n: card > to[-1] or n == k},
            {"lands": lambda card, to, giver, n: str(card) > str(to[-1])},
            {"count": lambda drawn, giving, to: abs(drawn) + 1},
            {"count": lambda drawn, giving, to: min(abs(drawn), k)},
            {"count": lambda drawn, giving, to: min(abs(drawn), len(giving) - 1)},
            {"giver": lambda turn, drawn: player if drawn > 0 else 1 - player},
            {"over": lambda turn, hands: turn >= 2 * k},
            {"over": lambda turn, hands: len(hands[player]) <= k},
            {"read": lambda table, first, second: (table, first[1:], second[1:])},
            {"answer": lambda binned, turns, hands: binned % (1 << (k + 2))},
            {"answer": lambda binned, turns, hands: binned + (not hands[player])},
            {"answer": lambda binned, turns, hands: None if turns > 2 * k else binned},
            {"put_at": 0},
        ]
    )


def held_out_rules(source):
    k, player = source.randint(1, 6), source.randint(0, 1)
    return source.choice(
        [
            {"lands": lambda card, to, giver, n: card <= to[-1]},
            {"lands": lambda card, to, giver, n: card > max(to[-k - 1 :])},
            {"lands": lambda card, to, giver, n: card > to[-1] and card > 0},
            {"lands": lambda card, to, giver, n: card > to[-1] and n < k},
            {"lands": lambda card, to, giver, n: card % (1 << 32) > to[-1] % (1 << 32)},
            {"lands": lambda card, to, giver, n: (card > to[-1]) != (giver == player)},
            {"count": lambda drawn, giving, to: abs(drawn) - 1},
            {"count": lambda drawn, giving, to: max(0, drawn if player else -drawn)},
            {"count": lambda drawn, giving, to: min(abs(drawn), len(to))},
            {"count": lambda drawn, giving, to: (abs(drawn) + 1) // 2},
            {"count": lambda drawn, giving, to: abs(drawn) % 10},
            {"giver": lambda turn, drawn: (turn + player) % 2},
            {"giver": lambda turn, drawn: (turn // (k + 1) + (drawn > 0)) % 2},
            {"over": lambda turn, hands: turn > 0 and len(hands[0]) == len(hands[1])},
            {"over": lambda turn, hands: min(map(len, hands)) == 1},
            {"read": lambda table, first, second: (table[:-1], first, second)},
            {"read": lambda table, first, second: (table, first[:-1], second[:-1])},
            {"read": lambda table, first, second: (table, sorted(first), sorted(second))},
            {"read": lambda *decks: [deck[: 20 * k] for deck in decks]},
            {"answer": lambda binned, turns, hands: binned if all(hands) else 0},
            {"answer": lambda binned, turns, hands: binned + len(hands[player])},
            {"answer": lambda binned, turns, hands: min(binned, 10 * k)},
            {"answer": lambda binned, turns, hands: binned or None},
            {"answer": lambda binned, turns, hands: None if binned > 5 * k else binned},
            {"taken_from": 0},
            {"miss_ends_turn": True},
        ]
    )


def family(count, seed, rules, measures, changes):
    """Return `count` programs, each with its kind. Six in ten get one or two rules wrong."""
    source = Random(seed)

    def constant():
        number = source.choice([None, *range(12)])
        return lambda game: number

    makers = {
        "a constant": constant,
        "off by one or two": lambda: off_in_some(source, measures),
        "random": lambda: sometimes(source, source.choice(changes)),
        "one wrong rule": lambda: program(rules(source)),
        "two wrong rules": lambda: program(rules(source) | rules(source)),
    }
    kinds = source.choices(list(makers), weights=(2, 18, 20, 20, 40), k=count)
    return [(kind, makers[kind]()) for kind in kinds]


def tuning(count):
    measures = [lambda game: len(game.table), lambda game: game.size]
    changes = [lambda right, chance: right + 1, lambda right, chance: chance.randint(0, 20)]
    return family(count, 1, tuning_rules, measures, changes)


def held_out(count):
    measures = [play, lambda game: len(game.first), lambda game: sum(map(abs, game.table))]
    changes = [
        lambda right, chance: right + chance.choice((-1, 1)),
        lambda right, chance: chance.randint(0, 2 * right + 1),
        lambda right, chance: 0,
        lambda right, chance: None,
    ]
    return family(count, 2, held_out_rules, measures, changes)

"""The advantage duel, written from the post and the rulings. It shares no code."""

from functools import cache
from itertools import product

from icepool import Die, d6
from icepool import map as advance

FACES = range(1, 7)
LEADS = range(-2, 3)


def next_lead(a, d, low):
    size = min(2, (abs(a - d) + 1) // 2)
    return size if (a > d) != low else -size


def score(wounds, lead, tactics=("best", "best"), *, low, own_only, certainty, blocks):
    """The attacker's chance to win plus half that of both falling, by value iteration."""
    table = {}
    for mine, theirs in product(range(wounds[0] + 1), range(wounds[1] + 1)):
        if not (mine and theirs):
            table[mine, theirs] = dict.fromkeys(LEADS, 1 if mine else 0 if theirs else 0.5)
            continue
        table[mine, theirs] = old = dict.fromkeys(LEADS, 0.5)
        while True:
            new = _one_round(table, mine, theirs, tactics, (low, own_only, certainty, blocks))
            if max(abs(new[each] - old[each]) for each in LEADS) < 1e-12:
                break
            table[mine, theirs] = old = new
    return table[wounds][lead]


def _one_round(table, mine, theirs, tactics, switches):
    low, own_only, certainty, blocks = switches

    @cache
    def worth(a, d, lead):
        stopped = blocks and a == d

        def settle(a_hits=a > 3, d_hits=d > 3):
            lost, dealt = d_hits and not stopped, a_hits and not stopped
            return table[mine - lost, theirs - dealt][next_lead(a, d, low)]

        if not lead:
            return settle()
        left = lead - 1 if lead > 0 else lead + 1
        new_a = sum(worth(face, d, left) for face in FACES) / 6
        new_d = sum(worth(a, face, left) for face in FACES) / 6
        if lead > 0:
            tactic, best, own, other, new_own, new_other = tactics[0], max, a, d, new_a, new_d
            bought = [settle(a_hits=True), settle(d_hits=False)]
        else:
            tactic, best, own, other, new_own, new_other = tactics[1], min, d, a, new_d, new_a
            bought = [settle(d_hits=True), settle(a_hits=False)]
        if tactic == "best":
            extras = [] if own_only else [new_other]
            return best(settle(), new_own, *extras, *(bought if certainty and left else []))
        if tactic == "rule_of_thumb" and not own_only and other >= max(4, 8 - own):
            return new_other
        return new_own if tactic != "never_reroll" and own <= 3 else settle()

    return {lead: sum(worth(a, d, lead) for a in FACES for d in FACES) / 36 for lead in LEADS}


def plain_endings(wounds, lead, rerolls_misses, *, low, blocks):
    """Exact chances by ending, when each side either rerolls its own misses or never rerolls."""

    def die(points, rerolls):
        return d6.reroll([1, 2, 3], depth=points) if rerolls and points > 0 else d6

    def step(mine, theirs, lead):
        if not (mine and theirs):
            return mine, theirs, lead

        def land(a, d):
            if blocks and a == d:
                return mine, theirs, 0
            return mine - (d > 3), theirs - (a > 3), next_lead(a, d, low)

        return advance(land, die(lead, rerolls_misses[0]), die(-lead, rerolls_misses[1]))

    final = advance(step, Die([(*wounds, lead)]), star=True, repeat="inf")
    named = final.map(lambda a, d, _: "attacker" if a else "defender" if d else "both", star=True)
    return dict(zip(named.outcomes(), named.probabilities(), strict=True))

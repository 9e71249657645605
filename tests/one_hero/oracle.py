"""One Hero combat, written again from the post and the rulings. It shares no code.

The dice are icepool's. A round is plain recursion, and a fight is value iteration over rounds.
It knows a Trait only by the name of one of the post's four.
"""

from collections import namedtuple
from functools import cache

from icepool import Die, d, d20

RANK = {"minion": 2, "standard": 0, "elite": -2, "boss": -4}
RESOLVE = {"unsteady": 6, "trained": 11, "fanatical": 16}
BAND = {"close": 0, "near": 1, "far": 2}
STEP = [None, d(4), d(6), d(8), d(10), d(12), d(12) + 2, d(12) + 4, d(12) + 6, d(12) + 8]

Foe = namedtuple("Foe", "hp band gap halo")
State = namedtuple("State", "hp foes used")
DEAD = Foe(0, 0, False, False)


def spread(die):
    return [(o, float(p)) for o, p in zip(die.outcomes(), die.probabilities(), strict=True)]


@cache
def passes(target, edge=0):
    die = {1: d20.lowest(2), 0: d20, -1: d20.highest(2)}[edge]
    return sum(p for face, p in spread(die) if face == 1 or (face != 20 and face <= target))


@cache
def damage(text):
    dice, _, bonus = text.partition("+")
    count, _, sides = dice.partition("d")
    return spread((int(count) @ d(int(sides)) if sides else Die([int(count)])) + int(bonus or 0))


def chance(hero, enemies, endings, *, start="close", surprise="none", best=False, **switches):
    """The chance of these endings. With `best`, the hero plays for them."""
    fight = Fight(hero, enemies, endings, best, switches)
    foes = tuple(
        Foe(e.hp, BAND[e.start or start], False, fight.has(e, "Dread Halo")) for e in enemies
    )
    opening = State(hero.hp, foes, frozenset())
    first = {"none": 1, "surprised": 0, "uncertain": passes(hero.dexterity)}[surprise]
    while True:
        fight.forget()
        answer = first * fight.later(opening) + (1 - first) * fight.enemy_turn(opening, 0, False)
        if fight.sweep() < 1e-11:
            return answer


class Fight:
    def __init__(self, hero, enemies, endings, best, switches):
        self.hero, self.enemies, self.endings, self.best = hero, enemies, endings, best
        self.switches = switches
        self.floor = int(switches.get("hits_always_hurt", False))
        self.order = [n for n, e in enumerate(enemies) if e.rank == "minion"]
        self.order += [n for n, e in enumerate(enemies) if e.rank != "minion"]
        self.values = {}
        self.act, self.enemy_turn = cache(self.act), cache(self.enemy_turn)

    def forget(self):
        self.act.cache_clear()
        self.enemy_turn.cache_clear()

    def sweep(self):
        known, change = list(self.values), 0
        for state in reversed(known):
            value = self.act(state, 2, False)
            change = max(change, abs(value - self.values[state]))
            self.values[state] = value
        return 1 if len(self.values) > len(known) else change

    def later(self, state):
        return self.values.setdefault(state, 0)

    def has(self, enemy, name):
        return any(trait.name == name for trait in enemy.traits)

    def over(self, state):
        bands = [foe.band for foe in state.foes if foe.hp]
        if state.hp <= 0:
            return "defeated"
        return "win" if not bands else "escaped" if min(bands) == 3 else None

    def put(self, state, place, foe):
        return state._replace(foes=(*state.foes[:place], foe, *state.foes[place + 1 :]))

    def shift(self, state, band=None):
        """Toward a band, or else away from everybody."""

        def moved(now):
            return min(3, now + 1) if band is None else now - (now == band)

        foes = (foe._replace(band=moved(foe.band)) if foe.hp else foe for foe in state.foes)
        return state._replace(foes=tuple(foes))

    def in_reach(self, state):
        reach = BAND[self.hero.reach]
        return [n for n in self.order if state.foes[n].hp and state.foes[n].band <= reach]

    def act(self, state, left, frayed):
        if ending := self.over(state):
            return ending in self.endings
        if not left:
            return self.enemy_turn(state, 0, False)

        def then(after):
            return self.act(after, left - 1, frayed)

        targets = self.in_reach(state)
        bands = sorted({foe.band for foe in state.foes if foe.hp and foe.band})
        if not self.best:
            if not targets:
                return then(self.shift(state, bands[0]))
            weakest = min(
                targets, key=lambda n: (self.enemies[n].rank != "minion", state.foes[n].hp)
            )
            return self.attack(state, weakest, left, frayed)

        values = [self.attack(state, n, left, frayed) for n in targets]
        values += [then(self.shift(state, band)) for band in [*bands, None]]
        values.append(self.enemy_turn(state, 0, False))
        if "recover" not in state.used:
            spent = state._replace(used=state.used | {"recover"})
            healed = (min(self.hero.hp, state.hp + face) for face in (1, 2, 3, 4))
            values.append(sum(then(spent._replace(hp=hp)) for hp in healed) / 4)
        if "shout" not in state.used and self.switches.get("foes_listen", True):
            broken = self.morale(state)
            held = then(state._replace(used=state.used | {"shout"}))
            values.append(broken * ("rout" in self.endings) + (1 - broken) * held)
        return max(values)

    def attack(self, state, place, left, frayed):
        hero, enemy, foe = self.hero, self.enemies[place], state.foes[place]
        score = hero.dexterity if foe.band else max(hero.strength, hero.dexterity)
        hit = passes(score + RANK[enemy.rank])
        no_fray = frayed or self.switches.get("fray_needs_a_hit", False)
        value = (1 - hit) * (
            self.act(state, left - 1, frayed) if no_fray else self.fray(state, left)
        )
        for step, share in (hero.weapon_step + 1, 0.05), (hero.weapon_step, hit - 0.05):
            for rolled, p in self.step(step):
                hp = foe.hp - max(self.floor, rolled - enemy.soak)
                after = self.put(state, place, foe._replace(hp=hp) if hp > 0 else DEAD)
                rest = self.act(after, left - 1, True) if frayed else self.fray(after, left)
                value += share * p * rest
        return value

    @staticmethod
    @cache
    def step(number):
        return spread(STEP[number])

    def fray(self, state, left):
        sides = self.hero.fray_die
        minions = [
            n
            for n in self.in_reach(state)
            if self.enemies[n].rank == "minion" and not self.enemies[n].cover and sides
        ]
        values = [
            (sides - 3) / sides * self.act(self.put(state, n, DEAD), left - 1, True)
            + 3 / sides * self.act(state, left - 1, True)
            for n in (minions if self.best else minions[:1])
        ]
        if self.best or not values:
            values.append(self.act(state, left - 1, False))
        return max(values)

    def enemy_turn(self, state, turn, rushed):
        if ending := self.over(state):
            return ending in self.endings
        if turn == len(self.order):
            return self.end_of_round(state)
        place = self.order[turn]
        enemy, foe = self.enemies[place], state.foes[place]
        if not foe.hp:
            return self.enemy_turn(state, turn + 1, rushed)
        band, attacks = self.advance(enemy, foe.band)
        state = self.put(state, place, foe._replace(band=band))
        if not attacks:
            return self.enemy_turn(state, turn + 1, rushed)

        target = self.hero.wisdom - 4 if foe.halo else self.hero.dexterity
        target += RANK[enemy.rank] - 2 * foe.gap
        if self.has(enemy, "Pack Rush"):
            target -= 2 * (not rushed and self.pack(state, turn) > 1)
            rushed = True
        state = self.put(state, place, Foe(foe.hp, band, False, False))
        safe = passes(target)
        missed = self.enemy_turn(state, turn + 1, rushed)
        return safe * missed + (1 - safe) * self.blow(state, turn, rushed)

    def advance(self, enemy, band):
        reach = BAND[enemy.reach]
        return (
            (band, True)
            if band <= reach
            else (reach, True)
            if band == reach + 1
            else (band - 2, False)
        )

    def pack(self, state, turn):
        return sum(
            (
                self.advance(self.enemies[n], state.foes[n].band)[0]
                if at > turn
                else state.foes[n].band
            )
            == 0
            for at, n in enumerate(self.order)
            if state.foes[n].hp and self.has(self.enemies[n], "Pack Rush")
        )

    def blow(self, state, turn, rushed):
        enemy = self.enemies[self.order[turn]]
        foes = (
            foe._replace(gap=True) if foe.hp and self.has(each, "Press the Gap") else foe
            for foe, each in zip(state.foes, self.enemies, strict=True)
        )
        state = state._replace(foes=tuple(foes))

        def land(where, extra):
            early = 0 if self.switches.get("extra_damage_after_soak") else extra
            losses = (
                (max(self.floor, rolled + early - self.hero.soak) + extra - early, p)
                for rolled, p in damage(enemy.damage)
            )
            return sum(
                p * self.enemy_turn(where._replace(hp=max(0, where.hp - lost)), turn + 1, rushed)
                for lost, p in losses
            )

        if not self.has(enemy, "Crushing Swing"):
            return land(state, 0)
        return max(land(state, 2), land(self.shift(state), 0)) if self.best else land(state, 2)

    def setbacks(self, state):
        fallen = [e for e, foe in zip(self.enemies, state.foes, strict=True) if not foe.hp]
        found = {"leader"} if any(enemy.leader for enemy in fallen) else set()
        return found | ({"half"} if len(fallen) >= len(self.enemies) / 2 else set())

    def morale(self, state):
        standing = [e for e, foe in zip(self.enemies, state.foes, strict=True) if foe.hp]
        deciders = [e for e in standing if e.leader] or standing
        resolve = max(RESOLVE.get(e.resolve, e.resolve) for e in deciders)
        charisma = self.hero.charisma
        targets = {"both": charisma + 11 - resolve, "attribute": charisma, "resolve": resolve}
        edge = bool(self.setbacks(state)) - (resolve >= 16)
        return passes(targets[self.switches.get("morale_target", "both")], edge)

    def end_of_round(self, state):
        setbacks = self.setbacks(state)
        broken = self.morale(state) if setbacks - state.used else 0
        held = self.later(state._replace(used=state.used | setbacks))
        return broken * ("rout" in self.endings) + (1 - broken) * held

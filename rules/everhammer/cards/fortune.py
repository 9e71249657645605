"""The fortune deck."""

from typing import NamedTuple


class Meaning(NamedTuple):
    """One way to read a card."""

    trait: str
    """What it says of a character."""
    omen: str
    """What happens when it turns up in play."""


class Fortune(NamedTuple):
    name: str
    better: Meaning
    worse: Meaning

    @property
    def as_virtue(self) -> str:
        return f"{self.name}: {self.better.trait}"

    @property
    def as_fault(self) -> str:
        return f"{self.name}: {self.worse.trait}"

    @property
    def as_fate(self) -> str:
        return f"{self.name}: {self.better.trait} or {self.worse.trait}"


FORTUNE = (
    Fortune(
        "The Anchor",
        Meaning(
            "Steadfastness",
            "Something that should have given way holds, for exactly as long as you need.",
        ),
        Meaning(
            "Stubbornness",
            "Something holds that you badly need to let go: a strap, a grip, a promise.",
        ),
    ),
    Fortune(
        "The Beehive",
        Meaning(
            "Fellowship",
            "Small hands have been busy on your behalf, and a job you dreaded is half done.",
        ),
        Meaning("Uproar", "You have disturbed something that has a great many relatives."),
    ),
    Fortune(
        "The Bell",
        Meaning("Warning", "A sound reaches you one heartbeat before the danger does."),
        Meaning("Alarm", "Everybody within a mile now knows where you are."),
    ),
    Fortune(
        "The Borrowed Coat",
        Meaning("Confidence", "You are taken for somebody who matters, and a way opens."),
        Meaning("Pretence", "You are taken for somebody who is owed a beating."),
    ),
    Fortune(
        "The Bridge",
        Meaning("Trust", "Two sides find, to their annoyance, that they want the same thing."),
        Meaning("Dependence", "The way that you came is no longer a way back."),
    ),
    Fortune(
        "The Candle End",
        Meaning(
            "Thrift", "There is just enough left: one arrow, one swallow, one minute of light."
        ),
        Meaning("Meanness", "It runs out now, and you were sure that there was more."),
    ),
    Fortune(
        "The Cat on the Wall",
        Meaning("Poise", "You land on your feet, somewhere with a far better view."),
        Meaning("Aloofness", "Somebody who could help with no trouble at all decides to watch."),
    ),
    Fortune(
        "The Cracked Jug",
        Meaning("Generosity", "Something spills, and it spills just where it does most good."),
        Meaning("Waste", "You have been leaking something for an hour: water, coin, or a trail."),
    ),
    Fortune(
        "The Crossroads",
        Meaning("Choice", "There is a third way, and you are the only one who has seen it."),
        Meaning("Dithering", "Two things need you at once, and they lie in opposite directions."),
    ),
    Fortune(
        "The Echo",
        Meaning("Memory", "Something that you were told long ago turns out to be the very thing."),
        Meaning(
            "Gossip",
            "Your own words come back, in the mouth of the last person who should have them.",
        ),
    ),
    Fortune(
        "The Empty Chair",
        Meaning("Hospitality", "Somebody long absent walks in, and is on your side."),
        Meaning("Grief", "The one you were counting on is not coming."),
    ),
    Fortune(
        "The Ferry",
        Meaning("Passage", "A way across turns up, and it is leaving now."),
        Meaning("The toll", "You may go on, but something of yours stays on this bank."),
    ),
    Fortune(
        "The First Frost",
        Meaning("Composure", "Everything goes still and sharp, and you see what must be done."),
        Meaning(
            "Coldness",
            "Something tender does not survive this: a truce, a hope, a friend's good opinion.",
        ),
    ),
    Fortune(
        "The Fog",
        Meaning("Mystery", "For a few breaths nobody can tell where you are."),
        Meaning("Confusion", "The shape that you took for a friend is not one."),
    ),
    Fortune(
        "The Goat",
        Meaning("Resourcefulness", "There is a foothold where no sensible creature would look."),
        Meaning("Appetite", "Something important has been eaten, chewed or sat on."),
    ),
    Fortune(
        "The Hearth",
        Meaning("Comfort", "There is shelter close by, with the door on the latch."),
        Meaning("Complacency", "The safe place is where the trouble has been waiting."),
    ),
    Fortune(
        "The Heron",
        Meaning("Patience", "Your enemy moves first, and it is the wrong move."),
        Meaning("Delay", "The moment that you were waiting for has just gone by."),
    ),
    Fortune(
        "The Key",
        Meaning("Opportunity", "Something that you have carried all along fits."),
        Meaning("Prying", "It opens, and what was kept in is now out."),
    ),
    Fortune(
        "The Knot",
        Meaning("Loyalty", "Somebody stands by you who had every reason not to."),
        Meaning("Entanglement", "You are caught fast to something that is about to move."),
    ),
    Fortune(
        "The Lantern",
        Meaning("Clarity", "The light falls on the one thing that was meant to stay hidden."),
        Meaning("Exposure", "The light falls on you."),
    ),
    Fortune(
        "The Magpie",
        Meaning("Curiosity", "Something glints, and it is worth the stooping."),
        Meaning(
            "Greed", "Something small and precious has changed hands, and yours are the empty ones."
        ),
    ),
    Fortune(
        "The Map's Edge",
        Meaning("Daring", "Nobody has tried this before, so nobody has guarded against it."),
        Meaning("Straying", "This is not the place that you thought it was."),
    ),
    Fortune(
        "The Mended Net",
        Meaning("Forgiveness", "An old failure catches you as you fall."),
        Meaning("Grudge", "An old repair gives way, in gear or in friendship."),
    ),
    Fortune(
        "The Millstone",
        Meaning("Diligence", "All that plodding pays: what resisted you has worn through."),
        Meaning(
            "Drudgery",
            "It can still be done, but it will take twice as long, and you must carry something.",
        ),
    ),
    Fortune(
        "The Moth",
        Meaning("Devotion", "Your enemy sees what they most want, and forgets you."),
        Meaning("Obsession", "You see what you most want, on the far side of the worst of it."),
    ),
    Fortune(
        "The Old Debt",
        Meaning("Repayment", "Somebody whom you once helped has been hoping for this chance."),
        Meaning("Reckoning", "Somebody whom you once wronged has been hoping for this chance."),
    ),
    Fortune(
        "The Orchard",
        Meaning("Foresight", "A thing that you set going long ago comes ripe today."),
        Meaning("Neglect", "A thing that you meant to see to has been quietly rotting."),
    ),
    Fortune(
        "The Puppet",
        Meaning("Persuasion", "You spot the string, and who is holding it."),
        Meaning("Obedience", "You have just done exactly what somebody wanted."),
    ),
    Fortune(
        "The Rooster",
        Meaning("Boldness", "Your defiance is heard, and fainter hearts take it up."),
        Meaning("Boasting", "You are taken at your word, and must now make it good."),
    ),
    Fortune(
        "The Spring Tide",
        Meaning("Zeal", "Everything that was stuck floats free at once."),
        Meaning("Excess", "It works, and goes on working, long after you would like it to stop."),
    ),
    Fortune(
        "The Stray",
        Meaning("Friendship", "A creature with no stake in this picks your side."),
        Meaning("Neediness", "Somebody helpless has followed you here."),
    ),
    Fortune(
        "The Thunderhead",
        Meaning("Passion", "It breaks at last, and it breaks on them."),
        Meaning("Temper", "Somebody on your side says or does what cannot be taken back."),
    ),
    Fortune(
        "The Twins",
        Meaning(
            "Sympathy", "You know what the other one will do, because it is what you would do."
        ),
        Meaning("Rivalry", "There is another one, and it is right behind you."),
    ),
    Fortune(
        "The Unsent Letter",
        Meaning("Discretion", "What you did not say turns out to have saved you."),
        Meaning("Regret", "The news that you needed arrives, a little too late."),
    ),
    Fortune(
        "The Wager",
        Meaning("Nerve", "The long shot comes in."),
        Meaning("Recklessness", "The stakes have doubled while you were not looking."),
    ),
    Fortune(
        "The Well",
        Meaning("Depth", "You reach for the last of your strength, and there is more beneath it."),
        Meaning("Brooding", "Something drops out of reach, and you do not hear it land."),
    ),
)

"""Entries 11 to 100, which a language model wrote for this book.

On one d100 an entry's number decides whom it favours, so the order matters. Low and high, odd
and even all have the original ten's mix of grades, and like shares of each kind of effect.
"""

from rules.luck.entry import Entry
from rules.luck_effects.effect import Effect

NINETY = (
    Entry(
        11,
        "Right of way",
        "A duck leads nine ducklings across {name's} path, and there is nothing for it but to "
        "wait. There is a gap, and then a tenth.",
        Effect(initiative="last", lost_rounds=1),
        needs=("outdoors", "person"),
        theme="animals",
    ),
    Entry(
        12,
        "Travelling cover",
        "{Name} {has} drawn {their} weapon with its cover still on. It is a nice one, quilted, "
        "from an aunt.",
        Effect(damage=-3),
        needs=("person", "weapon"),
        theme="gear",
    ),
    Entry(
        13,
        "Thunderclap",
        "{Name} raise{s} an arm, and by pure chance the sky splits from end to end. {They} have "
        "the sense to look as if {they} meant it, and soon half believe it.",
        Effect(damage=2, duration=2, who="lucky"),
        needs=("outdoors", "person"),
        theme="weather",
    ),
    Entry(
        14,
        "Long division",
        "{Name} {is} already sharing out the loot. Seventeen by three will not go, and the first "
        "blow gets the remainder.",
        Effect(to_hit=-2, damage=-1),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        15,
        "The morning after",
        "Last night {name} drank something that the landlord keeps for stripping tables. Must "
        "everybody clang so?",
        Effect(to_hit=-1, initiative="last", duration="fight"),
        needs=("person",),
        theme="body",
    ),
    Entry(
        16,
        "Glow-worm",
        "A lovesick glow-worm has settled on {other's} weakest spot, and is shining with all its "
        "heart. {Name} {has} only to aim for the light.",
        Effect(to_hit=1, duration=2, who="lucky"),
        needs=("outdoors", "dark"),
        theme="animals",
    ),
    Entry(
        17,
        "Smitten",
        "{Name} {has} just noticed that {other} {has|have} really lovely eyes. This is not a "
        "good time.",
        Effect(damage=-2, lost_rounds=1, duration=2),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        18,
        "Bonfire",
        "Somebody nearby is burning something damp. {Name} step{s} out of the smoke, and the "
        "smoke steps too.",
        Effect(to_hit=-2, duration=2),
        needs=("living",),
        theme="place",
    ),
    Entry(
        19,
        "Room to grow",
        "{Name's} coat was bought to grow into. The sleeves pick this moment to unroll, and go on "
        "for some time.",
        Effect(to_hit=-1, damage=-1),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        20,
        "Down the wrong way",
        "{Name} take{s} one deep, steadying breath, and a crumb goes with it. The coughing lasts "
        "so long that it seems rude not to offer water.",
        Effect(lost_rounds=2),
        needs=("living",),
        theme="body",
    ),
    Entry(
        21,
        "Lucky socks",
        "{Name} {is} wearing the socks. {They} have never lost in the socks, nor risked washing "
        "them.",
        Effect(to_hit=1, duration="fight", who="lucky"),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        22,
        "Hiccups",
        "{Name} {has} hiccups. The usual cure is a fright, so they should clear up once the fight "
        "gets going.",
        Effect(to_hit=-1, duration=3),
        needs=("living",),
        theme="body",
    ),
    Entry(
        23,
        "Swarm",
        "Twenty thousand bees settle on {name} to discuss where to live. It would be wise to "
        "keep perfectly still until the vote.",
        Effect(lost_rounds=3),
        needs=("outdoors", "light", "living"),
        theme="animals",
    ),
    Entry(
        24,
        "Red mist",
        "A magnificent battle fury comes upon {name}. It is vented on the air, the scenery and, "
        "now and then, the right person.",
        Effect(to_hit=-2, damage=1, duration="fight"),
        needs=("living",),
        theme="mind",
    ),
    Entry(
        25,
        "Nosebleed",
        "{Name's} nose starts bleeding before anyone has had a chance to hit it. {They} fight "
        "with {their} head tipped back, going by memory.",
        Effect(to_hit=-2, duration=3),
        needs=("person",),
        theme="body",
    ),
    Entry(
        26,
        "Horsefly",
        "A horsefly bites {name} on the rump. It is the finest charge that anyone present has "
        "ever seen.",
        Effect(damage=2, initiative="first", who="lucky"),
        needs=("living",),
        theme="animals",
    ),
    Entry(
        27,
        "High ground",
        "It is a bump about four inches tall, but {name} {is} on it, and all the manuals agree.",
        Effect(to_hit=1, damage=1, duration="fight", who="lucky"),
        theme="place",
    ),
    Entry(
        28,
        "Boulder",
        "There is a boulder in {name's} shoe. When it is shaken out afterwards, it will be the "
        "size of a lentil.",
        Effect(initiative="last", duration=3),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        29,
        "Second thoughts",
        "It dawns on {name} that {they} could have been a cheesemaker. There was a cottage "
        "going, and everything.",
        Effect(initiative="last", lost_rounds=1, duration="fight"),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        30,
        "The drip",
        "One drop of icy water has spent all week gathering on the ceiling. It goes down the "
        "back of {name's} neck.",
        Effect(to_hit=-1),
        needs=("indoors", "living"),
        theme="place",
    ),
    Entry(
        31,
        "War squeak",
        "{Name's} war cry starts well, then cracks and finishes an octave up. It is hard to put "
        "much into the blow that follows.",
        Effect(damage=-2),
        needs=("person",),
        theme="body",
    ),
    Entry(
        32,
        "Born to be hanged",
        "{Name} {is} to die on the gallows, according to a fortune-teller. {Name} look{s} round, "
        "see{s} no gallows, and cheer{s} up enormously.",
        Effect(damage=1, initiative="first", duration="fight", who="lucky"),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        33,
        "Lovely day for it",
        "The sun is out, the larks are up and there is hawthorn on the breeze. {Name} {has} never "
        "felt more like hitting somebody.",
        Effect(damage=3, who="lucky"),
        needs=("outdoors", "light", "living"),
        theme="weather",
    ),
    Entry(
        34,
        "Belt",
        "{Name's} belt parts with a twang. From here on, one hand is for fighting and the other "
        "is for decency.",
        Effect(damage=-1, initiative="last", duration="fight"),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        35,
        "The move",
        "{Name} once saw a fencing master do a thing with a spin in it, and feel{s} that the "
        "time has come.",
        Effect(prone=True, disarmed=True, chance_die=6, chance_up_to=3),
        needs=("person", "weapon"),
        theme="mind",
    ),
    Entry(
        36,
        "Goose",
        "A goose takes against {name}. It gives no reason, it cannot be bought, and it will be "
        "there until the end.",
        Effect(to_hit=-1, lost_rounds=1, duration="fight"),
        theme="animals",
    ),
    Entry(
        37,
        "Wants oiling",
        "{Name's} armour squeaks just before each blow, like a footman announcing it.",
        Effect(to_hit=-1, initiative="last", duration=2),
        needs=("armour",),
        theme="gear",
    ),
    Entry(
        38,
        "Funny bone",
        "{Name} draw{s} with a flourish, and find{s} the only sharp corner in the district with "
        "the tip of {their} elbow. It is funny for everyone else.",
        Effect(to_hit=-1, disarmed=True, duration=2),
        needs=("person", "weapon"),
        theme="body",
    ),
    Entry(
        39,
        "Snail",
        "Halfway through a lunge, {name} see{s} a snail just where {their} foot is going. The "
        "snail is spared. So, largely, {is|are} {other}.",
        Effect(to_hit=-1, damage=-2),
        needs=("person",),
        theme="animals",
    ),
    Entry(
        40,
        "Mind the step",
        "The floor here is on two levels, three inches apart. There is a notice about it, and "
        "{name} {is} walking over to see what it says.",
        Effect(prone=True, disarmed=True, chance_die=6),
        needs=("indoors", "person", "weapon"),
        theme="place",
    ),
    Entry(
        41,
        "Wrong ticket",
        "The smith has muddled two repairs, and {name} {has} come away with a duke's weapon. So "
        "this is what money feels like.",
        Effect(damage=2, duration="fight", who="lucky"),
        needs=("person", "weapon"),
        theme="gear",
    ),
    Entry(
        42,
        "Squeamish",
        "Years into a life of violence, {name} think{s} properly for the first time about what "
        "is inside people, and faint{s}.",
        Effect(prone=True, lost_rounds=2),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        43,
        "Leeches",
        "{Name} {has} been carrying a dozen leeches since the last ford, and feel{s} rather "
        "drained. The leeches have never felt better.",
        Effect(damage=-2, duration=2),
        needs=("living",),
        theme="animals",
    ),
    Entry(
        44,
        "Dry rot",
        "{Name} stamp{s} forward, put{s} a leg through the floor and pitch{es} flat. Somebody "
        "downstairs screams, and hangs on to the foot.",
        Effect(prone=True, lost_rounds="d3"),
        needs=("indoors",),
        theme="place",
    ),
    Entry(
        45,
        "Dead leg",
        "One of {name's} legs has gone to sleep. It attends the fight, but has to be carried to "
        "each part of it.",
        Effect(damage=-1, initiative="last", duration=3),
        needs=("living",),
        theme="body",
    ),
    Entry(
        46,
        "Unexpected guest",
        "{Name} take{s} one step back, on to the roof of a badger's bedroom. The badger would "
        "like to know what sort of time {they} call this.",
        Effect(initiative="last", prone=True),
        needs=("outdoors",),
        theme="animals",
    ),
    Entry(
        47,
        "Dry spell",
        "The air is crisp and {name} {is} dressed in wool. A fat blue spark leaps from {their} "
        "weapon, which is not, as {they} briefly hope, enchanted.",
        Effect(disarmed=True, chance_die=6, chance_up_to=3),
        needs=("person", "weapon"),
        theme="weather",
    ),
    Entry(
        48,
        "The sneeze",
        "{Name} {is} going to sneeze. No, {they} are not. Yes, {they} are. No. Wait.",
        Effect(lost_rounds=1, chance_die=6, chance_up_to=3),
        needs=("living",),
        theme="body",
    ),
    Entry(
        49,
        "Empty head",
        "For one moment there is nothing whatever in {name's} mind. Monks train forty years for "
        "this.",
        Effect(to_hit=1, initiative="first", who="lucky"),
        needs=("living",),
        theme="mind",
    ),
    Entry(
        50,
        "Bootlace",
        "{Name's} left bootlace has come undone. {Their} right boot is standing on it.",
        Effect(prone=True, chance_die=6, chance_up_to=3),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        51,
        "Loose pig",
        "A pig comes through at speed, pursued by nobody. {Name} {is} standing with feet well "
        "apart, and go{es} with it for the first few yards.",
        Effect(prone=True, disarmed=True),
        needs=("weapon",),
        theme="animals",
    ),
    Entry(
        52,
        "Wash day",
        "The wind has taken a bedsheet off somebody's line. {Name} must fight as a ghost until "
        "{they} can find the edge.",
        Effect(to_hit=-4, duration=2),
        needs=("outdoors",),
        theme="weather",
    ),
    Entry(
        53,
        "Hangnail",
        "{Name} {has} been shot, gored and set alight without a murmur. But this is a hangnail.",
        Effect(damage=-1, duration=2),
        needs=("person",),
        theme="body",
    ),
    Entry(
        54,
        "Roomy helmet",
        "{Name} turn{s} {their} head sharply, and {their} helmet does not. The view through the "
        "earhole is limited.",
        Effect(to_hit=-4),
        needs=("armour",),
        theme="gear",
    ),
    Entry(
        55,
        "Prepared remarks",
        "{Name} {has} a speech ready for just this occasion, and forget{s} the second line. "
        "{They} go back to the beginning.",
        Effect(to_hit=-1, lost_rounds=1, duration=2),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        56,
        "Eight hours",
        "Against all precedent, {name} {has} had enough sleep. Everyone else seems to be wading "
        "through soup.",
        Effect(to_hit=1, initiative="first", duration="fight", who="lucky"),
        needs=("living",),
        theme="body",
    ),
    Entry(
        57,
        "Echo",
        "This place hands every sound back late and from the wrong side. {Name} keep{s} spinning "
        "round to face {their} own footsteps.",
        Effect(initiative="last", duration=2),
        needs=("indoors",),
        theme="place",
    ),
    Entry(
        58,
        "The giggles",
        "This is a solemn moment, and somebody may die, and {name} must on no account think of "
        'the word "dumpling".',
        Effect(lost_rounds=2, chance_die=6, chance_up_to=3),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        59,
        "Small change",
        "{Name's} purse splits, and a month's money rolls off in all directions. It takes a "
        "strong character not to watch where the gold one goes.",
        Effect(lost_rounds=1, chance_die=6, chance_up_to=2),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        60,
        "Said to be lucky",
        "A gull scores a direct hit on {name} from a great height. This is said to be lucky and, "
        "annoyingly, it is.",
        Effect(to_hit=1, duration=3, who="lucky"),
        needs=("outdoors",),
        theme="animals",
    ),
    Entry(
        61,
        "Scattered hail",
        "It hails. There is only the one stone, but it is as big as a turnip, and {name} {is} "
        "under it.",
        Effect(to_hit=-2, lost_rounds=1),
        needs=("outdoors",),
        theme="weather",
    ),
    Entry(
        62,
        "Earworm",
        "{Name} {has} a lullaby stuck in {their} head, and cannot help fighting in time to it.",
        Effect(damage=-1, duration=3),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        63,
        "Loose thread",
        "A thread of {name's} knitted vest caught on a nail half a mile back. The last row holds, "
        "and brings {them} up short in mid-lunge.",
        Effect(damage=-1, initiative="last"),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        64,
        "That tooth",
        "{Name} grit{s} {their} teeth for the fight, including the one that {they} have been "
        "meaning to see somebody about.",
        Effect(damage=-1, lost_rounds=1, duration="fight"),
        needs=("person",),
        theme="body",
    ),
    Entry(
        65,
        "Overthinking",
        "{Name} make{s} the mistake of noticing how {they} do this. Which foot usually goes "
        "first? What is the other arm for?",
        Effect(to_hit=-3, duration=2),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        66,
        "Period features",
        "The ceiling is charmingly low. {Name's} great overarm swings spend most of their "
        "strength on the original beams.",
        Effect(damage=-3, duration=2),
        needs=("indoors", "weapon"),
        theme="place",
    ),
    Entry(
        67,
        "Anthill",
        "{Name} {has} been standing on an anthill for some time. The ants have held off until "
        "everyone is in position.",
        Effect(to_hit=-2, damage=-2, duration=2),
        needs=("outdoors", "living"),
        theme="animals",
    ),
    Entry(
        68,
        "Already out",
        "{Name} already {has} {their} weapon out, and need never admit that it was to reach an "
        "itch.",
        Effect(initiative="first", who="lucky"),
        needs=("person", "weapon"),
        theme="gear",
    ),
    Entry(
        69,
        "Catching",
        "{Name} yawn{s}: a long, wide, jaw-cracking, eye-watering yawn. Whoever is reading this "
        "out will now want to as well.",
        Effect(to_hit=-1, initiative="last"),
        needs=("living",),
        theme="body",
    ),
    Entry(
        70,
        "A debt repaid",
        "Years ago, {name} let a ferret out of a snare. Here it is now, grey about the muzzle, "
        "and running up {other's} leg.",
        Effect(to_hit=2, duration="fight", who="lucky"),
        needs=("person",),
        theme="animals",
    ),
    Entry(
        71,
        "Mother",
        'Somewhere a stranger shouts "Put that down this instant!" in the very voice of {name\'s} '
        "mother. The weapon is down before {they} know it, and the guilt lingers.",
        Effect(damage=-1, disarmed=True, duration="fight"),
        needs=("person", "weapon"),
        theme="mind",
    ),
    Entry(
        72,
        "Shooting star",
        "A star falls, and {name} get{s} a wish in before anyone else. It is only a small star.",
        Effect(to_hit=2, who="lucky"),
        needs=("outdoors", "dark", "person"),
        theme="weather",
    ),
    Entry(
        73,
        "Eyelash",
        "After years of keeping things out of {name's} eye, an eyelash goes in to see what all "
        "the fuss is about.",
        Effect(to_hit=-1, duration=2),
        needs=("living",),
        theme="body",
    ),
    Entry(
        74,
        "The perfect retort",
        "It comes to {name} at last: what {they} should have said to that innkeeper, six years "
        "ago. Somebody is going to pay.",
        Effect(damage=2, who="lucky"),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        75,
        "Patent stool",
        "{Name} {has} been taking the weight off on a patent folding stool. It folds.",
        Effect(prone=True),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        76,
        "Cows",
        "Eleven cows have come over to watch. {Name} {was} never any good with an audience, "
        "least of all one that chews.",
        Effect(to_hit=-1, damage=-1, duration=2),
        needs=("outdoors", "living"),
        theme="animals",
    ),
    Entry(
        77,
        "Night vision",
        "{Name} look{s} straight at the only flame in sight, and must now fight whatever is "
        "behind the big green blob.",
        Effect(to_hit=-3, duration=3),
        needs=("dark", "living"),
        theme="place",
    ),
    Entry(
        78,
        "Never a lender",
        "{Name} lent {their} weapon to a friend, who did not mention that it was for opening "
        "oysters. There were two hundred oysters.",
        Effect(damage=-1, duration="fight"),
        needs=("person", "weapon"),
        theme="gear",
    ),
    Entry(
        79,
        "Cobweb",
        "{Name} walk{s} face first through a cobweb. The web is no trouble. The question is "
        "where the spider is now.",
        Effect(to_hit=-2, initiative="last"),
        needs=("indoors", "living"),
        theme="animals",
    ),
    Entry(
        80,
        "The old knee",
        "{Name's} bad knee has been talking of retirement for years. It goes today, without a "
        "speech.",
        Effect(initiative="last", prone=True, duration="fight"),
        needs=("living",),
        theme="body",
    ),
    Entry(
        81,
        "Somewhere to be",
        "{Name} {has} left a pie in the oven, and can give this five minutes at the most.",
        Effect(initiative="first", duration="fight", who="lucky"),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        82,
        "Fetch",
        "A large, happy dog sees {name} waving a stick about, and knows this game. It has not "
        "yet mastered the part where it gives the stick back.",
        Effect(initiative="last", disarmed=True),
        needs=("weapon",),
        theme="animals",
    ),
    Entry(
        83,
        "Sea legs",
        "{Name} {is} not long off a boat, and still allowing for the swell. The ground, "
        "unhelpfully, keeps still.",
        Effect(prone=True, chance_die=6, chance_up_to=2),
        needs=("living",),
        theme="body",
    ),
    Entry(
        84,
        "Made to measure",
        "{Name's} armour was a perfect fit several hundred dinners ago. {They} can swing, or "
        "{they} can breathe.",
        Effect(to_hit=-1, damage=-1, duration="fight"),
        needs=("person", "armour"),
        theme="gear",
    ),
    Entry(
        85,
        "Heat haze",
        "The air is so hot that {other} {seems|seem} to be floating a yard off the ground, beside "
        "a lake. {Name} aim{s} accordingly.",
        Effect(to_hit=-3),
        needs=("outdoors", "light"),
        theme="weather",
    ),
    Entry(
        86,
        "Sunburn",
        "{Name} dozed off by a river on Tuesday, shirtless and face down. {Their} back is the "
        "colour of ham, and has a say in every swing until fear drowns it out.",
        Effect(damage=-3, duration=3),
        needs=("person",),
        theme="body",
    ),
    Entry(
        87,
        "Packed for anything",
        "{Name} lean{s} back an inch too far, and {their} pack takes over. {They} lie there, "
        "rowing the air like a beetle.",
        Effect(prone=True, lost_rounds=1),
        needs=("person",),
        theme="gear",
    ),
    Entry(
        88,
        "Good clay",
        "{Name} {has} found a patch of really first-rate clay. Each foot has become a loaf, and "
        "is still rising.",
        Effect(initiative="last", duration="fight"),
        needs=("outdoors",),
        theme="place",
    ),
    Entry(
        89,
        "Rats leaving",
        "The rats all leave the room at once. {Name} {has} learnt to respect a rat's opinion, "
        "and {is} already moving.",
        Effect(initiative="first", duration=2, who="lucky"),
        needs=("indoors", "person"),
        theme="animals",
    ),
    Entry(
        90,
        "After you",
        '{Name} {was} nicely brought up, and say{s} "No, please, after you" before {they} can '
        "stop {themselves}. The first blow comes with an apology.",
        Effect(damage=-2, initiative="last"),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        91,
        "Click",
        "Something in {name's} back that has been wrong since last winter goes click. {They} are "
        "suddenly two inches taller, and both inches go into every blow.",
        Effect(damage=1, duration="fight", who="lucky"),
        needs=("living",),
        theme="body",
    ),
    Entry(
        92,
        "Cold snap",
        "It has turned bitterly cold, and {name} {has} left {their} mittens on a shelf at home. "
        "It is like fighting with two bunches of carrots.",
        Effect(to_hit=-1, damage=-1, duration=3),
        needs=("person",),
        theme="weather",
    ),
    Entry(
        93,
        "The lodger",
        "The dormouse that winters in {name's} coat has slept through worse than this. If it "
        "does wake, it will make for a trouser leg.",
        Effect(lost_rounds="d3", chance_die=6),
        needs=("person",),
        theme="animals",
    ),
    Entry(
        94,
        "That face",
        "{Name} {is} sure that {they} know {other} from somewhere. Was it a wedding? If it comes "
        "back to {them}, there will be a great many relatives to ask after.",
        Effect(lost_rounds=2, chance_die=4),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        95,
        "Off the handle",
        "The business end of {name's} weapon leaves on the backswing, and is heard landing some "
        "way off. The rest is still a perfectly good handle.",
        Effect(damage=-3, duration="fight"),
        needs=("weapon",),
        theme="gear",
    ),
    Entry(
        96,
        "Cat",
        "A cat that has never shown affection to anyone begins doing figures of eight round "
        "{name's} ankles.",
        Effect(prone=True, chance_die=4),
        theme="animals",
    ),
    Entry(
        97,
        "The rake",
        "There is not a garden for miles, but somebody has left a rake here. {Name} find{s} it in "
        "the traditional way.",
        Effect(to_hit=-2, prone=True, duration=2),
        theme="place",
    ),
    Entry(
        98,
        "The rightful king",
        "{Name} drive{s} {their} weapon into a stone to make a point. A great deal of tugging "
        "reveals that {they} are not the heir to anything.",
        Effect(disarmed=True, lost_rounds=1),
        needs=("person", "weapon"),
        theme="gear",
    ),
    Entry(
        99,
        "Seen it before",
        "{Name} dreamt all this last night, blow for blow, up to the part with the enormous "
        "herring.",
        Effect(initiative="first", duration=3, who="lucky"),
        needs=("person",),
        theme="mind",
    ),
    Entry(
        100,
        "Stitch",
        "{Name} {was} always told to wait an hour after meals before fighting to the death. It "
        "turns out that there was a reason.",
        Effect(damage=-2, duration=3),
        needs=("person",),
        theme="body",
    ),
)

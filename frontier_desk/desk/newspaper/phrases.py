"""The ways in which the newspaper says each thing. `Voice` picks one and fills it in.

No phrase gives anyone a gender, or says with what a fight was fought.
"""

from frontier_desk.tabletop.messages import say, say_count

# Banners

BLOODSHED = (
    say("Blood Is Spilled"),
    say("A Deadly Affray"),
    say("Dreadful Work"),
    say("A Day of Reckoning"),
    say("Work for the Sexton"),
)
BRAWL = (
    say("The Peace Broken"),
    say("A Desperate Fight"),
    say("Battle Is Joined"),
    say("Lively Times"),
    say("Tempers Boil Over"),
)
MOURNING = (say("{name} Is Dead"), say("{name} Is No More"))
REWARD = (say("{reward} for {name}"), say("Who Has Seen {name}?"))
SCANDAL = (say("The Truth Is Out"), say("Startling Disclosures"))
QUIET = (
    say("All Quiet, For Now"),
    say("Peace Breaks Out"),
    say("The Undertaker Idle"),
    say("A Breathing Spell"),
    say("Law and Order Reign"),
)

# Fights

FIGHT_HEADING = (say("A Serious Difficulty"), say("More Trouble"), say("Another Outrage"))
FIGHT_SUBHEADING = (say("Full particulars"), say("By an eyewitness"))
FIGHT_OPENING = (
    say(
        "The peace was broken {when} by a fight between {posse} on the one side, and {foes} "
        "on the other."
    ),
    say(
        "A difficulty arose {when} which set {posse} against {foes}, and it was soon past talking."
    ),
    say(
        "Prudent citizens took cover {when}, as matters came to a head between {posse} on the"
        " one hand and {foes} on the other."
    ),
    say("We have to record a sharp encounter {when}, with {foes} ranged against {posse}."),
)
BYSTANDERS = (
    say("Our reporter saw the whole of it from behind a barrel, and speaks highly of the barrel."),
    say("We have eleven accounts of who began it, all of them sworn to."),
    say("Hard words came first, but were soon found unequal to the occasion."),
    say("One witness, who has not run in twenty years, was passed only by a dog."),
    say("Several who now claim a leading part were miles away at the time."),
    say("Bets were offered freely, though nobody would stay to hold the stakes."),
)
DISTURBANCE = (
    say("There was a disturbance {when}, of which no two witnesses give the same account."),
)
VICTORY = (
    say("When the dust settled, the field belonged to {side}."),
    say("It was over in less time than it takes to tell, and the honours went to {side}."),
    say("The argument was decided in favour of {side}."),
    say("The last word, such as it was, belonged to {side}."),
)
NO_VICTOR = (
    say("Neither side can be said to have had the best of it."),
    say("Nothing was settled, and we expect to hear more of it."),
)
UNFINISHED = (
    say(
        "As we go to press the matter is still being argued, and readers are advised to keep "
        "away from the windows."
    ),
)
KILLED = (
    say_count("{names} did not get up again.", "{names} did not get up again.", 1),
    say_count(
        "{names} is past the help of any doctor.", "{names} are past the help of any doctor.", 1
    ),
    say_count("The affair cost the life of {names}.", "The affair cost the lives of {names}.", 1),
)
FELLED = (
    say_count("{names} had to be carried off.", "{names} had to be carried off.", 1),
    say_count(
        "{names} was laid low, but still breathes.", "{names} were laid low, but still breathe.", 1
    ),
)
FLED = (
    say_count(
        "{names} remembered pressing business elsewhere.",
        "{names} remembered pressing business elsewhere.",
        1,
    ),
)
NOBODY_KILLED = (
    say("That nobody was killed we put down to luck."),
    say("The undertaker attended, and went home disappointed."),
    say("All parties are alive, and some of them are sorry for it."),
    say("No graves are wanted as yet, but the season is young."),
)
MORAL = (
    say("We ask again what we pay taxes for."),
    say("Such things do nothing for the price of town lots."),
    say("The Eastern papers will make the most of it."),
    say("The graveyard is now the fastest-growing part of the territory."),
)

# People

OBITUARY_HEADING = (say("A Sad Loss"), say("The Last Trail"))
OBITUARY = (
    say(
        "It is our sad duty to announce the death of {names}. Friends and enemies agree that "
        "the territory will be a quieter place, and only the enemies are glad of it."
    ),
    say(
        "Our columns are in mourning for {names}. This country is hard on those who stand up in "
        "it, and we shall not soon see the like again."
    ),
    say(
        "Word has come of the death of {names}. We have set a great many such notices, and "
        "this one went slowly into type."
    ),
)
EPITAPH = (
    say("Gone over the range."),
    say("The account is closed."),
    say("May the earth lie lightly."),
)
WOUNDED_HEADING = (say("The Sick List"), say("Under the Doctor’s Care"))
WOUNDED = (
    say_count(
        "We are sorry to report that {names} is in a bad way. Callers are asked to be brief.",
        "We are sorry to report that {names} are in a bad way. Callers are asked to be brief.",
        1,
    ),
    say_count(
        "{names} has wounds that will want time and quiet, and is not likely to get either.",
        "{names} have wounds that will want time and quiet, and are not likely to get either.",
        1,
    ),
)
ARRIVALS_HEADING = (say("Arrivals"), say("New Faces"), say("Personal Mention"))
ARRIVAL = (
    say("{person} has lately been seen among us."),
    say("We have made the acquaintance of {person} and hope not to regret it."),
    say("{person} is the subject of much curiosity."),
    say("{person} is the latest addition to our society, which can use one."),
)
WHEREABOUTS = (say("Inquire at {place}."), say("Letters may be sent to {place}."))
MORE_ARRIVALS = (say("We also note the presence of {names}."),)

# The GM's own words

REVELATION_HEADING = (say("Come to Light"), say("Now It Can Be Told"), say("A Secret No Longer"))
REVELATION = (
    say("We have it from a source that has never yet failed us: “{words}”"),
    say("The following has reached this office, and we print it as it came: “{words}”"),
    say("Some would have paid well to keep this out of our columns: “{words}”"),
)
COMMENT = (
    say("Our readers may draw their own conclusions."),
    say("Those concerned had no remark for this paper."),
    say("We shall have more to say when we dare."),
)
DISCOVERY = (
    say("A correspondent writes: “{words}”"),
    say("For readers who have asked, we are told this much: “{words}”"),
)
RUMOURS_HEADING = (say("Heard About Town"), say("They Say"), say("Over the Back Fence"))

# For a page that would otherwise be thin. Each is a heading and its text.

NO_NEWS = (
    (
        say("Nothing to Report"),
        say(
            "We have searched the territory for a calamity to lay before our readers, and have "
            "come home empty-handed. Old settlers say that they have known such spells before, "
            "and that no good ever came of one."
        ),
    ),
    (
        say("A Dull Season"),
        say(
            "Our reporter has called at the jail, the doctor’s and every bar in between, and was "
            "detained only at the last. Anyone who is planning an outrage will oblige us by "
            "committing it before we next go to press."
        ),
    ),
    (
        say("An Uneasy Calm"),
        say(
            "So little has happened since our last number that a dog fight drew a crowd of forty,"
            " and the dogs thought better of it. We advise our readers to enjoy the quiet and to "
            "keep their powder dry."
        ),
    ),
)
FILLERS = (
    (
        say("To Our Subscribers"),
        say(
            "Those in arrears are reminded that the editor eats. We accept cash, firewood, eggs "
            "and potatoes. We have enough advice."
        ),
    ),
    (
        say("A Correction"),
        say(
            "We lately stated that half of our public officers are thieves. Having been called "
            "upon, we are happy to state that half of them are not."
        ),
    ),
    (
        say("The Roads"),
        say(
            "A hat was noticed lying in the wagon road, and a teamster was found under it. The "
            "teamster declined help, having a good mule underneath."
        ),
    ),
    (
        say("The Markets"),
        say(
            "Flour is firm, and so is the bread. Beef is moving briskly, mostly at night. Whiskey"
            " continues to go down."
        ),
    ),
    (
        say("Lost and Found"),
        say(
            "The person who took an axe from behind this office is known, and may as well come "
            "back for the grindstone."
        ),
    ),
    (
        say("The Weather"),
        say("We have had a great deal of weather lately, and the oldest inhabitant expects more."),
    ),
    (
        say("Society"),
        say("The Temperance League met last week. Both members were helped home."),
    ),
    (
        say("Mining News"),
        say(
            "The Last Chance claim has been sold again. It has now made five fortunes, and may "
            "be dug at any time."
        ),
    ),
    (
        say("An Apology"),
        say(
            "This number is late. The printer was not drunk, as has been alleged, but was "
            "looking for the editor, who was."
        ),
    ),
    (
        say("Police Court"),
        say(
            "A prisoner charged with stealing a ham was acquitted on Tuesday, the jury having "
            "eaten the evidence. The judge called it a scandal, and asked if any was left."
        ),
    ),
    (
        say("The Mails"),
        say(
            "A letter posted here three years ago has been delivered across the street. The "
            "postmaster asks us to say that it went by way of St. Louis, and was not hurried."
        ),
    ),
    (
        say("Our Rival"),
        say(
            "The sheet published in the next county calls us a liar. We would answer it, but do "
            "not care to double its circulation by buying a copy."
        ),
    ),
    (
        say("School Notes"),
        say(
            "The school has engaged its fourth teacher since the fall. The third was last seen "
            "going east, on foot and making good time. The scholars are all well."
        ),
    ),
    (
        say("Church Notice"),
        say(
            "The sermon on Sunday will treat of the eighth commandment. Whoever has the "
            "collection plate is invited to attend, and to sit near the front."
        ),
    ),
    (
        say("Farm and Range"),
        say(
            "A settler on the flats reports that the wind has taken the seed, the fence and most "
            "of the farm. The neighbour who received them is asked to pay the taxes."
        ),
    ),
    (
        say("The Railroad"),
        say(
            "Surveyors have been seen again, and town lots have doubled. They proved to be lost, "
            "and lots may now be had at the old price."
        ),
    ),
    (
        say("Fire Company"),
        say(
            "The volunteers turned out promptly for last week’s alarm, and by great exertions "
            "saved the well. A supper is planned in their honour."
        ),
    ),
    (
        say("Amusements"),
        say(
            "A travelling company gave us Hamlet on Saturday, with a cast of three. The audience,"
            " believing the ghost to be in earnest, has sent for the sheriff."
        ),
    ),
    (
        say("To Correspondents"),
        say(
            "“Anxious” is told that a horse found at night in a locked stable is not, in law, a "
            "stray. “Poet” is told that we have enough kindling."
        ),
    ),
    (
        say("Public Health"),
        say(
            "The doctor reports the town distressingly healthy, and has been seen loosening a "
            "plank in the sidewalk."
        ),
    ),
    (
        say("The Election"),
        say(
            "The returns are in. Our two hundred voters cast three hundred and twelve ballots, a "
            "show of public spirit that older towns may envy."
        ),
    ),
)
STOCK_ADVERTISEMENTS = (
    (
        "brandy-bottle",
        say("Prairie Bitters: Good for ague, gout and low spirits. Also lifts paint."),
    ),
    ("horse-head", say("Livery and Feed: Fast horses for those who must leave. Cash in advance.")),
    ("cowboy-boot", say("Boots Made to Order: So easy that you will want to die in them.")),
    ("tombstone", say("Coffins: All sizes kept on hand. No customer has ever complained.")),
    ("saddle", say("Saddles: Good as new. The last owners have no further use for them.")),
    ("saloon", say("Grand Hotel: Never more than three to a bed. Spurs to be left at the desk.")),
    ("old-wagon", say("Overland Freight: Goods carried anywhere. Much of it arrives.")),
    ("cactus", say("Land for Sale: Wants only water and good society. Terms easy.")),
    ("steam-locomotive", say("Go by Rail: Trains daily, and some on the day advertised.")),
)
"""Each with its emblem."""

"""Words for what a list should be like, beyond the genres and moods of the vocabulary."""

from bot.language.terms import Role

# Which way each adjective points along a trait, or towards a mood. A mood stands for its synonyms.
DIRECTIONS = {
    "+heavy": "heavy",
    "+energy": "energetic intense fast loud hard aggressive punchy powerful wild noisy harsh",
    "-energy": "calm chill soft slow intimate smooth mild easy subdued sparse",
    "+brightness": "happy upbeat uplifting bright light warm playful sweet",
    "-brightness": "dark melancholic eerie cold",
    "+electronic": "electronic synthy synthetic digital",
    "-electronic": "acoustic organic unplugged",
    "+danceability": "danceable dancey dancy groovy party clubby rhythmic",
    "+experimental": "experimental weird strange odd adventurous challenging unusual abstract",
    "-experimental": "accessible conventional simple straightforward melodic catchy",
    "+instrumental": "instrumental",
    "-instrumental": "vocal",
}
# Other ways to ask for an adjective above, or for a mood.
PARAPHRASES = {
    "instrumental": "instrumentals; wordless",
    "vocal": "with {vocals|lyrics|singing}",
    "acoustic": "stripped {back|down}",
    "energetic": "{more|lots of|with|high|higher} energy; {pump|hype|wake} me up; pumped {|up}",
    "calm": "{low|less|lower} energy; calm {me|} down",
    "happy": "cheer me up; good {mood|vibes}",
    "chill": "chilled out",
}
# Qualities that are asked for by what they lack, and the label that says so.
LACKS = {
    ("instrumental", f"no {noun}"): f"""
        {{no|without|without any|without the|with no|minus the|fewer|less}} {noun}
        {{nothing|not}} with {noun}
    """
    for noun in ("vocals", "lyrics", "words", "singing")
}
GENRE_ADJECTIVES = {
    "jazzy": "jazz",
    "bluesy": "blues",
    "folky": "folk",
    "folksy": "folk",
    "rocky": "rock",
    "punky": "punk",
    "proggy": "progressive rock",
    "grungy": "grunge",
    "doomy": "doom metal",
    "gothy": "gothic rock",
    "shoegazey": "shoegaze",
    "twangy": "country",
    "glitchy": "glitch",
    "dubby": "dub",
    "operatic": "opera",
    "east coast": "east coast hip hop",
    "west coast": "west coast hip hop",
}
# Refusing the first also refuses the second.
REFUSED_WITH = {"prog": "progressive metal", "progressive": "progressive metal"}
# Words for performers that also tell their genre, unless an example or a genre tells it better.
PERFORMERS = {
    "rapper": "hip hop",
    "rappers": "hip hop",
    "mcs": "hip hop",
    "composers": "classical",
    "djs": "electronic",
    "songwriters": "singer-songwriter",
    "crooners": "crooners",
}
# Beside an example, these mean "more so than that one": Portishead but upbeat.
RELATIVE = frozenset(
    ("acoustic", "calm", "chill", "danceable", "dark", "energetic", "happy", "melancholic")
) | {"fast", "heavy", "loud", "slow", "soft", "upbeat"}
# Styles that are made everywhere, although they are named after a people.
TRAVELLING_GENRES = frozenset(("french house", "uk garage", "uk bass"))

# The activity's tag and label, the adjective that suits it, and the ways to name it.
ACTIVITIES = {
    ("study", "for studying", "calm"): """
        study; studying; homework; revision; revise; revising; exams; {to|for|while} {read|reading}
    """,
    ("focus", "for focus", "instrumental"): """
        focus; focusing; concentrate; concentration; concentrating; coding; programming; deep work
        {to|for|while|while i|at} {work|working|code|write|writing}; background; the office
    """,
    ("workout", "for a workout", "energetic"): """
        workout; workouts; work out; working out; gym; exercise; exercising; lifting; cardio
        training; to lift; leg day; cycling; spin class
    """,
    ("running", "for running", "energetic"): """
        running; jogging; {to|a|my|morning|long|while i} {run|runs|jog}; marathon
    """,
    ("sleep", "for sleep", "calm"): """
        sleep; sleeping; {fall|falling} asleep; bedtime; before bed; nap; insomnia; drift off
    """,
    ("relaxing", "for relaxing", "calm"): """
        relax; unwind; unwinding; {wind|winding} down; destress; de stress; a bath; chilling
    """,
    ("meditation", "for meditation", "calm"): "meditate; meditating; meditation; yoga",
    ("party", "for a party", "party"): """
        {a|my|the|our} {|house|birthday} party; partying; pregame; pre drinks; night out; wedding
    """,
    ("dancing", "for dancing", "danceable"): "dancing; to dance; dance to; dance floor; dancefloor",
    ("driving", "for driving", "energetic"): """
        driving; road trip; roadtrip; {to|a|the|my|long|night} drive; the car
    """,
    ("cooking", "for cooking", "groovy"): "cooking; {to|while i} cook; baking; bbq; barbecue",
    ("cleaning", "for chores", "upbeat"): "cleaning; {to|while i} clean; chores; housework",
    ("dinner", "for dinner", "smooth"): "dinner; dinner party; brunch",
    ("romantic", "for a date", "romantic"): "date night; for a date; valentines",
    ("breakup", "for heartbreak", "melancholic"): """
        breakup; heartbreak; heartbroken; to cry; want to cry; crying; got dumped; a break up
    """,
    ("rainy day", "for a rainy day", "reflective"): "rainy {|day|days|sunday|afternoon|evening}",
    ("morning", "for a slow morning", "chill"): "{sunday|lazy|slow} {morning|mornings|sunday}",
    ("late night", "for late nights", "atmospheric"): "late {night|nights|at night}; 3am; 2am",
    ("summer", "for summer", "happy"): "summery; for {|the} {summer|beach}; summer {vibes|music}",
    ("gaming", "for gaming", "energetic"): "gaming",
}

QUALIFIERS: dict[Role, str] = {
    "obscure": """
        obscure; underground; underrated; unknown; niche; undiscovered; overlooked; unsung; rare
        cult; {lesser|less|little|least|barely} known
        {hidden|buried|forgotten|lost} {gem|gems|treasure|treasures}; deep {cut|cuts}
        {under|below|off} the radar; off the beaten {path|track}; underappreciated
        {nobody|no one|few people|hardly anyone|hardly anybody} {has|have|} {heard of|heard}
        {nobody|no one|few people|hardly anyone|hardly anybody} {knows|know}
        not many people know {|about}
        {nobody|no one|hardly anyone} {is|} {listens to|talks about|talking about|ever heard of}
        slept on; unheard of; {i|most people} {have|would have|} {not|never} heard of
        {i|most people} {would|will} not know; {i|most people} do not know {.|yet|already|about}
        up and coming; emerging; {small|smaller|tiny} {artists|bands|acts|names}; small time
        forgotten; {few|fewer|hardly any|barely any} {listeners|fans|streams}; unpopular
        less obvious; unsigned; smaller; low profile; under {rated|appreciated}
        {nobody|no one} is {heard of|ever heard of}; {overshadowed|neglected}
        {lesser|less} {heard|played}; deeper cuts; crate digging; rarities; unknowns
        more left field; {have|has} not {blown up|made it big} {|yet}
        {tiny|small} {following|fanbase|audience}; never {made|hit|troubled} the charts
        never {made it|got famous|got big|blew up|broke through}; nothing {from|on|off} the radio
        {not|never} on the radio; {deserve|deserves} more {attention|love|fans|listeners}
        {nobody|no one} {|i know} {will have|would have|has} heard {|of}
        my {mates|friends} {will|would|do} not {know|have heard of}; go deep; small; tiny; unheard
        {barely|hardly|rarely} {heard|played|streamed}; off the {map|grid}
        {flew|flies|fly|flying} under the radar; best kept {secret|secrets}; no names .; nobodies
    """,
    "famous": """
        mainstream; popular; famous; {well|better|best|widely} known; big {names|name|ones|acts}
        commercial; household names; obvious; the usual {|suspects}; {everyone|everybody} knows
        chart; charts; top 40; overplayed; bigger {names|artists|bands}; hits; essential; essentials
        superstars
    """,
    "unsupported": """
        female {|vocals|vocalists|vocalist|singers|singer|fronted|led|voices|voice}; women
        all female; male {|vocals|vocalists|vocalist|singers|singer|voices}; woman {singing|singer}
        queer; christmas; guitar; guitars; saxophone; sax; violin; cello; strings; trumpet; banjo
        harmonies; screaming; growling; growls; autotune; explicit; swearing; covers
    """,
    "more": "more; extra",
    "less": "less; fewer; not as; not quite {so|as}; tone down the",
    "before": "before; pre; older than; earlier than; up to; prior to",
    "after": "after; post; newer than; later than",
    "between": "between",
    "numbered": "number; numbers; #; nr; option; pick number",
}
KINDS = {
    ("person", "solo artists"): "solo {artists|artist|acts|act|singers|musicians}; soloists",
    ("group", "bands"): "{only|just} {bands|groups}; {bands|groups} only",
}

DECADES = {
    1920: "roaring twenties",
    1930: "thirties",
    1940: "forties",
    1950: "fifties",
    1960: "sixties",
    1970: "seventies",
    1980: "eighties",
    1990: "nineties",
    2000: "noughties; aughts; naughties; y2k; two thousands; turn of the millennium; the zeros",
    2010: "twenty tens; the tens; {|the} last decade",
    2020: "twenties; twenty twenties; this decade",
}
DECADE_ENDING = "s"
ERAS = {
    ("2012-2099", "recent"): """
        recent; newer; younger; more new; modern; contemporary; current; present day
        {|the} {last|past} {few|5|five|10|ten} years
    """,
    ("2000-2099", "this century"): "this century; 21st century",
    ("1900-1999", "20th century"): "{20th|twentieth|last} century",
    ("1800-1899", "19th century"): "{19th|nineteenth} century",
    ("1700-1799", "18th century"): "{18th|eighteenth} century",
    ("1600-1699", "17th century"): "{17th|seventeenth} century",
    ("1000-1989", "older"): "older; vintage; old school; oldschool",
}

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SHORT_ORDINALS = "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th"
NUMBERS = dict(enumerate(_UNITS.split(), 1)) | {
    1: "one; a single; {just|only} the one",
    2: "two; a couple {|of}; a pair of; couple of",
    6: "six; half a dozen",
    12: "twelve; a dozen; dozen",
    20: "twenty",
    25: "twenty five",
    30: "thirty",
    40: "forty",
    50: "fifty",
    100: "a hundred; one hundred",
}
ORDINALS = {
    place: f"{{|the|that}} {{{word}|{short}}} {{|one|artist|band|pick|suggestions|recommendations}}"
    for place, (word, short) in enumerate(
        zip(_ORDINALS.split(), _SHORT_ORDINALS.split(), strict=True), 1
    )
} | {-1: "{|the|that} {last|final|bottom} {one|artist|band|pick}; the last"}

# How conditions are labelled.
MORE, LESS, WITHOUT, NOT = "more {}", "less {}", "no {}", "not {}"
BEFORE, AFTER, NOT_FROM = "before {}", "after {}", "not from {}"
RANGE = "{} to {}"
FAME = {True: "less mainstream", False: "better known"}

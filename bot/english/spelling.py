"""Contractions, slang and usual slips, and the words that they stand for."""

_SPELLINGS = """
i am = im; i have = ive; i would = id; i will = i'll; we are = we're; we have = weve
we would = we'd; we will = we'll; you are = youre; you have = youve; you would = youd
you will = youll; they are = theyre; they have = theyve; they would = theyd; he is = hes
she is = shes; he would = he'd; she would = she'd; it is = its; that is = thats
what is = whats wats; what are = what're; who is = whos; who would = whod; where is = wheres
how is = hows; there is = theres; here is = heres; let us = lets; what would = whatd
who are = who're; do not = dont dnt donot; does not = doesnt; did not = didnt
can not = cant cannot cnt; could not = couldnt; will not = wont; would not = wouldnt
should not = shouldnt; is not = isnt aint; are not = arent; was not = wasnt; were not = werent
have not = havent; has not = hasnt; had not = hadnt; give me = gimme gimmie; let me = lemme
want to = wanna; going to = gonna; got to = gotta; kind of = kinda; sort of = sorta; out of = outta
do not know = dunno; i do not know = idk; you all = yall; what are you = whatcha; a lot = alot
you = u ya; your = ur yr; are = r; and = n nd & +; with = w wit; them = em; the = teh da
what = wat wut wht; about = abt bout; because = cos coz cuz bc cause; though = tho; just = jus
please = pls plz plez pleas plox pl0x plss; thanks = thx thanx thnx ty tysm tks thks
something = smth sth smthg sumthin somethin somthing smthn sumthing; anything = anythin anyting
nothing = nothin; some = sum; people = ppl; really = rly rlly realy; tonight = tonite
love = luv lov lurve lub loove loev; like = lik lyk liek lke likee; hate = h8 haet
favourite = favorite fave fav; favourites = favs faves favorites favourits
recommend = rec reco recc recomend reccomend reccommend rekomend
recommendations = recs recos reccs recommendation recomendations reccomendations
suggestions = suggestion; similar = similiar simular similer; more = moar mor; loving = lovin
digging = diggin; feeling = feelin; listening = listenin; looking = lookin; vibing = vibin
ok = okay kk okey oki okie; girlfriend = gf; boyfriend = bf; mum = mom; right now = rn
that = dat; this = dis
indie = indy; at the moment = atm; for fans of = ffo riyl; never mind = nvm nevermind
"""

SPELLINGS = {
    typed: meant.split()
    for entry in _SPELLINGS.strip().replace("\n", "; ").split("; ")
    for meant, _, spellings in [entry.partition(" = ")]
    for typed in spellings.split()
}
PLURAL = "s"
KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
# Words whose capital letter marks no name.
ALWAYS_CAPITAL = frozenset(("i",))
# Endings that are words of their own, and may follow a name.
CLITICS = {"'s": "is", "'re": "are", "'ll": "will", "'ve": "have", "'d": "would", "esque": "esque"}
# An ordinary word stays one when the first of a pair replaces the second.
INFLECTIONS = (
    *((ending, "") for ending in ("s", "es", "ed", "ing", "in", "ly", "er", "est", "y", "ness")),
    *((ending, "e") for ending in ("ed", "ing", "er", "est")),
    *((ending, "y") for ending in ("ies", "ied", "ier", "iest", "ily")),
    *((letter + ending, "") for letter in "bdglmnpt" for ending in ("ed", "ing")),
)


def comparatives(adjective: str, ending: str = "er") -> tuple[str, ...]:
    """Every spelling that the comparative could have."""
    if adjective.endswith("y"):
        return (f"{adjective.removesuffix('y').removesuffix('e')}i{ending}",)
    if adjective.endswith("e"):
        return (adjective[:-1] + ending,)
    return adjective + ending, adjective + adjective[-1] + ending


def superlatives(adjective: str) -> tuple[str, ...]:
    return comparatives(adjective, "est")

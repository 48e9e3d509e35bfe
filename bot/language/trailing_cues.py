"""Cues that follow their names: "…is great", "…off my list", "…type stuff"."""

from bot.language.scan import BEFORE_VERDICT, ORDERS, RATINGS, Cue, Mention, Scan, Stance
from bot.language.terms import ASIDES, BREAKS, CONTENT, JOINS, Role

# For each cue: what it says, and what it says under a negation.
TRAILING: dict[Role, tuple[Stance, Stance]] = {
    **dict.fromkeys(("praise", "best"), ("like", "dislike")),
    **dict.fromkeys(("scorn", "worst", "banned"), ("dislike", "named")),
    "onto": ("like", "unlike"),
    "off": ("unlike", "named"),
    "known": ("skip", "named"),
    "alike": ("seed", "skip"),
    "meets": ("seed", "skip"),
    "devotee": ("seed", "skip"),
    "akin": ("seed", "skip"),
}
# With one of these after it, the cue is about what follows: "take the heart off Blur".
_OBJECTS: dict[Role, tuple[Role, ...]] = {"akin": ("name", "ordinal", "the"), "off": ("name",)}
_CHEER = ASIDES | JOINS | {"name", "always"}


def judge_run(scan: Scan, index: int, role: Role) -> bool:
    """Apply a cue that follows its names, if it does follow some."""
    following = scan.role_after(index)
    piece, between = scan.pieces[index], scan.since_run
    if not scan.run or following in _OBJECTS.get(role, ()):
        return False
    stance = TRAILING[role][scan.negated]
    ordered = role in ORDERS
    passable = BEFORE_VERDICT | {"comma", "query"}
    if ordered or role == "known":
        passable |= BREAKS | ORDERS | {"you", "and", "want", "list", "to"}
    if "them" in (scan.previous, scan.pieces[index - 2].role):
        passable |= {"and", "but", "stop"}
    if role == "off":
        # A bare "off" needs its verb, while "off my list" says it all.
        if piece.last - piece.first > 1:
            passable |= CONTENT
        elif not scan.sentence_roles & {"handle", "want", "remove"}:
            return False
    if not between <= passable or (role == "alike" and not between <= ASIDES | {"be"}):
        return False
    governed = scan.run[0].stance != "named"
    contrary = governed and scan.run[-1].stance != stance and not scan.run[-1].joined_by
    if role in ("best", "worst") and following == "name" and (contrary or between & BREAKS):
        return False
    if governed and not ordered and stance in RATINGS:
        scan.split_run()
    doubtful = scan.asking or (scan.hedged and not scan.negated) if ordered else scan.unsure()
    if {"but", "them"} <= between and "be" not in between and piece.last - piece.first > 1:
        doubtful = scan.hedged or scan.asking  # "Dad loves Phish, but they bore me"
    doubtful |= not ordered and following in CONTENT
    doubtful |= scan.run_is_remark and role in ("best", "worst") and "be" not in between
    # "Blur is on my list" and "Blur is not on my list" only report.
    doubtful |= role == "onto" and "be" in between and not between & {"if", "want", "to"}
    for mention in scan.run:
        _revise(scan, mention, Cue(stance, doubtful, ordered), role)
    scan.cue = Cue("seed") if role == "meets" else None
    return True


def cheer(scan: Scan) -> None:
    """ "Blur forever" and "I play Blur all day" are likes."""
    habit = scan.cue is not None and scan.cue.habitual
    if scan.since_run <= ASIDES | JOINS | {"stop"} and not scan.unsure():
        for mention in scan.run:
            if habit or (mention.stance == "named" and scan.sentence_roles <= _CHEER):
                scan.rate(mention, Cue("like"))


def _revise(scan: Scan, mention: Mention, cue: Cue, role: Role) -> None:
    if role in ("alike", "devotee"):
        # "I am a Blur fan" is a like, and "for a Blur fan" a request.
        roles = scan.sentence_roles
        own = not (scan.by_others or roles & {"link", "ask", "want", "wh", "info", "thing"})
        if role == "devotee" and own and ("the" not in roles or roles & {"me", "not", "anymore"}):
            cue = Cue("dislike" if "not" in scan.sentence_roles else "like", scan.unsure())
            mention.stance = "named"
        elif mention.stance == "skip":
            return
    negated = mention.negated and scan.since_run.isdisjoint(BREAKS)
    if cue.ordered and negated and mention.stance in ("named", "skip"):
        # "I don't want Blur on my list" removes; "don't take Blur off" does nothing.
        if role == "onto" and mention.stance == "skip":
            scan.rate(mention, Cue("unlike", "want" not in scan.sentence_roles, True))
        else:
            mention.stance = "named"
    elif mention.stance == "named" or (cue.ordered and mention.stance != "seed"):
        if not (role == "onto" and mention.stance in ("unlike", "dislike")):
            scan.rate(mention, cue)
    elif mention.doubtful and mention.stance in RATINGS and cue.stance in RATINGS:
        scan.rate(mention, cue)
    elif (mention.stance, cue.stance) == ("dislike", "like") and "past" in scan.sentence_roles:
        mention.converted = "them" in scan.since_run
        scan.rate(mention, cue)
    elif {mention.stance, cue.stance} == {"like", "dislike"}:
        mention.doubtful = True

"""Cues that come before their names: "I love…", "remove…", "sounds like…"."""

from itertools import takewhile

from bot.language.scan import BEFORE_VERDICT, ORDERS, RATINGS, Cue, Scan, Stance
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, Role
from bot.language.wishes import REACH

_SUBJECTS = CONTENT | CONDITIONS | {"thing", "group", "name", "praise", "devotee", "them"}
_CLAUSE_STARTS = BREAKS | {"me", "and"}
# For each cue: what it says, and what it says under a negation.
LEADING: dict[Role, tuple[Stance, Stance]] = {
    **dict.fromkeys(("love", "fan", "won over", "loves", "best"), ("like", "dislike")),
    **dict.fromkeys(("hate", "hates", "worst", "ban"), ("dislike", "named")),
    "add": ("like", "named"),
    "listen": ("like", "named"),
    "remove": ("unlike", "named"),
    "akin": ("seed", "skip"),
    "skip": ("skip", "named"),
    "want": ("named", "skip"),
    "ask": ("named", "dislike"),
}


def like_role(scan: Scan, index: int) -> Role:
    """ "Like" is a verb after its subject, and otherwise compares."""
    if scan.previous in ("me", "you", "other", "aux", "to", "past", "anymore", "if"):
        return "love"
    if scan.previous == "name" and scan.role_after(index) in BREAKS | {"be", "off"}:
        return "info" if scan.asking else "work"
    if scan.previous == "not":
        return "love" if scan.sentence_roles & {"aux", "me"} else "akin"
    if scan.previous in ("and", "but") and scan.earlier_stance in ("like", "dislike"):
        return "love"
    return "akin"


def open_cue(scan: Scan, index: int, role: Role) -> None:
    stance, ordered = LEADING[role][scan.negated], role in ORDERS or role == "ask"
    cue = scan.cue
    # The first cue stands in "I love bands like Blur" and "sick of hearing Blur".
    example = role == "akin" and scan.previous in CONDITIONS | {"thing"}
    example &= scan.sentence_roles.isdisjoint(("add", "remove", "best"))
    chained = role in ("listen", "ask") and scan.previous in LEADING
    chained |= role in ("love", "fan", "best") and scan.previous == "akin"
    chained |= role in ("love", "fan", "add", "best") and scan.previous == "remove"
    if cue and not cue.used and (chained or (example and cue.stance in {*RATINGS, "skip"})):
        return
    if role in ("loves", "hates"):
        scan.by_others = True
    if ordered:
        doubtful = scan.hedged or scan.previous in CONTENT | {"other", "to"}
        doubtful |= scan.asking
    else:
        unheard = scan.previous in CONTENT or (
            scan.previous == "name"
            and scan.mentions[-1].stance == "named"
            and scan.role_after(index) not in BREAKS
        )
        unheard |= role not in ("best", "worst", "akin") and _has_other_subject(scan, index)
        if role == "won over":
            scan.by_others = unheard = False
        doubtful = scan.unsure() or unheard or role == "listen"
        if scan.previous == "to" and "past" not in scan.sentence_roles:
            stance = "named" if role == "listen" else stance
            doubtful = True
    scan.cue = Cue(stance, doubtful, ordered, scan.negated)
    scan.cue.habitual = (
        role == "listen" and stance == "like" and not _has_other_subject(scan, index)
    )
    scan.negated = False
    if scan.run and (stance in RATINGS or role == "skip"):
        _refer_back(scan, index, scan.cue, role)


def _has_other_subject(scan: Scan, index: int) -> bool:
    """As in "the barista is a fan of Blur": something stands where "I" would."""
    recent = reversed(scan.pieces[max(index - REACH, 0) : index])
    clause = [*takewhile(lambda piece: piece.role not in _CLAUSE_STARTS, recent)][::-1]
    roles = [piece.role for piece in clause if piece.role not in ASIDES]
    if len(clause) < index and scan.pieces[index - len(clause) - 1].role == "me":
        return False
    verbs = [at for at, role in enumerate(roles) if role in ("be", "aux")]
    subject = roles[: verbs[0]] if verbs else roles
    if not verbs and "the" not in subject:
        return roles[-1:] in (["group"], ["devotee"], ["thing"], ["them"])
    return not _SUBJECTS.isdisjoint(subject)


def _refer_back(scan: Scan, index: int, cue: Cue, role: Role) -> None:
    """As in "Drake? Can't stand him", or "Blur, big fan"."""
    following = scan.role_after(index, ASIDES | {"anymore", "link"})
    bare = following in BREAKS and scan.role_after(index, ASIDES | JOINS) != "name"
    # "Radiohead I love, Muse I don't"
    bare |= (
        following in BREAKS and scan.since_run - ASIDES == {"me"} and scan.run[0].stance == "named"
    )
    near = scan.since_run <= BEFORE_VERDICT | BREAKS | {"onto", "and"}
    if not (following in ("them", "it") or (bare and near)):
        return
    # After other things or people have come up, the pronoun may stand for those.
    rivals = {"ask", "want", "thing", "other"} | (CONTENT if following == "it" else set())
    lone = scan.run[0].stance == "skip" and scan.sentence_roles.isdisjoint(("ask", "want", "akin"))
    distant = not scan.since_run.isdisjoint(rivals)
    for mention in scan.run:
        if (
            mention.stance in ("seed", "skip")
            and role != "remove"
            and not (role == "hate" and lone)
        ):
            continue
        if mention.stance in RATINGS and (cue.doubtful or mention.ordered > cue.ordered):
            continue
        if (mention.stance == cue.stance and not mention.doubtful) or role == "listen":
            continue
        mention.converted = mention.stance == "dislike"
        scan.rate(mention, cue)
        mention.doubtful |= distant and not cue.ordered
    cue.used = True

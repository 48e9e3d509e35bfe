"""What the writer says about each artist that a message names, and whether it is said for sure."""

from itertools import pairwise

from bot.language.leading_cues import LEADING, like_role, open_cue
from bot.language.message import Piece
from bot.language.scan import RATINGS, Cue, Mention, Scan, Stance
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, SENTENCE_ENDS, Role
from bot.language.trailing_cues import TRAILING, cheer, judge_run

_PREDICATES = {*LEADING, "like", "praise", "scorn"}
_OPPOSITE: dict[Stance, Stance] = {"like": "dislike", "seed": "skip", "named": "skip"}


def read_mentions(pieces: list[Piece]) -> list[Mention]:
    scan = Scan(pieces)
    for index, piece in enumerate(pieces):
        _step(scan, index, piece)
    scan.end_sentence()
    _seek_likes_of_skipped(pieces, scan.mentions)
    return scan.mentions


def _seek_likes_of_skipped(pieces: list[Piece], mentions: list[Mention]) -> None:
    """ "Not Genesis, but bands like them" makes a seed of the name that it leaves out."""
    if not mentions or any(mention.stance != "skip" for mention in mentions):
        return
    rest = [piece.role for piece in pieces if piece.first >= mentions[-1].piece.last]
    if ("akin", "them") in pairwise(rest) and not BREAKS.isdisjoint(rest[: rest.index("akin")]):
        for mention in mentions:
            mention.stance = "skip" if {"not", "no", "skip"} & {*rest} else "seed"


def _step(scan: Scan, index: int, piece: Piece) -> None:
    role = like_role(scan, index) if piece.role == "like" else piece.role
    # The difference matters only to a cue that looks ahead.
    piece.role = role = "them" if role == "it" else role
    scan.sentence_roles.add(role)
    if role in ("name", "ordinal"):
        _on_name(scan, index, piece)
    else:
        _on_word(scan, index, role)
        if role in CONDITIONS and scan.role_after(index) not in ("and", "like"):
            scan.negated = False
        scan.since_run.add(role)
    if role not in ASIDES:
        scan.opening = role in BREAKS or (scan.opening and role in ("and", "yes", "greeting"))
        scan.previous = role


def _on_word(scan: Scan, index: int, role: Role) -> None:
    if role in BREAKS:
        _on_break(scan, index, role)
    elif role in TRAILING and judge_run(scan, index, role):
        scan.negated = False
    elif role in LEADING:
        open_cue(scan, index, role)
    elif role in ("not", "anymore", "no", "less"):
        scan.hedged |= role == "no" and scan.role_after(index) in CONTENT  # "no plans to add…"
        scan.negated = role in ("not", "anymore") or scan.role_after(index) in (
            "name",
            "ordinal",
            *(("like", "akin") if role == "less" else ()),
        )
    elif role in ("me", "you", "other"):
        _on_subject(scan, role)
    elif role == "always":
        cheer(scan)
    elif role == "if":
        scan.hedged = True
    elif role in ("wh", "info", "help", "show likes") or (
        role in ("be", "aux") and scan.opening and scan.role_after(index) != "not"
    ):
        subjectless = role in ("be", "aux") and scan.role_after(index) in _PREDICATES
        scan.asking, scan.cue = not subjectless, None
    else:
        _on_other(scan, role)


def _on_other(scan: Scan, role: Role) -> None:
    cue = scan.cue
    if role in CONTENT:
        # "I'm not ashamed I love ABBA": the negation may have been spent.
        scan.hedged |= scan.negated
    if role in ("list", "praise"):
        # "My favourites are…" and "the best band is…" need the verb or a colon.
        scan.cue = Cue("named", awaits_verb=True) if cue is None or cue.used else cue
    elif role == "be" and cue and cue.awaits_verb and not cue.used:
        cue.stance = "like"
        cue.doubtful |= scan.unsure()
    elif role in ("be", "aux") and scan.previous == "name":
        scan.split_run()
    elif role == "than" or (cue and cue.used and role in CONTENT | {"link", "to", "from"}):
        scan.cue = None
    elif cue and role in CONTENT:
        cue.doubtful = True


def _on_subject(scan: Scan, role: Role) -> None:
    is_object = scan.previous in ("link", "to", "from") or scan.previous in LEADING
    if role == "other" or not is_object:
        scan.by_others, scan.cue = role != "me", None


def _on_break(scan: Scan, index: int, role: Role) -> None:
    if role == "query":
        for mention in scan.rated:
            mention.doubtful |= not mention.ordered
    if role == "comma" and scan.previous == "list" and scan.cue:
        scan.cue.stance = "like" if scan.cue.stance == "named" else scan.cue.stance
    listing = role == "comma" and scan.role_after(index) in ("name", "ordinal", "and")
    if listing and (scan.previous in ("name", "ordinal") or (scan.cue and not scan.cue.used)):
        return
    if scan.negated and scan.previous in ("not", "anymore") and "past" in scan.sentence_roles:
        scan.sentence_roles.add("anymore")
    if not (listing and scan.previous in CONDITIONS | {"thing"}):
        scan.cue = None if role != "comma" or scan.cue is None or scan.cue.used else scan.cue
    scan.negated = scan.hedged = scan.asking = False
    scan.by_others &= not scan.sentence_roles.isdisjoint(("other", "loves", "hates"))
    scan.rated = []
    if role in SENTENCE_ENDS and scan.role_after(index) != "irony":
        scan.end_sentence()
        scan.by_others = False


def _on_name(scan: Scan, index: int, piece: Piece) -> None:
    mention = Mention(piece)
    # "Them, the Van Morrison band" names one artist and explains it by another.
    explains = "the" in scan.since_run and scan.role_after(index) in ("thing", "devotee")
    joining = JOINS | ASIDES | {"the"}
    if "and" in scan.since_run and scan.role_after(index) in BREAKS:
        joining |= {"stop"}
    if scan.run and not explains and scan.since_run <= joining:
        mention.joined_by = "comma" if "comma" in scan.since_run else "and"
        first = scan.run[-1]
        scan.rate(mention, Cue(first.stance, first.doubtful, first.ordered, first.negated))
    else:
        scan.run = []
        if scan.negated and scan.previous != "be":
            stance = _OPPOSITE.get(scan.earlier_stance, "skip")
            unsure = scan.unsure() or (bool(scan.mentions) and scan.mentions[-1].doubtful)
            scan.rate(mention, Cue(stance, unsure, negated=True))
            scan.negated = False
        elif scan.cue:
            scan.rate(mention, scan.cue)
    mention.doubtful |= mention.joined_by == "comma" and _opens_clause(scan, index)
    # "I hate that Blur split up" and "I love my Blur shirt" are about something else.
    if scan.previous == "the" and scan.role_after(index) in CONTENT | {"be", "aux"}:
        mention.doubtful |= mention.stance in RATINGS and not mention.ordered
    scan.run_is_remark = scan.run_is_remark if scan.run else scan.previous in CONTENT
    if scan.cue:
        scan.cue.used = True
    scan.run.append(mention)
    scan.since_run = set()
    scan.mentions.append(mention)


def _opens_clause(scan: Scan, index: int) -> bool:
    """As in "I love Blur, Oasis scare me", where the last name is no part of the list."""
    first, second, *_ = *(each.role for each in scan.pieces[index + 1 : index + 3]), "stop", "stop"
    if first in CONTENT:
        return second not in BREAKS | JOINS | {"name"}
    return first in ("want", "if", "aux")

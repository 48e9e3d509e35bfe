"""Phrases that change stored likes, written as in `grammar`."""

from bot.language.terms import Role

_LIST = (
    "{list|likes|favourites|artists|profile|library|collection|liked|liked artists|liked list"
    "|favourites list|likes list|saved artists|bands|taste profile}"
)
_BLOCKLIST = "{dislikes|blocklist|blacklist|block list|dislike list|ban list|hate list|no list}"
_SHOW = "{show|recommend|suggest|play|give|send|offer|mention|include}"
_SHOWING = "{showing|recommending|suggesting|playing|giving|sending|offering|pushing|mentioning}"

ORDERS: dict[Role, str] = {
    "add": """
        add; save; bookmark; put me down {for|as}; count me in for; sign me up for; like for
        {remember|note} {|that} i {like|love}; do not forget {|that} i {like|love}
        forgot to {add|mention}; pin; tack on; jot down; note down; write down
        {put|mark|pencil|chalk} {down|in}; {put|stick|slap} a {heart|like|star} on
        do not forget to add; {one more|another|another one} for {the|my} list
    """,
    "remove": """
        remove; delete; unlike; un like; unfavourite; unfavorite; unfave; unsave; unfollow; unlove
        forget {|about}; erase; scratch; scrap; strike; drop; ditch; get rid of
        take {off|out|away|back}; undo {my|the} like {for|of|on|}
        {remove|delete|cancel} {my|the} like {for|of|on|from|}; unblock
        did not mean to {add|like|save|tap|click|press}
        never {said|meant} {|that} i {like|liked|love}
        {accidentally|mistakenly|wrongly} {added|liked|saved|tapped|clicked|hit like on}; unban
        unhide; {gone|went} off; {grown|grew} out of; outgrown; outgrew; am over
        changed my mind {about|on}; fallen out of love with; wipe; clear; done with
        did not say i {like|liked}; undislike
        {forget|ignore} {|that|when|what} i {said|told you} {|that} {i like|i love|i liked|about}
        forget {|that} i {like|love|liked|mentioned}; get rid; unfav; take back what i said about
        stop {counting|treating|listing}; deselect; unheart; untick; unmark; unstar; nix; purge
        subtract
        kick out; retract; revoke; withdraw; stopped {liking|listening to|loving}
        {was|am} {wrong|lying|joking|kidding} about; lied about {|liking}
        pretend i {never|did not} {said|say|mentioned|mention|added|add|liked} {|i like|i liked}
        {should|did} not {|mean to} have {added|liked}; regret {adding|liking}
        was not {meant|supposed} to {add|like}; un {favourite|save|add}; unadd; disregard
        {am|have} done listening to; take back my like {for|of|on}; {do not|no longer} count
        {unlist|delist|dump|bin|boot|yeet}; . {rm|del|unlk}; expunge; take {away|down}
        have second thoughts {about|on}
        {take away|reverse|revoke|retract|withdraw|drop} {my|the|that} like {on|for|from|of}
        un {heart|star|follow|love|tick|mark|block}; scrub
        reset my {opinion|rating|vote} {on|of|for}; no need to keep; stop {keeping|saving}; yank
        take the {heart|like|star} off
    """,
    "ban": f"""
        block; ban; blacklist; mute; hide; veto; no more; enough {{with|of|}}; spare me
        {{never|do not ever|do not}} {_SHOW} {{|me|to me}}; {{stop|quit}} {_SHOWING} {{|me}}
        stop with; {{never|do not ever}} want to {{see|hear}} {{|about|from}}
        do not want to {{see|hear}} any more; do not want {{any more|to see}}
        do not keep {_SHOWING}; filter out; quit it with
        cut it out with; lay off {{|the}}; stop {{putting|bringing up|spamming}}; i do not ever want
        blocklist; {{would|}} rather not {{hear|see|get|have}}; prefer not to {{see|hear|get}}
        keep away; {{do not|never}} {{put|bring}} up; no longer {{show|recommend|suggest}}
        do not {{|you}} dare {{recommend|suggest|play|show me}}; do not wish to {{hear|see}}
        {{refrain from|avoid|cease|leave off|no more}} {_SHOWING}
        prefer never to {{see|hear}}; never again {{show|suggest|recommend}}
        {{save|protect}} me from; {{do not|never}} inflict
        do not bother {{with|suggesting|recommending|showing me}}
        stop trying to {{make|push|sell me}}
    """,
    "handle": """
        take; put; added; mark; stick; chuck; pop in; cross; knock; pull; keep; get
        {that|the|my} like {on|for}; count; include; log; note; down as {liking|a fan of}; saw; seen
        found; {clicked|tapped|hit|pressed} {like|the heart|thumbs up} {on|for}; leave
        i said i {like|liked|love|loved}; {got to|must|need to|have to} have; i {find|found}
        why {would|did} you {suggest|recommend|show me}
    """,
    "onto": f"""
        {{to|on|in|into|onto|among}} {{my|the}} {_LIST}; to {{favourites|likes}}
        as {{a|}} favourite; as {{liked|a like}}; a {{like|thumbs up|heart}}; on there; in there
        saved .; {{belongs|belong|goes}} {{on|in}} my {{list|likes|favourites}}
        {{deserves|deserve|earned}} a {{spot|place}} on my list
        {{go|goes}} {{on|in}} my {{list|likes|favourites}}
    """,
    "off": f"""
        off
        {{off|from|out of|off of}} {{my|the}} {_LIST}; {{off|from|out of}} my {_BLOCKLIST}
        by mistake; by accident; on accident; in error
        was {{a mistake|an accident|a misclick|a mistap}}; misclick
        {{take|get|cross|knock}} {{it|them|him|her|that|those}} {{off|out|back}}
        from {{favourites|likes}}; can go .
        {{has|have|needs|need}} to go; can come off
        {{that|which}} is {{wrong|not true|not right|a mistake}}; was {{wrong|not me|a typo|a slip}}
        does not belong {{|there|here}}; out .; off {{there|it|the list}}
        unintentionally; was {{a|just a}} {{joke|test|dare|prank|fluke|fat finger}}
        {{can|should|could|may}} be {{deleted|removed|dropped|taken off|scrapped|forgotten}}
        as a {{test|joke}}
        {{snuck|sneaked|slipped|crept}} {{in|into my likes|onto my list|into my list}}; loose .
        {{should not|does not need to}} be {{there|saved|in there}}
        no longer {{counts|applies|belongs}}
        {{needs|need}} {{removing|deleting|to be removed|to come off}}
    """,
    "banned": f"""
        {{to|on|in|onto}} {{my|the}} {_BLOCKLIST}; as {{disliked|a dislike}}; a thumbs down
        away from me; {{out of|from|off|in}} my {{recommendations|suggestions|feed|results|sight}}
        out of my {{ears|face|life}}; {{on|to}} the {{never|naughty|banned|blocked|ignore}} list
        out of here; out of it .
    """,
    "list": f"""
        my {_LIST}; my {_BLOCKLIST}; my {{taste|music taste|favourite artists|favourite bands}}
    """,
}

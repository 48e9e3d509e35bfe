"""Phrases that say what a message is for, written as in `grammar`."""

from bot.language.terms import Role

_LIST = (
    "{list|likes|favourites|artists|profile|library|collection|liked|liked artists|liked list"
    "|favourites list|likes list|saved artists|bands|taste profile}"
)
_BLOCKLIST = "{dislikes|blocklist|blacklist|block list|dislike list|ban list|hate list|no list}"
_SHOW = "{show|recommend|suggest|play|give|send|offer|mention|include}"
_SHOWING = "{showing|recommending|suggesting|playing|giving|sending|offering|pushing|mentioning}"
_PLAYING = "{listening to|playing|spinning|blasting|streaming|bumping|rinsing|replaying|humming}"

OPINIONS: dict[Role, str] = {
    "love": """
        love; loved; loving; liked; liking; adore; adored; enjoy; enjoyed; enjoying; dig; digging
        prefer; worship; rate; {am|been|are|getting|got|gotten|is|really|so|super|mostly|big} into
        obsessed {with|by|over|}; obsessing over; addicted to; hooked on; in love with; fond of
        {crazy|mad|nuts|wild|passionate} {about|for}; keen on; partial to; sucker for; big on
        all about; soft spot for; {fell|fallen|falling} {for|in love with}; can not get enough {of|}
        live for; can not live without; {never|can not} {get|grow} {tired|sick|bored} of
        never tire of; care for; thumbs up {for|to|}; nothing beats; can not beat
        can not go wrong with; blown away by; {have|got} a thing for; swear by; here for; down with
        {fuck|mess|rock} with; fw; {my|new|current|latest} obsession {is|}; would die for
        much love {to|for}; ily; {does not|no one does it} {get|} better than; yes to
        {got|put|turned} me {into|onto|on to}; . into; . {really|quite|still|do} like
        {nobody|no one} does it {better than|like}; can not get over {|how good|how great}
        . and 1 {for|to}; my {|whole|entire} personality is; {shout out|shoutout|props} to; vibing
        cherish; smitten with; in awe of; can not fault; {am|been} living for
        weakness for; {could|can} listen to; my heart belongs to; down bad for
    """,
    "fan": f"""
        fan of; fans of mine; {{fanboy|fangirl|superfan|devotee|admirer}} of; stan; stanning
        grew up {{on|with|listening to|loving}}; raised on; brought up on; been {_PLAYING}
        {{can not|could not}} stop {_PLAYING}; keep {_PLAYING}; keep {{coming|going}} back to
        {{i|mostly|mainly|usually|always|often|only}} listen to
        {{vibing|jamming}} {{to|with|out to}}; vibe {{with|to}}; {{love|like|enjoy}} listening to
        {{bingeing|binging}} {{on|}}; been on a; all i listen to is
        my {{|music}} taste {{is|includes|,}}; my {{most played|top}} {{|artists|bands}}
        my top {{3|5|10|three|five|ten}} {{|artists|bands}}
        {{artists|bands|stuff|things}} i {{like|love}} ,; my {{go to|go tos}} {{is|are}}
        listened to {{a lot of|loads of|nothing but}}; listen to nothing but
        {{it is|it has}} been all; . team; stanned
        {{listen|listened|listening}} to {{a lot of|loads of|mostly|mainly}}
        listen {{a lot|mostly|mainly}} to; rediscovered; {{i|we}} {{|have}} been playing; stuck on
        my {{rotation|playlist}} is {{|mostly|all}}; on {{repeat|rotation}} ,
    """,
    "won over": "{got|gotten|turned} me {into|onto|on to|hooked on}",
    "listen": f"{_PLAYING}; listen to; listened to; hear; hearing; discovered; found; saw; seen",
    "hate": """
        hate; hated; hating; dislike; disliked; detest; despise; loathe
        can not {stand|bear|stomach}
        can not {do|take|handle|deal with|listen to|get into|abide|be doing with}
        could never get into; could not {stand|get into}; {sick|tired|bored} {of|with}
        sick {and tired|to death} of; fed up {with|of}; had enough {of|}; allergic to
        thumbs down {for|to|on|}; not feeling; screw
        {never|do not} {got|get|understood|understand} the {appeal of|hype around|hype about}
        no time for; {hard|} pass on; fuck off with; not a fan of; no fan of; never could stand
        no to; not into; never been into; not keen on; can not with
        not {big|huge|crazy|wild|mad} {on|about}; {do|did} not {get|vibe with|rate|enjoy}
        can do without; could do without; never {got|gotten|warmed} {into|to}; so over
        not interested in; no interest in; turned off by; annoyed by; had it with
        why {do|does} {you|it} keep {recommending|suggesting|showing}
        why are you {|still} {recommending|suggesting|showing}; you can keep {your|}
        not a {|big|huge} lover of
    """,
    "loves": """
        loves; likes; adores; enjoys; digs; prefers; listens to; worships; plays; swears by; rates
        is {obsessed with|a fan of|mad about|crazy about}; keeps playing; recommended; suggested
        {was|were} {into|obsessed with|a fan of}
    """,
    "hates": "hates; dislikes; despises; loathes; detests",
    "praise": """
        great; good; amazing; awesome; brilliant; fantastic; incredible; excellent; wonderful
        superb; perfect; perfection; genius; a genius; legendary; legends; a legend; goated; goat
        the goats; cool; nice; fire; dope; elite; peak; phenomenal; unreal; magic; magical; gorgeous
        stunning; class; slaps; slap; rules; rule; rocks; bangs; {goes|go} hard
        {hits|hit} different; kicks ass; ftw
        {is|are} {life|everything|sick|the shit|the bomb|it for me}; god tier; top tier; s tier
        10 , 10
        my {guy|girl|man|boy|boys|jam|thing|band|vibe|hero|heroes|life|everything|queen|king}
        my {cup of tea|kind of thing|kind of music|style|type|taste|scene|bag|comfort band|go to}
        my {number one|beloved|happy place|comfort music}; up my {alley|street}; changed my life
        saved my life; {has|have|owns|own} my heart
        never {miss|misses|gets old|get old|disappoints}; can do no wrong
        {blew|blows|blow} {my mind|me away}; {grew|grown|growing} on me; does it for me
        do it for me; {on|in} {repeat|loop|heavy rotation|rotation}; 4ever; 4 life; supremacy
        a banger; spot on; a keeper; a hit; a yes; for me too; soundtrack {of|to} my life
        never lets me down; {is|are} {|one of|among|some of} my {|all time} {favourite|favourites}
        a {|big|huge|firm} favourite {|of mine}; new favourite; masterful; sublime; iconic
        unmatched; undefeated; unbeatable; flawless; beautiful .
        {is|are} {king|queen|god|love|bae|mother}; a vibe; where it is at; the real deal
        my {sound|speed|comfort artist|idol|idols|soulmate|religion}
        {is|are} {all i listen to|all i need}; {makes|make} me happy; {hits|hit} {hard|the spot}
        {gets|get} me every time; {means|mean} {everything|the world|a lot} to me
        {stuck|living} in my head; rent free; my {most played|top artist|top band|number 1}; so me
        a masterpiece; on heavy repeat
    """,
    "scorn": """
        sucks; suck; blows; stinks; terrible; awful; horrible; trash; rubbish; crap; shit; shite
        boring; {is|are} {garbage|mid|bad|dull|lame|a no|not it}; overrated; annoying; unbearable
        unlistenable; dreadful; cringe; insufferable; atrocious; wack; meh; yuck; ew; eww; gross
        not for me; not so much; no thanks .; hard {pass|no}
        {annoys|annoy|bores|bore|irritates|irritate} me; {does|do} nothing for me
        {gets|get} on my nerves; {makes|make} my {ears bleed|skin crawl}
        {drives|drive} me {mad|nuts|crazy|insane|up the wall}; {leaves|leave} me cold
        {does|do} my head in; {gives|give} me {a headache|the ick}; {makes|make} me {cringe|sick}
        can {go away|get lost|do one}; 0 , 10; never again; never {clicked|did it for me}
        {does|did} not click; can get in the bin
        {makes|make} me want to {switch|turn|scream|leave|throw|puke|vomit}
        a {snooze|snoozefest|bore|nope|skip}; tedious; bland; grating; irritating; obnoxious
        painful; pretentious; horrendous; lousy; {is|are} not good
        {does|do} not do {it|anything|much} for me; {never|not} my cup of tea; no thank you .
        {can|could} do without {them|him|her}; not a fan .
    """,
    "best": """
        favourite; best; ❤; ♥; 😍; 🥰; 👍; 💕; 💖; 💗; 💓; 💞; 💘; 💙; 💚; 💛; 💜; 🧡; 🖤; 🤍; 🤎
        🩷; 🔥; 🤘; 🐐; 🙌; 🫶; 😻; 🤩; 💯; <3; guilty pleasure; obsession; likes ,; favourites
    """,
    "worst": "worst; least favourite; 👎; 🤮; 🤢; 💩; 😡; 🤬; 😠; 🚫; 🗑; 😒; 🥱; dislikes ,",
}

ORDERS: dict[Role, str] = {
    "add": """
        add; save; bookmark; put me down {for|as}; count me in for; sign me up for; like for
        {remember|note} {|that} i {like|love}; do not forget {|that} i {like|love}
        forgot to {add|mention}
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
        stop {counting|treating|listing}; deselect; unheart; untick; unmark; unstar; axe; nix; purge
        kick out; retract; revoke; withdraw; stopped {liking|listening to|loving}
        {was|am} {wrong|lying|joking|kidding} about; lied about {|liking}
    """,
    "ban": f"""
        block; ban; blacklist; mute; hide; veto; no more; enough {{with|of|}}; spare me
        {{never|do not ever|do not}} {_SHOW} {{|me|to me}}; {{stop|quit}} {_SHOWING} {{|me}}
        stop with; {{never|do not ever}} want to {{see|hear}} {{|about|from}}
        do not want to {{see|hear}} any more; do not want {{any more|to see}}
        do not keep {_SHOWING}; filter out; never ever; {{do not|never}} bring up; quit it with
        cut it out with; lay off {{|the}}; stop {{putting|bringing up|spamming}}; i do not ever want
        blocklist
    """,
    "handle": """
        take; put; added; mark; stick; throw; chuck; pop in; cross; knock; pull; keep; get
        {that|the|my} like {on|for}; count; include; log; note; down as {liking|a fan of}
    """,
    "onto": f"""
        {{to|on|in|into|onto|among}} {{my|the}} {_LIST}; to {{favourites|likes}}
        as {{a|}} favourite; as {{liked|a like}}; a {{like|thumbs up|heart}}; on there; in there
    """,
    "off": f"""
        {{off|from|out of|off of}} {{my|the}} {_LIST}; {{off|from|out of}} my {_BLOCKLIST}
        by mistake; by accident; on accident; in error
        was {{a mistake|an accident|a misclick|a mistap}}; misclick
        {{take|get|cross|knock}} {{it|them|him|her|that|those}} {{off|out|back}}
        from {{favourites|likes}}; off .; off {{please|thanks}}; can go .
        {{has|have|needs|need}} to go; can come off
        {{that|which}} is {{wrong|not true|not right|a mistake}}; was {{wrong|not me|a typo|a slip}}
        does not belong {{|there|here}}; out .; out please; off {{there|it|the list}}
        unintentionally
    """,
    "banned": f"""
        {{to|on|in|onto}} {{my|the}} {_BLOCKLIST}; as {{disliked|a dislike}}; a thumbs down
        away from me; {{out of|from|off|in}} my {{recommendations|suggestions|feed|results|sight}}
    """,
    "list": f"""
        my {_LIST}; my {_BLOCKLIST}; my {{taste|music taste|favourite artists|favourite bands}}
    """,
}

REQUESTS: dict[Role, str] = {
    "ask": """
        recommend; recommendations; suggest; suggestions; surprise me; hit me {|with|up with}; 🎲
        hook me up {|with}; {what|who} {|else} {should|shall|can|could|do} i {listen|try|play|hear}
        {what|who} {|else} {should|shall|can|could} i {check out|put on|spin|explore|get into}
        {should|shall} {i|we} be listening to; {what|who} to {listen to|play|try|check out|put on}
        {what|who} {|else} {would|might|will} {i|he|she|they} {like|enjoy|love}; what is good
        {|who is|what is} worth {hearing|a listen|checking out|listening to|a try|knowing|a spin}
        worth {trying|my time}; {i|he|she|they} {would|might|will|may} {like|enjoy|love|dig} .
        what {have|do} you {got|have}; what you got; what are you got
        help me {find|discover|pick|choose|explore|get into}; to listen to; introduce me to
        put me {on|onto} {to|}; turn me {on to|onto}; point me {to|at|towards}; dealer is choice
        based on {my|what i} {likes|taste|list|like|favourites|artists|tastes}
        {for|fits|fit|to} my taste; where {do|should|to|would} {i|} {start|begin} {with|}
        where {|do i go|should i go} next; inspire me; something {new|different|good|fresh|else}
        anything {new|good}; new {music|artists|bands|stuff}
        {pick|choose} {something|for me|anything}; blow my mind; roll the dice; feeling lucky
        your pick; {expand|broaden} my {horizons|taste}; in a {music|musical} rut; discover
        impress me; dig up; {i|we} {should|could|might} {try|check out|hear|know}; to check out
        got {any|anything|something}; know {|of} any; {what|who} else {could|can|should|would|might}
        nothing to listen to; any {ideas|tips|picks|thoughts|names|pointers}; {what|who} is new
        should i {check out|listen to|try|hear|play|put on|start with} .
        {throw|chuck} {something|anything|some} at me; take me {back to|to|somewhere}
        {bored|sick|tired} of my {|own|usual|current} {music|playlist|playlists}
        need {inspiration|ideas}; what do you suggest; {your|any} {best|top} {pick|picks}
        {what|who} am i missing {|out on}; enlighten me; educate me; amaze me; wow me
        do your {thing|magic|worst}; work your magic; what is {hot|big|popular|trending|out there}
        also {like|listen to|enjoy} .; {fill|fills} the; had a baby
    """,
    "want": """
        want {|to}; need {|to}; would {like|love} {|to}; {looking|searching|hunting} for; look for
        after some; in the mood for; feel like; feeling like; craving; fancy
        could {use|do with|go for}; up for
        {give|show|find|get|send|play|throw|bring|fetch|gimme|feed|teach} {me|us}; give; show; find
        play; list; name; put on; queue {|up}; spin; can {i|we} {get|have}; could {i|we} {get|have}
        try; explore; let us {hear|have|try|do|go with|get}; how about; what about; {is|are} there
        do you {have|know any|know of|know some}; time for; search
        want to {hear|listen to|get into|try}; trying to {get into|find}; seeking; help me with
    """,
    "else": """
        {what|who|anything|anyone|something|anybody} else; what next; what now; now what; who next
        where next; what comes next
    """,
    "next": """
        next; next {batch|page|lot|set|list|round|one|ones|few}
        another {|one|batch|round|list|lot|set}; keep {going|them coming|it coming|it going}
        carry on; continue; others; some others; the rest
        more {of|like} {these|those|that|this|them|the same|it}; same again
        {try|go|roll|do it} again; {any|some|a few|load|show|even|few|couple} more; reroll; shuffle
        refresh; encore; one more time
        {different|other|new|fresh} {ones|batch|set|list|options|picks|suggestions|names}
        is that {all|it}; {know|heard|seen} {all|} {of|} {these|those} {all|}; {know|heard} them all
        none of {these|those}; do not stop; . what else {|have|do} you {got|have} .; . again .
        go deeper; dig deeper; page {2|two}
        {|i} {|already} {know|heard|seen} {|all} {|of} {these|those}
    """,
    "group": """
        {we|us} all; all of us; {both|two|three|four|five|six|rest} of us; {we|us} both; everyone
        everybody
        {the|this|our} {|whole|entire} {chat|group chat|room|crew|gang|squad|channel|server}
        {this|our|the whole|the entire|for the|to the|in the|suits the|suit the} group; for us
        together; our {|combined|shared|collective|group} {taste|tastes|likes}
        {should|shall|can|could} we; we {would|can|could|might|will}; as a group; {all|both} of our
        {our|the} {party|office|team|household|lot} {here|would|will}; the lot of us; each of us
        us lot; {people|folks|members} {here|in here}; all members; {in|for} here
        {suit|suits|please|pleases} us
    """,
    "group ask": """
        {what|who} {|else} {should|shall|can|could|do} we {listen|try|play|hear|put on|check out}
        group {recommendations|pick|picks|playlist|mix|suggestions|recommend|list}; common ground
        {give|find|recommend|show|get|suggest|surprise|hit} us; based on our {likes|taste|tastes}
        {blend|mix|combine|merge} our {tastes|taste|likes|music}; help us {|out}
        {what|who} {do|would|can} we {like|agree on|have in common|enjoy}; we can not {agree|decide}
    """,
    "like": "like; {sound|sounds} like .",
    "akin": """
        similar {to|}; {sound|sounds|sounding|feels|sounded} {like|similar to}; akin to
        comparable to
        in the {|same} {vein|style|spirit|mould|mold|realm|vicinity|ballpark|manner} {of|as}
        in the same {lane|world} as; along {the|the same|those|similar} lines {|of|as}
        reminiscent of; {reminds|remind} {me|you} of
        same {vibe|vibes|energy|sound|style|feel|vein|genre|mood|feeling} {as|}
        same {kind of thing|wavelength|lane} {as|}; {for|} fans of; for {a fan|lovers|a lover} of
        {close|closer|closest|related|adjacent|near} to; {inspired|influenced} by; a la; such as
        resembling; resemble; resembles; alternatives to
        {alternative|answer|equivalent|successor|successors|heirs|counterpart} {to|of}; version of
        based on; if {i|you} {like|love|liked|loved|enjoy|enjoyed|dig|am into|are into}
        {cross|mix|blend} {between|of}; {somewhere|halfway|something} between
        {energy|vibe|vibes|feel|sound|style|spirit} of; not unlike
        {goes|go|pairs|fits} {|well} with; more {from|of}; next after; where to go {after|from}
        the next; {who|that|which} {likes|loves|like|love|enjoys|is into}; someone into
        neighbours of; in that vein; {scratch|scratches} the {same|} itch {|as}; closest thing to
        soundalikes {of|for|}; , think; where {do|should|can} i go {after|from|next after}
        what {comes|is} {next|} after; {doing|does|do|make|makes|making} what
        same {ballpark|league|category|world|universe|wheelhouse} as; wheelhouse of; in line with
        on par with; {borrow|borrows|draw|draws} from; {child|lovechild|love child} of; evoke
        evokes; channel; channels; channeling; replacement for; substitute for; to replace
        follow up to; based {off|off of}; built around; starting from; similarly to
        if {|i} {|already} {rate|adore|listen to}
        similar {artists|bands|acts|music|stuff} {to|for|as|,}
    """,
    "alike": """
        type; style; vibes; vibe; esque; ish; adjacent; inspired; influenced; sounding
        clones; clone; energy; coded; itch; alikes; alike
        territory; shaped; sound; feel; flavoured; flavored; leaning; alternatives; equivalent
        equivalents; soundalikes; lookalikes; knockoffs
    """,
    "meets": "meets; meeting; {crossed|mixed|blended|fused} with",
    "devotee": "fan; fans; lover; lovers; listener; head; girlie; nerd; kick; binge; obsessive",
    "skip": """
        skip; skipping; except {|for}; excluding; exclude; without; minus; besides; other than
        avoid; {apart|aside} from; leave out; {anything|anyone|everything|anybody} but
        not including; instead of; not counting; with , o; sans; omit
        {steer|stay} {clear of|away from}; beyond; hold the; lose the; already {know|heard|own}
        i {know|have heard}; nothing {like|by|from}; no {|songs|music} by; cut the
        {do not|please do not} {say|include|give me}; leaving out; nobody like; no one like
        as long as {it is|they are} not; {who|that} {is|are} not
    """,
    "known": """
        {i|} {know|have heard|heard} {them|him|her|those}; excluded; aside; does not count
        too obvious; heard {them|him|her|it} {enough|to death|all}
        {i|} {|already} know {them|him|her} {|already|well}; been there
    """,
    "only": """
        only; make {it|them|that}; keep it; instead; same {but|thing but}; now with
        narrow it {|down} to; {stick|limit it|restrict it|filter it|filter} to; strictly
        exclusively; max; maximum; at most
    """,
    "bridge": """
        bridge; {a|the|} {path|route|chain|journey|road|way|steps|link|connection} {from|between}
        connect; {take|get|walk|lead|guide|bring} me from; how {do|can|would} {i|you} {get|go} from
        how to get from
    """,
}

QUESTIONS: dict[Role, str] = {
    "info": """
        tell me {|more|something|a bit|a little} {about|of|who}
        {info|information|details|facts} {on|about|for|}; what do you {know|have} {about|on}
        {know|knows} anything about; what can you tell me about; who {is|are|was|were}
        who {the hell|tf|the heck|on earth|the fuck} {is|are}; describe; explain who
        what {genre|genres|style|kind of music|type of music|sort of music|country|year|decade|era}
        which {genre|country|decade|year}
        {bio|biography|background|history|story|rundown} {of|on|for|behind|}
        what is the {deal|story} with; {never|ever|you} heard of; look up; lookup; lowdown on
        more about; curious about; {know|learn|read} {|more} about; any good .
        still {active|together|around|going|alive}; what {is|are|was|were}
        where {is|are|was|were|does|do|did}; when {is|was|were|did}; explain
        how {old|popular|famous|big|long} {is|are|was|were|have|has}; what {does|do|did}
        fill me in on; do you know {about|who}; {heard|hear} of
        {do you know|are you familiar with} {|the band}; known for; what can you say about
        {who|what} even {is|are}; what sort of {band|artist}; what {kind|type} of {band|artist}
        {summary|overview|intro|profile} {of|on|for}; {what|which} {tags|moods}
        how would you describe; give me {the|some|a} {scoop|low down|gist} on
    """,
    "show likes": """
        {what|who} {do|did|have} i {like|liked|love|add|added|save|saved}
        {what|who} {do|did|have} i {dislike|disliked|block|blocked}
        {artists|bands|ones|everything|everyone|stuff|what|who} {|that} i {have|} {liked|added|saved}
        {which|what} {artists|bands} {do|did|have} i {like|liked|add|added|save|saved}
        liked artists; what do you {know|remember|have} {about|on} {me|my taste}
        {show|list|see|view} {likes|favourites}; {what|who} {have|did} i {told|tell} you
        {have|do} you {|got|have} {saved|stored|down|on file} for me
        {what|who} you {have|} {|got} {saved|stored|down}
        {did|have} i {add|added|like|liked|save|saved}; {what|who} do you think i like
        {show|list|tell|remind} {|me} {what|who|everything|everyone} i like
        {show|list} {|me} {|the} {artists|bands} i like; saved artists
        how many {artists|bands|likes} {do|have} i
        what {have|do} you {got|have} {saved|stored|down|on me|on file}
        . {likes|favourites|list|dislikes} .; {have|did} i {told|tell} you i {like|liked|love}
        what {do you think|is} my {|music} taste {|is}; {who|what} {i have|i} {liked|added|saved}
        my likes so far; {see|view|check} {what|who} i {like|liked}; {what|who} {is|are} saved
        {who|what} do you have {|down} for me so far
        {artists|bands} you {|have} {saved|stored|think i like}; what i told you
    """,
    "help": """
        help; how {do|can|would|should} i; how to
        how {does|do} {this|it|you|that|the bot} {|thing|bot} work
        what {|else} can {you|this bot|this|it|the bot|this thing} do; what do you do; commands
        instructions; what {is|does} this {|bot|thing} {do|for|.}; {who|what} are you
        how {this|it} works; how you work; what {can|should|do} i {say|type|ask|write|do|send}
        what am i {supposed|meant} to; tutorial; manual; is {there a way|it possible} to
        i am {lost|confused|new here|stuck}; usage; menu; features; . options .
        {can|could} i {remove|delete|undo|import|export|change|use|reset}
        {can|could} i {connect|add you|link|upload|clear}
        how {do|does|are} {you|the|your|recommendations|likes|groups|group}; . start .; get started
        settings; {do|does} {you|this|it} {work|support}
        {delete|reset|wipe|erase|clear|export} my {data|account}; . where do i start .; . what now .
        what does the {|like|dislike} button; what happens {if|when}; halp
        {can|could|do} i {ask|tell you|say|type|just type} {|you}
        what does {like|unlike|dislike|block|undo|more|similar|skip|that|it} {do|mean}
        {understand|know|sure|get} how {to|this|you|it}
        {show|list} {|me} {|the|your} {commands|options|features}; what is the point of
        where {do|does} {you|your|the} {get|data|recommendations}
        what are you {for|capable of|able to do}
        {can|do} you {read|import|connect|sync|link|store|keep}; where {can|do} i {see|find|change}
        guide .; faq; explain yourself; what do i do; what are my options
        {clear|reset|wipe|delete} {|all} my {list|likes|favourites} .; start over
    """,
    "undo": """
        undo; revert; go back; {take|put} {that|it} back .; {scratch|cancel|reverse} that; ctrl z
        roll back; did not mean {that|it|to .}; wrong button
    """,
}

"""Phrases that ask for a list, written as in `grammar`."""

from bot.language.terms import Role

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
        anything {new|good}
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
        also {like|listen to|enjoy} .; {fill|fills} the; had a baby; i have not heard {|before|yet}
        new to me; {what|who} {|else} do you think i {would|will|might} {like|enjoy|love}
        whatever you {think|like|want|fancy|have|got|reckon}; your {choice|call}; up to you
        you {pick|choose|decide}; i trust you; . anything .; anything will do; to be listening to
        {listen to|hear|try|play|check out|explore} next; {what|who|whom} ought i; advise; advice
        propose; {might|may} you know of; know of; what {to|i can|i should|can i} {listen|hear}
        acquaint me with; {commend|prescribe}; what do you propose; enlighten me with
        what is {worth|good} {to listen|listening}; a new {obsession|favourite}
        next {obsession|favourite}; what is {popping|poppin|cooking}; go {wild|nuts|crazy|mad}
        who {is|was|are|were} {making|doing|playing}; anything goes; sort me out; my ears are
        {is|are|getting|gone|got} stale; {what|who} should {he|she|they} {try|hear|listen to}
        what should i get {him|her|them}; surprise {him|her|them}
        {should|must} {a beginner|a newcomer|everyone} {know|hear|start with}
        {dazzle|entertain|delight|astonish|shock|stun|spoil|indulge|school|challenge} me
        what am i sleeping on; i trust your {judgement|judgment|taste|ears}
        anything {to|that might|that would} {broaden|suit|please|interest}
        {show|give} me what you got; take a {guess|punt|shot}; your move; lucky dip
        {spin|spin the} wheel; who is good
        what {is|are} {everyone|everybody|people|the kids} listening to; nothing in particular
    """,
    "want": """
        want {|to}; need {|to}; would {like|love} {|to}; {looking|searching|hunting} for; look for
        after some; in the mood for; feel like; feeling like; craving; fancy
        could {use|do with|go for}; up for
        {give|show|find|get|send|play|throw|bring|fetch|feed|teach} me; {send|play} us; give; show
        find; play; list; name; put on; queue {|up}; spin; can {i|we} {get|have}
        could {i|we} {get|have}; try; explore; let us {hear|have|try|do|go with|get}; how about
        what about; {is|are} there; do you {have|know any|know of|know some}; time for; search
        want to {hear|listen to|get into|try}; trying to {get into|find}; seeking; help me with
        throw; toss; sling; serve; deliver; lay on me; cue {|up}; dying for; itching for; in need of
        keen {for|to hear}; would not mind; hoping {for|to find}; interested in; curious to hear
        on the hunt for; on the lookout for; open to; bring on; {make|build} me; put together; pick
        choose; select; should like {|to}; would {appreciate|welcome|be grateful for}
        wish {for|to hear}; require; may i {have|get|hear|request}; request; in search of
        {am|was} after; provide; supply; furnish; tell me {some|a few|any}; hook me with
        can not find; as long as {|it is|they are}; so long as; wish there {was|were}
        {looking|searching} 4; {have|got} you {any|some|got}; {i|} know {nothing|little|zero} about
        {am|} new to; {a|my} way {in|into}; {a|an} {primer|introduction|crash course} {on|to|in}
        walk me through; where to {start|begin} with; wants; needs; {is|are} {after|asking for}
        asked for; would {like|love} some; let us go; drop {some|me}
    """,
    "else": """
        {what|who|anything|anyone|something|anybody} else; what next; what now; now what; who next
        where next; what comes next; where do i go next; who {is|comes} next; what is next
        where now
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
        {|i} {|already} {know|heard|seen} {|all} {|of} {these|those}; same {but|thing but}
        i {have|} {heard|know} {|all} {these|those}; more where {that|those} came from
        {got|have} any others; keep it up; refill; hit me {again|with more|with another}
        {got|have} {anything|anyone|something} else .; {spin|deal|shuffle} again; once more
        another go; give it another {go|try|shot}; go on {, but|but|with}
        more than {that|this|those}; scroll; {second|another|turn the} page
        {|i} {|already} know all of them; keep {scrolling|digging|rolling|looking|searching|trying}
        run it back; . after {those|these|that} .; and after {those|these|that}
        {give|show} us {more|the next}; {second|another} helping; seconds please
        {new|fresh} {round|lot|page}; got any more; keep it rolling; try harder .; anything further
        {i have|} {heard|seen} all of {these|those}
    """,
    "group": """
        {we|us} all; {both|two|three|four|five|six|rest} of us; {we|us} both; everyone; everybody
        {the|this|our} {|whole|entire} {chat|group chat|room|crew|gang|squad|channel|server}
        {the|this|our} {|whole|entire} group; for us
        together; our {|combined|shared|collective|group} {taste|tastes|likes}
        {should|shall|can|could} we; we {would|can|could|might|will}; as a group; {all|both} of our
        {our|the} {party|office|team|household|lot} {here|would|will}; the lot of us
        us lot; {people|folks|members} {here|in here}; all members; {in|for} here
        {suit|suits|please|pleases} us; me and my {friends|mates|flatmates|roommates|family}
        my {friends|mates} and i; the {lads|gang|crew}; us guys
        {unites|unite|works for|satisfy|satisfies} us; {none|any|each|most|all} of us
        all {three|four|five|six|3|4|5|6} of us; between us
        our {team|gang|crew|squad|group|friends}; keep {everyone|everybody|us all} happy
        {make|makes|keeps} {everyone|everybody} happy; {nobody|no one} {here|in here|in this chat}
        agree on; the whole {house|family|car|flat|table|class}; {all|everyone} {agree|agrees}
        {compromise|consensus|overlap|overlaps}
    """,
    "group ask": """
        {what|who} {|else} {should|shall|can|could|do} we {listen|try|play|hear|put on|check out}
        group {recommendations|pick|picks|playlist|mix|suggestions|recommend|list}; common ground
        {give|find|recommend|show|get|suggest|surprise|hit} us; based on our {likes|taste|tastes}
        {blend|mix|combine|merge} our {tastes|taste|likes|music}; help us {|out}
        {what|who} {do|would|can} we {like|agree on|have in common|enjoy}; we can not {agree|decide}
        we {need|want}; {find|any} overlap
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
        {who|that|which} {likes|loves|like|love|enjoys|is into}; someone into
        neighbours of; in that vein; {scratch|scratches} the {same|} itch {|as}
        soundalikes {of|for}; , think; where {do|should|can} i go {after|from|next after}
        what {comes|is} {next|} after; {doing|does|do|make|makes|making} what
        same {ballpark|league|category|world|universe|wheelhouse} as; wheelhouse of; in line with
        on par with; {borrow|borrows|draw|draws} from; {child|lovechild|love child} of; evoke
        evokes; channel; channels; channeling; replacement for; substitute for; to replace
        follow up to; based {off|off of}; built around; similarly to
        if {|i} {|already} {rate|adore|listen to}
        similar {artists|bands|acts|music|stuff} {to|for|as|,}
        not {far|a million miles|too far} {from|off|away from}; not dissimilar to
        {carry|carries|carrying} {the torch|on the legacy} {for|of}
        {follow|follows|following} in the footsteps of; {pick|picks|picking} up where
        cut from the same cloth as; kindred spirits {of|to|for}
        {cousins|descendants|disciples|peers|contemporaries|siblings} {of|to}
        in the {tradition|footsteps|orbit|neighbourhood|neighborhood|region|key|family|universe} of
        same {boat|scene|school|camp|family|space|territory|ilk} as; of the same ilk as
        {echo|echoes|echoing|recall|recalls|mirror|mirrors|emulate|channelling} {|of}
        {share|shares} {|a sound|dna|a vibe} with; {match|matches|matching}
        {appeal|appeals} to {|fans of}; {sit|sits} {well|} {next to|alongside|beside}; next to
        alongside; {hit|hits} {|the same} {like|as}; {gives|give|giving} off
        with a {touch|hint|dash} of; shades of; riffing on; {branch|branching} out from
        {move|moving} on from; {jumping off|starting} point {is|,}
        {sing|sings|play|plays|rap|raps|write|writes} like; {fans|lovers} of; compares to
        compare to; who {is|are} the {new|modern|modern day|next}; {ripped|rip|rips|ripping} off
        {take|takes|took|taking} after; {copy|copies|copied|copying|imitate|imitates|imitating}
        comparable
        in {a|the} {similar|comparable|same|like} {style|vein|manner|spirit|way|fashion|mood}
        after the {manner|fashion} of; {owe|owes} {|a lot|a debt} to; indebted to
        {influence|influences} {from|of}; same {as|like}; same {music|type|kind|sort} {as|like|of}
        analogous to; redolent of; evocative of; . sim; sounding similar; resemblance to
        {on|with} the level of; reminding {me|} of; remind of; reminds of; near enough to
        dupe {for|of}; {carrying|carry|carries} on {what|from|where}
        {on|share} a {bill|stage|playlist} with; poor man is; next step {after|from}
        who {has|is} got that; step up from; gateway from; next best {thing|band|artist} {to|after}
        {nearest|closest} {thing|band|artist|match} to; the feeling of {|hearing|listening to}
        who {is|was|are|were} doing {the|that|a}; . {mix|blend|combine|fuse|merge}
        {who|that} {miss|misses}; {start|starting|work|working} {|outward|outwards} from
        {open|opening|opened} for; {tour|toured} with; {learned|learnt} from
        {mood|atmosphere|aesthetic|feeling|magic|groove|texture|world} of
        as {good|great|brilliant|amazing|cool|special} as; . think; {take|spin|twist|riff} on
        {closest|nearest|best} {matches|match|things|relatives|neighbours} {to|for|of}
        {who|whom|what} would {a fan|an admirer|a lover|fans|lovers|admirers} of
        have {exhausted|run out of}; who {influenced|inspired}
        {sit|sits|fit|fits|fall|falls} {|nicely|well|neatly} between
    """,
    "alike": """
        type; style; vibes; vibe; esque; ish; adjacent; inspired; influenced; sounding
        clones; clone; energy; coded; itch; alikes; alike
        territory; shaped; sound; flavoured; flavored; leaning; alternatives; equivalent
        equivalents; soundalikes; lookalikes; knockoffs; universe; realm; vein; mould; mold; lane
        wheelhouse; ballpark; tradition; orbit; substitute; replacement; aesthetic; successors
        successor; heirs; core; wannabes; dupe; dupes; fix; imitators; disciples; descendants
        relatives; rabbit hole; as a {starting point|seed|base|reference}
        is {children|heirs|lane|world}; or thereabouts; kind of {night|day|evening|morning|mood}
        {and|or} {similar|the like|such like|suchlike|co|their ilk|that lot}
        {is|are} the {reference|template|blueprint|brief|benchmark|starting point}
        is {peers|contemporaries|successors|cousins|influences|imitators}
    """,
    "meets": "meets; meeting; {crossed|mixed|blended|fused} with",
    "devotee": """
        fan; fans; lover; lovers; listener; head; girlie; nerd; kick; binge; obsessive; guy
        girl; gal; fanatic; fanboy; fangirl; superfan; addict; freak; enthusiast; person .; man .
        man myself; woman .; boy .; purist; diehard .; devotee; admirer; die hard .
        loyalist; disciple; nut; junkie; completist; apologist; convert; truther
        {|monthly} listeners; followers; enjoyer; gang; nation; army; hive
    """,
    "skip": """
        {nobody|no one} {wants|likes}
        skip; skipping; except {|for}; excluding; exclude; without; minus; besides; other than
        avoid; {apart|aside} from; leave out; {anything|anyone|everything|anybody} but
        not including; instead of; not counting; with , o; sans; omit
        {steer|stay} {clear of|away from}; beyond; hold the; lose the; already {know|heard|own}
        i {know|have heard}; nothing {like|by|from}; no {|songs|music} by; cut the
        {do not|please do not} {say|include|give me}; leaving out; nobody like; no one like
        as long as {it is|they are} not; {who|that} {is|are} not; {i have|} heard enough
    """,
    "known": """
        {i|} {know|have heard|heard} {them|him|her}; excluded; aside; does not count
        too obvious; heard {them|him|her|it} {enough|to death|all}
        {i|} {|already} know {them|him|her} {|already|well}; been there; out of {it|this}; left out
    """,
    "only": """
        only; make {it|them|that}; keep it; instead; now with
        narrow it {|down} to; keep it to; {stick|limit it|restrict it|filter it|filter} to; strictly
        exclusively; max; maximum; at most
    """,
    "bridge": """
        bridge; {a|the|} {path|route|chain|journey|road|way|steps|link|connection} {from|between}
        connect; {take|get|walk|lead|guide|bring} me from; how {do|can|would} {i|you} {get|go} from
        how to get from
    """,
}

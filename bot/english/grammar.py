"""The small words that hold a sentence together.

Phrases are parted by semicolons or lines. Braces hold alternatives, of which one may be empty.
They are spelled as `spelling` leaves them: "do not", never "don't".
"""

from bot.language.terms import Role

_PEOPLE = (
    "{dad|father|mum|mother|parents|brother|sister|wife|husband|partner|girlfriend|boyfriend|son"
    "|daughter|kid|kids|friend|friends|mate|mates|buddy|roommate|flatmate|housemate|boss|colleague"
    "|coworker|neighbour|neighbor|neighbours|grandma|grandpa|gran|nan|grandad|uncle|aunt|cousin|ex"
    "|grandson|granddaughter|grandmother|grandfather|children|child|niece|nephew|teacher|family|crush|date|fiance|fiancee|bestie|dog|cat|toddler|teenager|sis"
    "|dads|mums|moms|brothers|sisters|wifes}"
)

GRAMMAR: dict[Role, str] = {
    "stop": ".",
    "query": "?",
    "comma": """
        ,; {these|those|the following|as follows} ,
    """,
    "and": """
        and; or; nor; plus; as well as; along with; and also; x; and then; . also; и
    """,
    "but": "but; however; although; whereas; yet; even though; only that; i meant",
    "because": "because; since; while; whilst; so that; until; till; unless; as i",
    "than": "than; {more|better|rather} than; over; compared {to|with}; beats",
    "the": """
        the; a; an; my; our; your; his; their; every; each; this; that; these; those; what a
    """,
    "be": """
        is; are; am; be; been; being; was; were; {has|have} {always|} been; remains; =
    """,
    "aux": "do; does; did; can; could; have; has; had; will; shall; got; gets; must",
    "wh": "who; what; which; where; when; why; how; whose; whom",
    "link": """
        of; in; on; at; by; for; with; about; into; as; up; out; down; around; through; during
        {look|looks|looked|seem|seems|taste|tastes|smell|smells|felt|act|acting} like; vs; versus
        less than; {great|good|bad|terrible|awful|brilliant|amazing} at
    """,
    "from": "from; out of; based in; coming from; hailing from; made in",
    "to": "to; towards; toward; into the; → ; ➡",
    "me": """
        i; we; {count|consider|call} me {as|} a; put me down as a
    """,
    "you": """
        you; yourself; {that|how|when} you
    """,
    "other": f"""
        {{my|our|a|his|her|the|this}} {{|best|little|big|old|older|younger|teenage}} {_PEOPLE}
        {_PEOPLE}; he; she; people; nobody; no one; others think
        critics; some {{people|guy}}; the world
    """,
    "them": """
        them; him; her; they; both; {them|those|these} {all|both|two|guys}; {all|both} of them
        {that|this} {one|guy|man|woman|dude|band|lot|stuff}
        {his|her|their} {music|stuff|voice|songs}; all {two|three|four|five|2|3|4|5} {|of them}
        the lot; the pair of them; every one of them
    """,
    "it": "it; {that|this} .",
    "not": """
        not; never; hardly; barely; neither; {none|nothing} of; nothing; zero; not too; not so
        not that; not very; nothing {too|that is}; no need {to|for}
    """,
    "thing": """
        artist; artists; band; bands; music; musicians; musician; acts; act; groups; singer; singers
        songwriter; composer; producer; producers; dj; vocalists; names
        something; anything; stuff; things; tunes; songs; tracks; sounds; picks; options; ideas
        playlist; jams; bangers; ones; performers; pianists; guitarists; duos; trios; projects
        beats; scene; results; listening; genre; genres; discoveries; material; tips; records
        albums; someone; somebody; anyone; anybody; playlists; mix
        outfits; rockers; kind; sort; variety; a soundtrack {for|to}; thing; mood; pickers; players
        crews; greats; voices; ensembles; orchestras; quartets; talent; gems; classics
    """,
    "work": """
        album; song; record; track; discography; catalogue; catalog; voice; lyrics; new; old; early
        latest; first album; everything {by|from}; all things; anything by; work; live album; fresh
        debut; different; other; decent; proper; solid; real; actual; random; whole; entire; own
        everything; lifelong; diehard; die hard; longtime; long time; live
        by {country|genre|decade|mood|year|era}
    """,
    "label": """
        the {band|artist|singer|rapper|duo|composer}
        {the|a|an|this} {band|group|artist|singer} {called|named}; as in the band
    """,
    "filler": """
        really; very; so; just; quite; pretty; rather; totally; absolutely; definitely; def
        honestly; literally; actually; basically; seriously; truly; genuinely; simply; mostly
        mainly; probably; prob; lowkey; low key; highkey; kind of; sort of
        a {|little|tiny|wee} bit {|of}; a little; slightly; somewhat; a touch; a tad; way; much; far
        even; all; some; any; a few; few; a lot {|of}; lots {|of}; loads {|of}; tons {|of}
        a ton {|of}; a bunch {|of}; a handful {|of}; several; plenty {|of}; so much; very much
        at all; as well; either; then; now; currently; right now; at the moment; this {year|month}
        please; kindly; though; anyway; anyways; btw; by the way; fyi; tbh; ngl
        imo; imho; fr; frankly; personally; obviously; obv; clearly; surely; certainly; easily
        hands down; by far; for {real|sure|me|the record}; to be {honest|fair}
        not going to lie; can not lie
        i {think|guess|reckon|mean|swear|suppose|admit|must say|have to say|got to say}; you know
        turns out; it turns out; super; mega; hella; mad; damn; bloody; fucking; freaking; frickin
        fkn; effing; big time; huge; massive; big; biggest; total; absolute; complete; completely
        utterly; deeply; madly; extremely; insanely; incredibly; such; pure; straight; straight up
        oh; ah; um; uh; er; well; hmm; man; dude; bro; bruh; mate; fam; guys; bot; tunekin; there
        here; preferably; ideally; if {possible|you can|you could|you have any|that makes sense}
        etc; or {something|so|whatever}; and {stuff|such|so on}; of all time; all time; to death
        to bits; with a passion; usually; often; sometimes; generally; already; finally; officially
        secretly; unironically; of course; god; maybe some; in general
        one bit; exactly; particularly; in particular; like i said; asap; quick; quickly; thank god
        most; top; sorry; oops; whoops; wait; ugh; omg; oh my god; yo; hey bot
        apparently i; mid; late; circa; also; especially; one of; some of
        {can|could|would|will} you; do you mind; pretty much; last {night|week|year|month}
        yesterday; the other day; so far; for some reason; no end; at last; me; us; myself
        and i will not be taking questions; to tears; in my life; by heart; to pieces; local
        i know .; i am afraid; if {you ask me|i am honest|i am being honest}; believe it or not
        for what it is worth; fwiw; at this point; more and more; a {fair bit|good bit}; as hell; af
        asf; deadass; legit; that much; overall; to {admit|say} it; hate to {admit|say} {it|this}
        never thought i would say {this|it}; i {have to|must|will} admit; i can not lie; . been a
        {i|} wish you would; i would {like|love} it if you; {so|just so} you know
        in my {eyes|book|opinion}; as always; for a while; as of late; i have decided
        i {find|found} that; dear {|bot|sir|madam}; sir; madam; if you {please|would|do not mind}
        would you {mind|be so kind as to}; be so kind as to; pray; i must {confess|say}
        i {confess|dare say|believe}; sorry for my {english|bad english}; awfully; terribly
        frightfully; immensely; greatly; dearly; thoroughly; innit; lah; on god; istg; icl; periodt
        period .; lwk; tbf; lool; very very; so so; the most; of late; bigtime; sooo; become
        have become; managed to; happen to; tend to; seem to; starting to; grown to; come to
        learned to; themselves; himself; herself; itself; you {can|may|could}; feel free to
        go ahead and; otherwise; and i am {happy|good|set|golden|sorted}; lmk; let me know; idc; ig
        smh; tia; ofc; iirc; afaik; highly; hugely; wholeheartedly; to me; quick {one|question}
        {is|are} {enough|plenty}; on the {other hand|contrary}; by contrast; meanwhile
        be happy with; same {goes|} for; at the min; at the minute; i beg you; chief; pal
    """,
    "too": "too; overly",
    "feel": """
        feeling; feel; am feeling; i {live|am living|grew up} in; {i was|} born in
    """,
    "non": "non; anti",
    "always": """
        forever; for life; all the way; any day; {all|every} {day|night|week|month|year|summer}
        daily; all the time; constantly; nonstop; non stop; on the daily; religiously; lately
        recently; these days; nowadays; {till|until|til} {i die|the end}; always .
    """,
    "ever": """
        ever; again; for good; permanently; from now on; in future; twice
    """,
    "if": """
        if; whether; might; may; would; should; maybe; perhaps; suppose; imagine; pretend; wish
        hope; not sure; unsure; do not know; wonder; wondering; doubt; thinks; says; said; told
        claims; reckons; supposedly; apparently; allegedly; i {heard|hear|read}; heard that
        {try|trying|tried} to; supposed to; going to; about to; will i; let us say; say
        hypothetically; in case; almost; not saying; can not {say|decide|tell}; hard to
        used to think; thought; pretending to; {want|wanted|trying|tried} to {like|love}
        {not sure|do not know|wonder|can not decide} if i; removed; deleted; unliked; blocked
        assume; assuming; assumed; guessing; bet; joke; lied
        never {listened to|tried|explored|really heard}; no way {|that} {i|am i|would i|do i}
        no chance i; like i would; {no|what is the} point
        you {think|reckon|believe|assume|claim|said|say|seem to think}
    """,
    "past": """
        used to; once; back {in|then|when}; as a {kid|child|teen|teenager|student}; years ago
        when i was; in {high school|school|college|uni|my teens|my youth}; at one point; formerly
        had a phase; went through a; {until|till} {last|recently|they|he|she|about|i|the|this}
    """,
    "still": """
        still; always; ever since
        since {i was|forever|day one|high school|school|childhood}; to this day
        for {years|ages|decades}; my whole life; all my life; never stopped
    """,
    "anymore": "anymore; no longer; any longer; not any more; not now; not these days; but no more",
    "for now": """
        today; tonight; this {time|morning|evening|afternoon|week|weekend}; for {now|once|a change}
        for {today|tonight}; in this {list|one|batch}; tomorrow
    """,
    "irony": """
        jk; just kidding; kidding; joking; yeah right; as if; sarcasm; , s; 🙄
        ironically; only joking; psych .; said {nobody|no one} {|ever}
    """,
    "yes": """
        yes; yeah; yep; yup; yea; yeh; ye; y; aye; sure; ok; alright; all right
        go {ahead|on|for it}; do it; please do; sounds good; why not; correct; confirm
        that is {right|it|the one}; right; no doubt; indeed; yes please; affirmative; fine
        sure thing; ✅; 👌; . 👍 .
    """,
    "no": """
        no; nope; nah; naw; no {thanks|thank you|way}; cancel; never mind; forget it; leave it; stop
        . wrong .; . not really .; ❌; . no {thanks|thank you} .
    """,
    "greeting": """
        hi; hello; hey; heya; hiya; howdy; hola; sup; wassup; what is up; greetings; 👋; morning
        good {morning|afternoon|evening|day}; how are you {|doing}; how is it going; gm
        anyone there; {hi|hello|hey|morning} {everyone|everybody|all|folks|people|you all}
        are you there
    """,
    "thanks": """
        thanks; thank you; cheers; ta; appreciate {it|that|you}; much appreciated; good bot
        {thanks|thank you|cheers} for {the|that|those|these|your|all the} {|help|recommendations}
        {thanks|thank you|cheers} for {the|those|these|your} {suggestions|tips|tip|picks|music}
        {thanks|thank you|cheers} for {recommending|suggesting|helping}; nice one; well done
        good job
        {good|great|nice|solid|awesome} {recommendations|suggestions|picks|pick|list|call|find}
        you {rock|rule}; you are {the best|great|awesome|amazing|a legend|a star}; love you
        {thanks|thank you|cheers} {everyone|everybody|all}; that {helps|helped}; big help
        . {good|great|nice|cool} stuff .; . 🙏 .
    """,
    "goodbye": """
        bye; goodbye; good bye; bye bye; see you {|later|next time|tomorrow}; cya; good night
        goodnight; gn; night night; got to {go|run}; gtg; g2g; ttyl; talk {later|soon}; take care
        catch you later; peace out; off to {bed|sleep|work}; going to {bed|sleep}; signing off
        that is {all|enough} {|for now|for today}; until next time; laters
    """,
    "chat": """
        lol; lmao; rofl; haha; hahaha; hehe; xd; brb; wow; whoa; yay; oof; huh; aw; 😂; 🤣; 😅; 😊
        🙂; 😭; 😀; 😁; 😄; 😉; no {worries|problem|idea|rush|offence|offense|cap|joke|lie|shame}
        np; fair enough; got it; i see; makes sense; one {sec|second|moment|minute}; hold on
        hang on; be right back; my bad; take it easy; you know what; guess what; how cool
        are you {a bot|a robot|real|human|a human|an ai|alive|a real person}; do not judge {|me}
        can not help {it|myself}; sue me; fight me; who knew; no matter what
        will check {them|it|those|these} out; sounds like {fun|a plan}; {got|have} the blues
    """,
}

# Phrases that play another part there: "not … any more", "Pantera worship", "put Blur in".
AFTER_NEGATION: dict[str, Role] = {"any more": "anymore"}
AFTER_NAME: dict[str, Role] = {
    "worship": "alike",
    "genre": "info",
    "origin": "info",
    "stan": "devotee",
    "removed": "off",
    "deleted": "off",
    "gone": "off",
    "saved": "onto",
    "added": "onto",
    "radio": "alike",
    "mood": "alike",
}
AFTER_OBJECT: dict[str, Role] = {"in": "onto", "down": "onto"}
# These stand for the whole of the last list, in a message that names nobody.
WHOLE_LIST = frozenset(("all of them", "them all", "every one of them", "the lot", "these all"))
# "Find me a band" asks for one.
INDEFINITE = frozenset(("a", "an"))
ONE_PERFORMER = frozenset(
    ("artist", "band", "singer", "rapper", "composer", "act", "musician", "duo", "trio", "group")
)
CROSSED = "x"  # "Slowdive x Burial"
BELONGING, DEFINITE, PLURAL_VERB = "of", "the", "are"
# These may stand for an artist as well as for somebody else.
PERSONAL_PRONOUNS = frozenset(("he", "she"))
ARTIST_PRONOUNS = PERSONAL_PRONOUNS | {"him", "her", "they", "them"}
# To dislike one of these is not to dislike its maker.
RELEASES = frozenset(("album", "record", "single", "song", "track", "ep", "cover", "remix"))
# Without a genre, a request that opens or is worded so adds to the one before it.
FOLLOW_UPS = ("what about", "how about", "newer", "older", "younger")
RANGE_MARKS = ("-", "–")

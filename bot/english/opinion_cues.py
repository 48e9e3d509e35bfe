"""Phrases that judge an artist, written as in `grammar`."""

from bot.language.terms import Role

_PLAYING = "{listening to|playing|spinning|blasting|streaming|bumping|rinsing|replaying|humming}"

OPINIONS: dict[Role, str] = {
    "love": """
        love; loved; loving; liked; liking; adore; adored; enjoy; enjoyed; enjoying; dig; digging
        prefer; rate; {am|been|are|getting|got|gotten|is|really|so|super|mostly|big} into
        obsessed {with|by|over|}; obsessing over; addicted to; hooked on; in love with; fond of
        {crazy|mad|nuts|wild|passionate} {about|for}; keen on; partial to; sucker for; big on
        all about; soft spot for; {fell|fallen|falling} {for|in love with}; can not get enough {of|}
        live for; can not live without; {never|can not} {get|grow} {tired|sick|bored} of
        never tire of; care for; thumbs up {for|to|}; nothing beats; can not beat
        can not go wrong with; blown away by; {have|got} a thing for; swear by; here for
        am down with
        {fuck|mess|rock} with; fw; {my|new|current|latest} obsession {is|}; would die for
        much love {to|for}; ily; {does not|no one does it} {get|} better than; yes to
        . into; . {really|quite|still|do} like
        {nobody|no one} does it {better than|like}; can not get over {|how good|how great}
        . and 1 {for|to}; my {|whole|entire} personality is; {shout out|shoutout|props} to; vibing
        cherish; smitten with; in awe of; can not fault; {am|been} living for
        i {like|love} the sound of
        weakness for; {could|can} listen to; my heart belongs to; down bad for
        {rather|quite} taken with; enamoured with; enamored with; bonkers for; simp for; i heart
        i ❤; i ♥; am a {sucker|fiend} for; never skip; converted to; on a kick with; fan of
        grew up {on|with|loving}; raised on; brought up on; stuck on; {am|been} really feeling
        {am|got|been} {hooked|addicted|in love|sold|converted|smitten} .; am a {fan|convert} .
        {|am} a {big|huge|massive} fan .; . {big|huge|massive} fan .
        {can not|never} go {|a day|anywhere|a week} without
        {come|came|coming} {around|round} {to|on}; warming to; warmed to
        {fall|fell|falling} back in love with; back into; never get enough of; deep into; drawn to
        admire; admired; {nobody|no one} {beats|tops|touches|compares to|comes close to}
        nothing {tops|compares to}; {was|did} not {expecting|expect} to {love|like|enjoy}
        did not think i would {love|like|enjoy}; {gusta|gustan|encanta|encantan}; devoted to
        an admirer of; {fondness|affection|love|passion|admiration|penchant} for; revere; idolise
        idolize; i appreciate; i treasure; delight in; {take|get} {|great} pleasure {in|from}
        ride {or die|hard} for; feral {for|over}; unwell {about|over}; {losing|lost} my mind over
        brainrot; sold on; nothing {hits|slaps} like; take a bullet for; always {had|have} time for
        {spiralling|spiraling|swooning|gushing} over; big up; am team
        {10 , 10|ten out of ten|10 out of 10|five stars|5 stars|full marks} {for|to}
        {still|always} {play|blast|spin}; all in on; a convert to; . also into; люблю; обожаю; amo
        adoro; jadore; kocham; am all over; who does not {love|like}
        how {can|could} {anyone|you|i} not {love|like}; can not imagine {life|a world|a day} without
        {gusta|gustan} mucho; you can not {beat|go wrong with}; am obsessed .; go {way|} back with
        {have|got} a lot of time for; no skips on; there {is|are} {not|no} {|a|one|a single} bad
        {fell|fallen|falling} hard for; ich liebe; {am|been} mad on
        {heavy|heavily|well|proper|dead} into
        {good|great|nice|excellent} {call|shout|pick|find|tip} {on|with}
        my {love|adoration|liking} {of|for}; been {|all} nothing but; is been nothing but
        {nobody|no one|nothing} i would rather {hear|listen to} than
        nobody makes me {cry|feel|dance|happy} like; . up with; can not quit; keep returning to
        have {always|} sworn by; am {loyal|faithful|committed} to; all hail; long live; god bless
        thank {heavens|goodness} for; am all for; no {band|artist|singer|one} means more to me than
        heart eyes {for|at}; new {favourite|obsession} {unlocked|alert|found}
    """,
    "fan": f"""
        {{fanboy|fangirl|superfan|devotee|admirer}} of; stan; stanning
        been {_PLAYING}
        {{can not|could not}} stop {_PLAYING}; keep {_PLAYING}; keep {{coming|going}} back to
        {{i|mostly|mainly|usually|always|often|only}} listen to
        {{vibing|jamming}} {{to|with|out to}}; vibe {{with|to}}; {{love|like|enjoy}} listening to
        {{bingeing|binging}} {{on|}}; been on a; all i listen to is
        my {{|music}} taste {{is|includes|,}}
        my top {{3|5|10|three|five|ten}} {{|artists|bands}}
        {{artists|bands|stuff|things}} i {{like|love}} ,; my {{go to|go tos}} {{is|are}}
        listened to {{a lot of|loads of|nothing but}}; listen to nothing but
        {{it is|it has}} been all; . team; stanned
        {{listen|listened|listening}} to {{a lot of|loads of|mostly|mainly}}
        listen {{a lot|mostly|mainly}} to; rediscovered; {{i|we}} {{|have}} been playing
        my {{rotation|playlist}} is {{mostly|all}}; on {{repeat|rotation}} ,
        {{listening to|playing|blasting}} {{a lot of|tons of|loads of|lots of|a ton of|so much}}
        grew up listening to; my {{most played|top}} {{artists|bands}}; i worship
        {{ones|artists|bands}} i {{play|listen to|love}} most {{are|is}}
        been {{caning|hammering|devouring|living on|wearing out|mainlining|looping}}
        {{mostly|mainly|usually}} i {{play|listen to}}; i {{mostly|mainly}} play
    """,
    "won over": "{got|gotten|turned} me {into|onto|on to|hooked on}",
    "listen": f"""
        {_PLAYING}; listen to; listened to; hear; hearing; discovered; listen
    """,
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
        not a {|big|huge} lover of; {hard|big|firm} no {on|to|for}; no love for
        {can not|will not} tolerate; zero interest in; can not get {on|along} with
        do not get on with; not fussed {about|on}; {am|is} not digging; put off by; no like; no love
        abhor; care little for; {do|does} not {care|much care} for; not {fond of|partial to}
        no {patience|taste|appetite|use} for; aversion to; averse to; can not endure
        {have|got} had {my fill of|enough of}; would rather not listen to; not fan of
        can not be bothered with; over it with; fuck
        never been able to {stand|bear|like|enjoy|get into}; i skip {every|all}; i always skip
        ненавижу; не люблю; odio; hasse
        {never|do not} {understood|understand|get|see} why {people|anyone} {like|likes|love|loves}
        never got on with; can not {take|stand|bear} another {second|minute|note|song} {of|by|from}
        no me {gusta|gustan}; . down with; , down with; could not care less {about|for}
        {bad|wrong|terrible|poor} {call|shout|pick} {on|with}; can we not {with|do}
        {switch|turn} {|it} off {when|whenever}; not {sold on|a believer in|here for}
        have {never|not} warmed to; {zero|no} tolerance for; can not stick
        {never|do not} {saw|see} the {point|appeal} {of|in}; never cared {for|much for}
        can live without; refuse to {listen to|hear|play}; {could|to} unhear
    """,
    "loves": """
        loves; likes; adores; enjoys; digs; prefers; listens to; worships; plays; swears by; rates
        is {obsessed with|a fan of|mad about|crazy about}; keeps playing; recommended; suggested
        {was|were} {into|obsessed with|a fan of}; {his|her|their|your} {favourite|favourites}
    """,
    "hates": "hates; dislikes; despises; loathes; detests",
    "praise": """
        great; good; amazing; awesome; brilliant; fantastic; incredible; excellent; wonderful
        superb; perfect; perfection; genius; a genius; legendary; legends; a legend; goated; goat
        the goats; cool; nice; fire; dope; elite; peak; phenomenal; unreal; magic; magical; gorgeous
        stunning; class; slaps; slap; rules; rule; rocks; bangs; {goes|go} hard
        {hits|hit} different; kicks ass; ftw
        {is|are} {life|everything|sick|the shit|the bomb|it for me}; god tier; top tier; s tier
        {9|10|11|12|100} , 10
        my {guy|girl|man|boy|boys|jam|thing|band|vibe|hero|heroes|life|everything|queen|king}
        my {cup of tea|kind of thing|kind of music|style|type|taste|scene|bag|comfort band|go to}
        my {number one|beloved|happy place|comfort music}; up my {alley|street}; changed my life
        saved my life; {has|have|owns|own} my heart
        never {miss|misses|gets old|get old|disappoints}
        {blew|blows|blow} {my mind|me away}; {grew|grown|growing} on me; does it for me
        do it for me; {on|in} {repeat|loop|heavy rotation|rotation}; 4ever; 4 life; supremacy
        a banger; spot on; a keeper; a hit; a yes; for me too; soundtrack {of|to} my life
        {is|are} {|one of|among|some of} my {|all time} {favourite|favourites}
        a {|big|huge|firm} favourite {|of mine}; new favourite; masterful; sublime; iconic
        unmatched; undefeated; unbeatable; flawless; beautiful .
        {is|are} {king|queen|god|love|bae|mother}; a vibe; where it is at; the real deal
        my {sound|speed|comfort artist|idol|idols|soulmate|religion}
        {is|are} {all i listen to|all i need}; {makes|make} me happy; {hits|hit} {hard|the spot}
        {gets|get} me every time; {means|mean} {everything|the world|a lot} to me
        {stuck|living} in my head; rent free; my {most played|top artist|top band|number 1}; so me
        a masterpiece; on heavy repeat; >; {is|are} {|easily} my {two|three|2|3} favourite
        my {kind|type|sort} of {band|artist|sound}; never {fails|fail}; {is|are} the reason
        {has|have} no {skips|bad songs}; won me over; my new obsession; all i {listen to|play|need}
        {is|are} growing on me; my go tos; {got|gets|get} me through; raised me
        shaped my {life|taste|youth}; never leaves my {rotation|playlist}
        {is|are} my {life|world|obsession|weakness|lifeline}
        {has|have} me {hooked|obsessed|in a chokehold}
        {is|are} {|pure|absolute} {gold|bliss|heaven|joy|art|class|quality}
        {is|are} {insane|unreal|ace|fab|lovely|beautiful}
        {is|are} {mint|lit|killer|immense|outstanding|terrific|marvellous|timeless}
        {does|do} not miss; {gives|give} me {chills|goosebumps|life}; {speaks|speak} to {me|my soul}
        all day {every day|long}; {is|are} number {one|1}; goddess; a god; gods; icon; icons
        an icon; royalty; a treasure; a gem; a national treasure; a revelation; geniuses; kings
        a delight; {has|have|owns|own} my {whole|entire} heart; {has|have|owns|own} my soul; ate .
        {is|are} a {bop|mood|treat|joy|marvel|must}; {goes|go} crazy; bussin; bops .
        {is|are} {splendid|delightful|exquisite|magnificent|divine|glorious|top}; best for me
        in my veins; on top .; {owns|own} me; {is|are} {so|} {fun|catchy|talented|special|clever} .
        {is|are} {queen|king} .
        {that|this|those|these} {is|are} my {taste|music taste|list|lot|people|top 3|top 5}
        sums {me|my taste} up; ate ,; changed {how|the way} i; that is me .
        , {big|huge|massive} fan .; finally clicked; above all .; {till|til|until} death
        now that is a band; {is|are|was|were} a {great|good} {shout|call|find}
        {can|could} do no wrong; {is|are} {unmatched|second to none|in a league of their own}
        {shreds|rips} .; life changing; {is|are|was|were} a winner; bender .
        a {definite|big|firm|resounding|solid} yes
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
        can {go away|get lost|do one}; never again; never {clicked|did it for me}
        {does|did} not click; can get in the bin
        {makes|make} me want to {switch|turn|scream|leave|throw|puke|vomit}
        a {snooze|snoozefest|bore|nope|skip}; tedious; bland; grating; irritating; obnoxious
        painful; pretentious; horrendous; lousy; {is|are} not good
        {does|do} not do {it|anything|much} for me; {never|not} my cup of tea; no thank you .
        {can|could} do without {them|him|her}; not a fan .
        {is|are} {the pits|torture|noise|dire|naff|pants|tiresome}
        {is|are} {soulless|cheesy|corny|overplayed|overhyped|a joke|a waste of time|dead to me}
        {puts|put} me to sleep; {grates|grate} {|on me}; {hurts|hurt} my ears; {is|are} banned
        {can|should} {disappear|stay away|shut up}; {does|do} not {work|cut it} for me
        {winds|wind} me up; {gives|give} me the creeps; no no
        {is|are} a {|hard|big} {no|pass} {|from me|for me}
        {absolutely|definitely|certainly|hell|god|oh} {not|no} .; not to my {taste|liking}
        {is|are} {ghastly|tiresome|intolerable|disappointing|ass|basic}; ick; no good; not it .
        flop; can choke; bad .; not really .; can get in the sea
        {is|are} {so|} {tacky|dreary|lifeless|fake|unbearable}; and i can not .
        not for my {ears|taste|tastes}; {does|do} {zero|little} for me
        can {jog on|sod off|piss off|fuck off|stay home}; like nails on a {chalkboard|blackboard}
        {is|are|sounds|sound} like nails; = no; . {|please} do not .; i do not .
        an {instant|automatic|immediate} skip
        {is|are|was|were} {a miss|an l|a dud|a letdown|a turn off}; over my dead body
        {makes|make|sets|set} my teeth; {is|are} {lost|wasted} on me; fell off .
        {rubs|rub} me {up|} the wrong way; less so; {0|1|2|3} , 10; {sends|send} me to sleep
        {makes|make} my blood boil; should be {illegal|banned}; {is|are} a crime
        {depresses|depress} me
    """,
    "best": """
        favourite; best; ❤; ♥; 😍; 🥰; 👍; 💕; 💖; 💗; 💓; 💞; 💘; 💙; 💚; 💛; 💜; 🧡; 🖤; 🤍; 🤎
        🩷; 🔥; 🤘; 🐐; 🙌; 🫶; 😻; 🤩; 💯; <3; guilty pleasure; obsession; likes ,; favourites
    """,
    "worst": "worst; least favourite; 👎; 🤮; 🤢; 💩; 😡; 🤬; 😠; 🚫; 🗑; 😒; 🥱; dislikes ,",
}

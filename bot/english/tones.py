"""Single words that give away the drift of a message, wherever they stand and however inflected."""

from bot.language.terms import Tone

TONES: dict[Tone, str] = {
    "warm": """
        love adore like enjoy fan favourite obsess obsession addict addiction hook devote
        devotion worship idol hero legend genius master masterpiece magic heaven bliss joy gem
        treasure gold golden perfect brilliant amazing awesome wonderful fantastic beautiful
        gorgeous superb stellar glorious incredible greatest finest superior exceptional
        remarkable heart soul smile happy happiest goosebumps chills shivers swoon crush
        smitten besotted repeat loop rotation binge rinse tattoo religion church bible gospel
        therapy medicine comfort soundtrack lifeline lifesaver oxygen staple essential desert
        keeper winner win banger slap bop goat peak stan loyal faithful convert appreciate
        admire respect cherish recommend approve yes forever supreme unrivalled unparalleled
        untouchable immaculate chokehold grip floor captivate mesmerise enchant delight thrill
        stunning sublime cracking belter smashing banging fabulous terrific grand champion
        bless thankful grateful weakness kryptonite jam pinnacle times personality existence
        vinyl trinity wow melt click cane stream era matter understand top best cheer chef 💖 😍
        🥹 🤌 👑 ⭐ ✅ ➕ 💪 👏 ✨ 🫡
    """,
    "cold": """
        hate dislike loathe detest despise awful terrible horrible dreadful worst worse bad
        bore boring dull annoy irritate irk grate nerve headache migraine earache nausea
        nauseate sick vomit puke barf gag scream cringe wince shudder suffer torture torment
        punishment agony pain painful unbearable insufferable overrate overhype rubbish trash
        garbage junk dross drivel tripe dreck bin crap shit suck stink nope nah yuck ew ick
        gross disgust repulse revolt bleed chalkboard blackboard allergic allergy hives rash
        enemy nemesis ruin skip mute ban banish block blacklist veto avoid refuse reject tired
        weary snooze yawn bland beige lame naff whine whiny whinge screech racket din poser
        fraud hack talentless nightmare hell curse plague cancer poison rage fume angry
        furious resent unimpressed disappoint disappointment mediocre meh pass spare enough
        abomination embarrass dreary illegal crime embarrassment dud flop overplay
        unlistenable soulless tedium atrocity ugh eugh ❌ ⛔ 🙅 😖 😫 😩 😤 🙉 😴 ➖ 🖕
    """,
    "removing": """
        remove removal delete undo unlike unsave erase wipe scrub strike cross drop ditch cull
        prune trim axe cut retract revert reverse rescind retire evict demote outgrow mistake
        mistaken accident accidental accidentally misclick mistap wrong typo slip oops whoops
        error unintended phase
    """,
    "seeking": """
        similar similarity alike same close closest near nearest nearby resemble remind
        compare equivalent counterpart replace replacement substitute alternative successor
        heir fill hole gap void itch fix feeling else other another next beyond further branch
        follow follower inspire influence descendant cousin sibling twin neighbour relate vibe
        style vein lane direction territory exhaust recapture miss gateway pair companion
    """,
    # What is said with these is about something other than the music.
    "elsewhere": """
        ticket shirt tshirt hoodie merch poster mug queue price cancel postpone die death dead
        rip funeral split news documentary film movie biopic book show series game advert ad
        interview birthday name call cat dog puppy kitten lookalike haircut hair costume
        karaoke quiz tribute season team logo football league password ringtone alarm
        wallpaper username match cover neighbour shop supermarket said say tweet traffic
        commute sue court arrest marry divorce grammy award
    """,
    "stored": """
        save store record note log file list like favourite add tell told give gave given
        mention remember memory follow profile collection library heart
    """,
    "operating": """
        work use command button feature function instruction guide explain operate type option
        support import export setting possible able capable purpose confuse data private
        privacy understand language cost free
    """,
    "musical": """
        music listen hear ear headphone earphone speaker tune song playlist band artist sound
        album discover stale rut spin queue
    """,
}

"""Phrases that ask about an artist, the stored likes or the bot, written as in `grammar`."""

from bot.language.terms import Role

QUESTIONS: dict[Role, str] = {
    "info": """
        tell me {|more|something|a bit|a little} {about|of|who}
        {info|information|details|facts} {on|about|for|}; what do you {know|have} {about|on}
        {know|knows} anything about; what can you tell me about; who {is|are|was|were}
        who {the hell|tf|the heck|on earth|the fuck} {is|are}; describe; explain who
        what {genre|genres|style|kind of music|type of music|sort of music|year|decade|era}
        {what|which} country {is|are|was|were|do|does|did}; which {genre|decade|year}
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
        what {sort|kind|type} of {stuff|thing|songs|sound} {do|does|did|is}
        how many {albums|members|records|people|songs}; what happened to
        who {founded|fronts|fronted|started|formed|sings in|plays in}
        {what|which} {album|albums|song|songs|record|language|instrument|instruments|nationality}
        why {is|are|do people}; from {where|which country|what country}; {is|are} from where
        {enlighten|educate} me {about|on|as to}; {brief|clue} me {in|} on; wiki; wtf {is|are}
        {wish|want|like} to know {|more} about; {know|learn} who; acquainted with
        what would you call; what is their deal; . about ,; some up
        {should|must|do} i {|need to} know about; summarise; summarize
        what {should|can|do} i expect; who {that|this} .; fill me in
        what is {the|all the} {fuss|hype} {about|with|over}; eli5; {classify|categorise|categorize}
        where from; {curious|wondering|remind me|no idea} who
    """,
    "show likes": """
        {what|who} {do|did|have} i {like|liked|love|add|added|save|saved}
        {what|who} {do|did|have} i {dislike|disliked|block|blocked}
        {artists|bands|ones|everything|everyone|what|who} {|that} i {have|} {liked|added|saved}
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
        what {do you think|is} my {|music} taste {|is}
        my likes so far; {see|view|check} {what|who} i {like|liked}; {what|who} {is|are} saved
        {who|what} do you have {|down} for me so far
        {artists|bands} you {|have} {saved|stored|think i like}; what i told you
        i {have|} told you .; {did|have} i {say|said} i {like|liked|love|loved}
        i said i {like|liked} .; {have|did} i {give|given} you; i {gave|have given} you .
        do you think i like; do you have {saved|stored|down}
        {you|you have} {got|} {saved|stored|recorded|noted} {|for me}; do you know i like
        i {have|} {hearted|favourited|favorited|starred}
        {see|view|show|show me} {what is|what i have} saved; {show|see|view} my {stuff|picks|music}
        {which|what} {artists|bands|singers|music} {|that} i {have|} {like|liked|added|saved} .
        {singers|names} {|that} i {have|} {liked|added|saved}; {who|what} i have .
        {show|see|view|open} list; my saved {bands|music|stuff|ones|list}; whom i have liked
        who have i got; . {likes|favourites|liked} list .; {what|who} i {gave|have given} you
        {which|what} {artists|bands} am i; who am i following; {what|who} do you think i am into
        {which|what} {ones|artists|bands} {did|have} i
    """,
    "help": """
        help; how {do|can|would|should} i; how to
        how {does|do} {this|it|you|that|the bot} {|thing|bot} work
        what {|else} can {you|this bot|this|it|the bot|this thing} do; what do you do; commands
        instructions; what {is|does} this {|bot|thing} {do|for|.}; {who|what} are you
        how {this|it} works; how you work; what {should|do} i say
        what {can|should|do} i {type|ask|write|do|send}; what am i {supposed|meant} to; tutorial
        manual; is {there a way|it possible} to; i am {lost|confused|new here|stuck}; usage; menu
        features; . options .; {can|could} i {remove|delete|undo|import|export|change|use|reset}
        {can|could} i {connect|add you|link|upload|clear}
        how {do|does} {you|the|your|recommendations|likes|groups|group}; . start .; get started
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
        guide .; faq; explain yourself; what are my options
        {clear|reset|wipe|delete} {|all} my {list|likes|favourites} .; start over; what can i say
        what do the buttons; what {is|are} the {buttons|hearts|numbers}; how does one
        i do not {get|understand} {it|this} .; . i do not understand .
        can you {make|create|export} playlists; how {is|does} {it|this} used
        what is your {purpose|function|job}; how {i|we} {can|do|use|add}
        {can|could} i {filter|sort|search by|edit|hide|share|pause|turn off|switch|set|see why}
        {walk|talk|take|run} me through {it|this|how}; first time {here|using}
        new {here|to this|to this bot}; show me {around|the ropes|how}; {tips|advice} {on|for} using
        any tips {on|for} using; what to {type|say|ask|write|send}
        can you {do|handle|understand} {genres|moods|decades|countries}; {can|could} i send
    """,
    "undo": """
        undo; revert; go back .; {take|put} {that|it} back .; {scratch|cancel|reverse} that; ctrl z
        roll back; did not mean {that|it|to .}; wrong button; fix {it|that|this} .; but never mind .
    """,
}

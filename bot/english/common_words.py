"""Ordinary words. One of them names an artist only where a name is called for."""

# Things that people love or hate for themselves, and genres that are also things.
_EVERYDAY = """
actors america animals art asia autumn babies bacon bags bananas banks baths beach beer berlin birds
blue bones books boston boys bread breakfast cake camping candy cars cats cheese chicago chicken
chocolate christmas church cigarettes cinema coffee cold college cookies culture dancing darkness
daughters death dogs dreams drugs drums earth europe faces family fire fish flowers food football
friday fridays friends fruit fun games girls goats gold gossip health heat holidays home honey
horses humans ice issues japan justice kansas kids kisses liars life lights logic london love lunch
math men milk monday mondays money moon mornings mountain mountains movies nails naps nature night
noise nothing ocean pain paris pasta peace peaches pepper perfect picnic picnics pillows pizza
politics rain rainbows red religion running saturdays school science scooters sea seals september
sex shopping silence sleep smoking snow soup space spice spiders sports spring stars strings sugar
summer sun sunday sundays sunshine sushi swans tea teenagers television tennis terror texas thunder
thursday tools tops traffic trains travel trees turtles tv vacations war water weather wednesday
weekend weekends why wine wings winter winters women work
"""
# These are everyday things only after "the".
_PARTICULAR = """
air alarm band beat blur cab chats cream dream field frames future game garbage ghost heart internet
journey kiss midnight mission move queen rose rush seeds shadows sound sounds square streets time
tool train view
"""
# Alone, these are more often a friend or a colleague than the artist of that name.
_GIVEN_NAMES = """
adam alan alex alice amy andrew andy anna anne ben bill bob brian charlie chris claire dan daniel
danny dave david ed emily emma eric eve frank fred george greg hannah harry jack jake james jamie
jane jason jeff jen jenny jess jim joe john josh julia karen kate kevin laura leo lisa liz lloyd
lucy luke maria mario mark mary matt max michael mike nick olivia paul pete peter rachel rob robert
russ ryan sam sarah scott simon sophie steve sue tim toby tom tony travis
"""
GIVEN_NAMES = frozenset(_GIVEN_NAMES.split())
EVERYDAY = frozenset(_EVERYDAY.split()) | {
    f"the {word}" for word in f"{_EVERYDAY} {_PARTICULAR}".split()
}

_TWO_FACED = """
ballet banda boogie breaks christian club country dance drill drone dub fusion garage glitch house
jungle minimal noise piano progressive salsa score soul soundtrack standards surf swing trance trap
world alternative lounge rock pop metal folk comedy novelty worship choir stride juke shred baggy
"""
TWO_FACED_GENRES = frozenset(_TWO_FACED.split())

_WORDS = """
able above abroad accept accident account ache across action active actor address admire adult
advice afford afraid afternoon against age ago agree ahead aim air airport alarm alien alive allow
alone along amount angel anger animal ankle anniversary annoy answer anxiety anxious apart apartment
app appeal appear apple apply appointment area argue argument arm army arrive article ash ask asleep
attack attempt attention audio august automatic available avenue average awake award away awkward
baby back bad bag bake balance ball bank bar bare base basement basic basket bass bat bath bathroom
battery battle bay bean bear beast beat beautiful beauty became become bed bedroom bee beef beg
began begin behind believe bell belong below belt bench bend beside bet better between bicycle bike
bill bin bird birth birthday bit bite bitter black blade blame blank blanket blast bleed bless blind
blond blood bloom blow blue blur board boat body boil bomb bone bonus book boost boot border bore
born borrow bother bottle bottom bought bounce bow bowl box boy brain branch brand brave break
breath breathe breeze brick bride brief bring broad broke broken brought brown brush bubble bucket
budget bug build built bull bullet burial burn burst bury bus bush business busy butter button buy
cab cabin cable cafe cage call came camel camera camp campus candle cap capital captain car card
care career carpet carry case cash castle casual catch category caught cave ceiling celebrate cell
cent center centre century certain chain chair challenge champion chance change channel chaos
chapter character charge charm chase chat cheap cheat check cheek cheer chef cherry chest chic chief
child childhood children chill chip choice choose chord chorus chose circle circus city civil claim
clash classic clean clever click client cliff climb clinic clock close closet cloth clothes cloud
clown clue coach coast coat code coin collect college color colour combine come comfort comic
command comment common community commute company compare complain computer con concert condition
confuse consider contact contain content contest control conversation convince cook copy core corn
corner cost costume couch cough count counter couple courage course court cover cow crack craft
cramp crash crawl crazy cream create creature credit creed creep crew crime cross crow crowd crown
cruel cruise cry crystal culture cup cure curious curse curtain curve customer cut cute cycle damage
damned danger dare data dawn day dead deadline deaf deal dear death debate december decide decision
deck deep deer degree delay delicious deliver demand demon dentist deny depend desert deserve design
desire desk dessert destroy detail device devil diamond diary die diet difference difficult dine
direct direction dirt dirty disappoint disaster disclosure discuss disease dish distance disturb
dive divide division divorce doctor doll dollar done door double dove dozen draft drag dragon drain
drama drank draw drawer dream dress drew drift drink drive drove drown drug drum drunk dry duck due
dull dumb dump dust duty eagle ear earn earth ease east eat eaten echo edge edit editor eel eels
effect effort egg elbow electric elephant elevator else email embarrass embrace emergency emotion
empire empty end enemy engine enigma enter entry episode equal era error escape essay eve evening
event everything everywhere evil exact exam example excite excuse exhaust exist exit expect
expensive experience expert express extreme eye face fact factory fade fail fair faith fake fall
false fame familiar farm fashion fat fate fault favor favour fear feather feature feed feel feet
fell fellow felt fence festival fever field fight figure file fill film filter final finger finish
firm fit fix flag flame flash flat flavor flavour flew flight flip float flood floor flow flower flu
fly foal fog fold follow fool foot force foreign foreigner forest forgive forgot fork form former
fortune forward founder fox frame freak free freedom freeze fridge frog front frost frozen fry fuel
full funeral fur furniture further future gain gallery game gang gap garbage garden gas gate gather
gave gear gem general generation genesis ghost giant gift gig girl given glad glass glory glove glow
glue go goal goes golden golf gone goose gossip grab grace grade graduate grass grateful grave gray
green grew grey grief grill grind grocery groove ground group grow grown guard guess guest guide
guilty gum gun gut guy habit hair half hall halloween hammer hand hang hangover happen harbour harm
hat haunt head headache headphone heal heard heart heat heaven height held hell helpful hero hidden
high highway hike hill hint hip hire hit hive hobby hold hole holiday hollow holy honest hook
horizon horn horror horse hospital host hot hotel hour hug hum human humour hung hunger hungry hunt
hurry hurt hype idea ideal identity idiot idle idol ignore ill image important impossible impress
improve inch include increase indoor influence ink inner innocent insane inside insist inspire
install instant instrument intend interest internet interview introduce invent invite involve iron
island issue item jacket jail jam january jar jaw jealous jeans jet jewel job jog join joke journey
joy judge juice july jump june junk justice keen kept kettle key keyboard kick kill killer kind king
kingdom kink kiss kitchen kitten knee knew knife knight knock knot know known lab lack lad ladder
lady laid lake lamb lamp land landlord lane language lap laptop large last later laugh launch
laundry law lawn lay lazy lead leader leaf league lean learn least leather leave lecture led left
leg legal legend lemon lend length lesson let letter level liar liberty library lid lie lift likely
limit line lineup link lion lip liquid listen little live load loan local lock logic lonely long
look loop loose lord lose loser loss lost lot lovely low loyal luck lucky lung lush lyric machine
made madness magazine mail main major make mall manage manager manner many map march market marriage
marry mask mass master match matter mature meal mean meant measure meat medicine medium meet melody
melt member meme memory mental mention mercy mess message met method metric metro middle midnight
mighty mile million mind mine minor minute miracle mirror misery misfit miss mission mistake mix
mobile mode model moment monkey monster month mood motion motor mountain mouse mouth move movie mud
mug murder muscle muse museum mushroom musical mystery myth nail naked narrow nasty nation national
native natural near neat necessary neck needle negative neighbourhood neither neon nerd nerve
nervous nest net network news nightmare noble nod noon normal north nose note notice notification
novel november nowhere nurse nut oak oasis object occasion october offer office officer offline
offset offspring oil olive online open opinion opposite orange orbit order ordinary origin original
otherwise ought outdoor outfit outside oven overall overnight owe owl owner pace pack page paid
paint pair palace pale palm pan panda panic pants paper parade paradise pardon parent park
parliament part pass passenger passion password past patch path patience patient pattern pause
pavement pay peach pearl pen pencil pendulum penny pepper per percent perform period person personal
pet phoenix phone photo phrase physical pic pick picnic picture pie piece pig pile pill pillow pilot
pin pine pink pint pipe pirate pit pitch pity pixie place placebo plain plan plane planet plant
plastic plate platform player pleasant pleasure plot plug pocket podcast poem poet poetry point
poison pole police polite pool poor pork port portrait position positive possible pot potato pound
pour powder power practice practise pray prayer precious pregnant prepare present president press
pressure pretender prevent previous price pride priest prime prince princess print prison private
prize problem process prodigy produce product program progress project promise proof protect proud
prove provide pub public pulp pulse pump punch puppy purple purpose purse push puzzle quality
quarter queen quest question quit quiz quote rabbit race radar radio rage rail rainbow raise ran
ranch range rank rapid rat reach react read ready realise reality realize reason rebel recall
receive recipe recognise recover red reduce refuse regret regular reject relate relationship release
relief rely remain remember remind remix remote rent repair repeat replace reply report request
rescue research respect respond response rest restaurant result retire return reunion reveal revenge
review revolution reward rhythm rice rich ride ridiculous riff ring riot rip rise risk rival river
road roast rob robot rocket role roll romance roof room root rope rose round route routine row royal
rub rubber rude ruin run rush rust sack safe sail saint salad sale salt same sample sand sandwich
sang sat satisfy saturday sauce savage scale scare scary schedule scooter scorpion scream screen
seal season seat secret section secure see seed seek seem select self sell semester send senior
sense sent sentence separate september series serious serve service session set settle shade shadow
shake shallow shame shape share shark sharp shed sheep sheet shelf shell shelter shift shine ship
shirt shock shoe shoot shop shore short shot shoulder shout shower shown shut shy sick side sight
sign signal silent silk silly silver sin sing single sink sir sister sit site situation size skate
ski skill skin skirt skull sky slash slave slayer slept slice slide slip small smart smash smell
smile smith smoke snack snake soap soccer social society sock sofa soil sold soldier solo solution
solve somehow somewhere soon sore sorrow sort sound sour source south spare spark speak speaker
special specific speech speed spell spend spent spice spider spill spirit spite split spoil spoke
spoon sport spot spotify spray spread spy square squeeze stack staff stage stair stamp stand
standard star stare start starve state station status stay steady steal steam steel step stereo
stiff sting stock stole stomach stone stood store storm story stranger stream street strength stress
stretch strict string strip stripe stroke strong structure struggle stuck student studio stupid
subject subway succeed success sudden suede suffer suit sunrise sunset supper supply support supreme
surface surgery surprise surround survive survivor suspect swallow swan swear sweat sweater sweep
swift swim switch sword system table tail taken tale talent talk tall tame tank tap tape target task
taste tattoo taught tax taxi teach team tear tease tech teen teeth telegram tell temper temperature
temple tempo temptation tend tense tent term terror test testament text theater theatre theme theory
therapy thesis thick thief thin thing think thirsty thousand threat threw thrill throat throne thumb
thunder thursday ticket tide tidy tie tiger tight tiktok time tin tiny tip tire tired title toast
toe toilet token tomato tone tongue took tool tooth topic torch torn touch tough tour tourist towel
tower town toxic toy trace trade tradition tragedy trail train transport treasure treat tree trend
trial tribe trick trip triumph trouble truck true trust truth tube tuesday tune tunnel turn turtle
twice twin twist typical typo ugly ultimate umbrella under understand understood underworld uni
uniform union unique unit universe university update upon upset upstairs urban urge urgent use
useful useless user usher usual vacation vaccine valley value vampire van variety various vast vegan
vegetable velvet venue verse version verve via victim victory video view village vinyl violence
violent violet virtual virus vision visit volume vote wage waist wake walk wall wallet wander warn
warrior wash waste watch wave weak wealth weapon wear web website wednesday weed week weigh weight
welcome went west wet whale whatever wheel whenever wherever whip whisper whistle white whoever
wicked wide widow wifi willing willow win wind window wing wipe wire wisdom wise witch within
witness wizard woke wolf wolves woman won wood word wore worker worm worn worry worse worth wound
wrap wreck wrist write writer written wrote yard yawn year yell yellow yesterday young youth youtube
zombie zone zoo
"""
COMMON_WORDS = frozenset(_WORDS.split()) | frozenset(_EVERYDAY.split())

"""What the hybrid model's grammar knows about particular English words."""

from ..guard.english import inflected, listed

BE = listed("be am is are was were been being 's 're 'm")
PRONOUNS = listed("he she it they")

# Verbs that make a sentence with no object and nothing else after them.
INTRANSITIVE = inflected("""
    die resign retire quit arrive depart return escape survive recover disappear vanish emerge
    close open reopen start end finish continue resume stop expire launch debut premiere re-open
    increase decrease decline drop climb jump surge soar plunge tumble slump slip slide dip rally
    gain improve worsen change vary differ expand slow ease weaken strengthen rebound double
    crash collapse explode erupt burn flood melt drown derail overturn collide land sail
    happen occur exist succeed fail agree disagree apologise apologize surrender protest testify
    marry divorce split wait smile laugh cry pause work play perform compete travel vote gather
    triple quadruple escalate reunite
""") | listed("""
    dying begin begins began begun rise rises rising rose risen fall falls falling fell fallen
    grow grows growing grew grown shrank sank sunk leave leaves left win wins won lose loses lost
    flee flees fled slept froze
""")

# Of those, the verbs whose object is mostly an amount.
MOVING = inflected("climb jump surge soar plunge tumble slump slip dip") | listed("""
    rise rises rose risen fall falls fell fallen grew
""")

# Participles that are not a whole passive: "is based" needs "on ...".
INCOMPLETE_PASSIVE = listed("""
    based located situated aimed known regarded described seen considered called named dubbed
    expected set supposed believed thought said made used put placed taken brought sent given
    associated linked related compared composed derived followed accompanied characterized
    characterised defined divided involved faced headed led owned caused attributed devoted
    dedicated designed intended meant scheduled slated poised surrounded filled equipped left
    centred centered limited restricted confined controlled informed typified exemplified
    survived born told greeted preceded dominated outweighed
""")

# Adjectives that need their "on", "in" or "at".
INCOMPLETE_ADJECTIVES = listed("""
    dependent reliant contingent keen intent bent interested involved engaged lacking deficient
    adept implicit inherent rooted
""")

# Verbs whose object needs one of these prepositions after it.
_PATTERNS = {
    "put place laid lay throw threw thrown keep kept": "in on into under at to off behind before",
    "bring brought take took taken send sent give gave given owe": "to into",
    "address confine restrict limit relate adapt introduce consign condemn entitle": "to",
    "involve engage include locate embed": "in",
    "get got": "out into off",
    "fill load surround": "with",
    "describe regard think thought see saw seen view define treat use name identify cite": "as",
    "prevent stop keep kept bar ban separate protect": "from",
    "accuse deprive remind rid inform convict": "of",
    "take took taken allow let": "into through off",
    "turn transform convert divide force talk": "into",
    "provide supply charge equip combine link": "with to",
    "see saw seen guide steer": "through",
    "ask tell told": "about",
    "make makes made": "into",
    "rate rank count": "among as",
    "known": "for as",
    "reserve": "for",
    "base spend spent blame impose focus heap": "on upon for",
}
# These need theirs so surely that we look for it wherever the parser has put it.
NEEDED_BY = {
    "to": inflected("ascribe attribute compare devote dedicate expose subject"),
    "from": inflected("derive distinguish differentiate"),
    "with": inflected("furnish contrast compare associate confuse equate coincide treat"),
}
TWO_COMPLEMENTS = {
    (verb, preposition)
    for verbs, prepositions in _PATTERNS.items()
    for verb in inflected(verbs)
    for preposition in listed(prepositions)
} | {(verb, preposition) for preposition, verbs in NEEDED_BY.items() for verb in verbs}
# These may have an adverb instead: "kept it away", "took it seriously".
PLACING = inflected("put keep kept leave left take took taken treat")
SENDING = inflected("send bring put throw") | listed("sent brought threw thrown")
STARTING = inflected("start end") | listed("begin begins began begun")  # "began with"
ENDING_UP = inflected("end wind") | listed("wound")
LINKING = inflected("feel fare behave") | listed("felt went")  # "felt strongly"
REGARD = listed("seriously lightly personally literally well badly fairly differently equally")
COMMENTS = listed("turn part fact general particular effect practice")  # "in turn"
# Objects that make an idiom with the preposition after them: "shed light on".
IDIOM_NOUNS = listed("light part advantage attention role use care rise way aim access")

# Nouns that say little without what follows them.
RELATIONAL = inflected("""
    lot number couple pair group series set range variety amount deal majority minority half rest
    part piece bit kind sort type form percent cent % dozen hundred thousand million billion
    plenty total host handful bunch share portion proportion level degree case matter sense way
    thing fact idea reason result cause use end beginning start top bottom middle front side edge
    lack loss absence presence ability need one example aspect member source behalf term account
    course spite favour favor light face wake basis role importance nature purpose question
    combination view reaction response relation addition contrast regard means dose period
    thanks
""")
# The same, unless a word before them says which.
VAGUE = inflected("""
    situation position choice centre center replacement area context passion connection duty factor
    item tendency
""")
# Nouns that announce the next word, and nouns that end a name but cannot stand for it.
MENTIONING = listed("word term phrase")
KINDS_OF_PLACE = listed("city county street avenue road river valley island islands bay")

HONORIFICS = listed("mr mrs ms miss dr prof professor sir dame lord rev")
SUFFIXES = listed("inc corp corporation co ltd limited plc llc lp ag sa nv jr sr")

# Verbs that need the clause that they report.
SAYING = inflected("""
    announce confirm believe think claim hope feel know admit insist reveal
""") | listed("say says said saying thought felt knew")
# Words after which "that" may be left out.
BRIDGES = SAYING | inflected("""
    suggest indicate allege report find show prove mean seem appear estimate predict suspect
    fear agree argue declare deny promise realise realize discover learn understand acknowledge
    concede decide ensure assume suppose guess doubt expect hint maintain conclude vow
""")
BRIDGES |= listed("found shown meant heard understood confident sure clear glad afraid convinced")

HAVE = listed("have has had having 've 'd")
TAKE = listed("take takes taking took taken")
GO = listed("go goes going went gone")
WHEN = listed("again now then soon later often also still")
COME = listed("come comes coming came")
COMPLEMENTIZERS = listed("that whether what how why")
DEGREE = listed("very quite just right even still")
PLACE = listed("""
    back here there home away out up down in on off over well ahead abroad underway forward around
    together apart aside along behind
""")

# Verbs whose object is followed by another verb or an adjective: "let it go", "made it safe".
OBJECT_AND_INFINITIVE = inflected("urge allow force enable encourage persuade permit")
OBJECT_AND_VERB = OBJECT_AND_INFINITIVE | inflected("""
    let help ask order want expect require cause invite advise warn consider call name declare deem
    render
""")
OBJECT_AND_VERB |= listed("make makes making made tell tells told give gives gave given")
OBJECT_AND_VERB |= listed("keep keeps kept")
GIVING = inflected("offer grant cost deny") | listed("give gives gave given giving")

# Words that pick a noun out, and nouns that need their adjective or their number.
SELECTING = listed("""
    same different usual last next few first second third other own little much many another such
    following enough final fellow
""")
SCALES = listed("high low long short large small")
NEEDS_ADJECTIVE = inflected("""
    basis scale manner way fashion condition situation level digit direction extent pace term note
    context point circle
""")
MEASURES = inflected("""
    dollar cent euro pound point mile metre meter kilometre kilometer km inch acre ton tonne barrel
    degree year month week day hour minute second time third quarter
""") | listed("feet")
TELLING = inflected("inform assure remind convince") | listed("tell tells telling told")

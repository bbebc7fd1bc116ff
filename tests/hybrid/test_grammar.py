"""What the grammar allows from the tree alone, when the tagger has no opinion."""

import pytest

from tests.hybrid.allowed import WE, allowed

CASES = {
    "subject, verb and object": (
        "(S (NP (DT the) (JJ old) (NN dog)) (VP (VBD bit) (NP (PRP me)) (NP (NN today))))",
        "the dog bit me|the old dog bit me|the dog bit me today|the old dog bit me today",
    ),
    "a preposition keeps its object": (
        f"(S {WE} (VP (VBD arrived) (PP (IN by) (NP (NN train)))))",
        "we arrived|we arrived by train",
    ),
    "and does so in a flat parse": (
        f"(S {WE} (VP (VBD sold) (NP (PRP it)) (IN at) (DT the) (NN fair)))",
        "we sold it|we sold it at the fair",
    ),
    "a verb that needs a place": (
        f"(S {WE} (VP (VBD put) (NP (PRP it)) (PP (IN on) (NP (NN ice)))))",
        "we put it on ice",
    ),
    "auxiliaries and particles": (
        f"(S {WE} (VP (VBP have) (ADVP (RB already)) (VP (VBN given) (PRT (RP up)))))",
        "we have given up|we have already given up",
    ),
    "a plural verb keeps its list": (
        "(S (NP (NP (NNP Ann)) (CC and) (NP (NNP Bob))) (VP (VBP are) (ADJP (JJ ill))))",
        "ann and bob are ill",
    ),
    "an object may lose its list": (
        f"(S {WE} (VP (VBP like) (NP (NP (NN tea)) (CC and) (NP (NN jam)))))",
        "we like tea|we like jam|we like tea and jam",
    ),
    "two verbs that share an object": (
        f"(S {WE} (VP (ADVP (RB often)) (VBP buy) (CC and) (VBP sell) (NP (NNS cars))))",
        "we buy and sell cars|we often buy and sell cars",
    ),
    "a description leans on its noun": (
        f"(S {WE} (VP (VBD saw) (NP (PRP$ her) (JJ old) (NN friend) (NNP Ann) (NNP Lee))))",
        "we saw ann lee|we saw her friend ann lee|we saw her old friend ann lee",
    ),
    "a relational noun": (
        f"(S {WE} (VP (VBD ate) (NP (NP (DT a) (NN lot)) (PP (IN of) (NP (NN rice))))))",
        "we ate a lot of rice",
    ),
    "a title in quotation marks": (
        f"(S {WE} (VP (VBD read) (NP (`` “) (JJ Little) (JJ Red) (NNS Hens) ('' ”))))",
        "we read little red hens",
    ),
    "an auxiliary across an aside": (
        f"(S {WE} (VP (MD will) (, ,) (PP (IN of) (NP (NN course))) (, ,) (VP (VB wait))))",
        "we will wait|we will of course wait",
    ),
    "a misparsed phrase stays whole": (
        "(S (DT the) (NNP tall) (ADVP (RB forward)) (VP (VBD won)))",
        "the tall forward won",
    ),
    "a reported clause stands alone": (
        f"(S (NP (PRP she)) (VP (VBD said) (SBAR (IN that) (S {WE} (VP (VBD won))))))",
        "we won|she said we won|she said that we won",
    ),
    "but not if its object is outside it": (
        f"(S {WE} (VP (VBD knew) (SBAR (S (NP (PRP she)) (VP (VBD wrote) (PP (TO to)))))))",
        "we knew she wrote to",
    ),
    "a title goes whole, and an honorific is no title": (
        f"(S {WE} (VP (VBD saw) (NP (NP (PRP$ his) (NN friend)) (NNP Dr) (NNP Lee))))",
        "we saw lee|we saw dr lee|we saw his friend lee|we saw his friend dr lee",
    ),
    "a name keeps the adjective that gave it an article": (
        f"(S {WE} (VP (VBD saw) (NP (DT the) (JJ tireless) (NNP Lee))))",
        "we saw the tireless lee",
    ),
    "a range keeps its end": (
        f"(S {WE} (VP (VBD fell) (PP (IN from) (NP (CD 5))) (PP (TO to) (NP (CD 3)))))",
        "we fell|we fell to 3|we fell from 5 to 3",
    ),
    "an adverb that completes its verb": (
        f"(S {WE} (VP (VBD took) (NP (PRP it)) (ADVP (RB seriously))))",
        "we took it seriously",
    ),
    "two clauses keep the word between them": (
        f"(S (S {WE} (VP (VBD won))) (RB so) (S (NP (PRP they)) (VP (VBD left))))",
        "we won|they left|we won so they left",
    ),
    "a phrase before the verb is not the verb": (
        f"(S {WE} (VP (PP (IN in) (NP (NNP May))) (, ,) (VP (VBD won))))",
        "we won|we in may won",
    ),
    "a plural keeps the names that it counts": (
        f"(S {WE} (VP (VBD saw) (NP (NP (DT the) (NNS towns)) (PP (IN of)"
        " (NP (NP (NNP Leeds)) (CC and) (NP (NNP York)))))))",
        "we saw the towns of leeds and york",
    ),
    "a name after 'of' may not replace its description": (
        f"(S {WE} (VP (VBD met) (NP (NP (DT the) (NN host)) (PP (IN of)"
        " (NP (NP (DT the) (NN show)) (, ,) (NP (NNP Lee)))))))",
        "we met the host of the show|we met the host of the show lee",
    ),
    "a day keeps its name": (
        "(S (NP (NP (NNP Sunday) (NN night) (POS 's)) (NN match)) (VP (VBD ended)))",
        "sunday night 's match ended",
    ),
    "an adjective completes a verb that could end": (
        f"(S {WE} (VP (VBD fell) (ADJP (JJ silent))))",
        "we fell silent",
    ),
    "an object keeps the place where it goes": (
        f"(S {WE} (VP (VBD had) (NP (PRP$ our) (NNS heads)) (ADVP (RB down))))",
        "we had our heads down",
    ),
    "a postponed subject": (
        "(S (NP (PRP it)) (VP (VBZ is) (ADJP (JJ idle)) (, ,) (S (VP (TO to) (VP (VB ask))))))",
        "it is idle to ask",
    ),
    "a list that the parser has split keeps its conjunction": (
        f"(S {WE} (VP (VBP like) (NP (NP (NN tea)) (, ,) (NP (NN jam)) (, ,)"
        " (NP (NP (NN ham)) (CC and) (NP (NN egg))))))",
        "we like tea jam ham and egg",
    ),
    "two items with one noun keep what tells them apart": (
        f"(S {WE} (VP (VBP like) (NP (NP (JJ old) (NNS cars)) (CC and) (NP (JJ new) (NNS cars)))))",
        "we like old cars|we like new cars|we like old cars and new cars",
    ),
    "an honorific with an article": (
        f"(S {WE} (VP (VBD saw) (NP (DT the) (NNP Rev) (NNP Lee))))",
        "we saw the rev lee",
    ),
    "'than' keeps its 'more'": (
        f"(S {WE} (VP (VBP win) (ADVP (RBR more)) (PP (IN than) (NP (PRP you)))))",
        "we win more than you",
    ),
    "and does so from inside another phrase": (
        f"(S {WE} (VP (VBP buy) (NP (JJR more) (NNS cars)) (PP (IN than) (NP (PRP you)))))",
        "we buy more cars than you",
    ),
    "a speaker stays if he adds something": (
        f"(S {WE} (VP (VBD won) (PRN (, ,) (S (NP (PRP he)) (VP (VBD said))) (, ,))"
        " (S (VP (VBG adding) (NP (NNS thanks))))))",
        "we won|we won he said|we won he said adding thanks",
    ),
    "an article inside a phrase of time": (
        f"(S {WE} (VP (VBD saw) (NP (NP (DT the) (NN summer)) (NN fair))))",
        "we saw the summer fair",
    ),
    "a noun that occurs twice keeps its adjectives": (
        "(S (NP (JJ old) (NNS cars)) (VP (VBP beat) (NP (JJ new) (NNS cars))))",
        "old cars beat new cars",
    ),
    "a participle keeps its agent": (
        f"(S {WE} (VP (VBD were) (VP (VBN woken) (PP (IN by) (NP (NNS dogs)))"
        " (VP (VBG barking)))))",
        "we were woken by dogs barking",
    ),
    "a list with no conjunction": (
        f"(S {WE} (VP (VBD sent) (NP (NP (NNS men)) (, ,) (NP (NNS vans)) (, ,) (NP (NNS dogs))"
        " (, ,) (NP (NNS boats)))))",
        "we sent men vans dogs boats",
    ),
    "'that' may go after a verb of saying and its date": (
        f"(S {WE} (VP (VBD said) (NP (NN today)) (SBAR (IN that) (S {WE} (VP (VBD won))))))",
        "we won|we said we won|we said that we won|we said today we won|we said today that we won",
    ),
    "one modal does not follow another": (
        f"(S {WE} (VP (MD will) (VP (VP (VB win) (NP (PRP it))) (CC and)"
        " (VP (MD may) (VP (VB retire))))))",
        "we will win it|we will win it and may retire",
    ),
    "a rank with no article": (
        f"(S {WE} (VP (VBD took) (NP (JJ fourth) (NN place))))",
        "we took fourth place",
    ),
    "a list after a possessive may be two groups": (
        f"(S {WE} (VP (VBD met) (NP (NP (NNP Lee) (POS 's)) (NN family) (CC and) (NN city)"
        " (NNS officials))))",
        "we met lee 's family and city officials",
    ),
    "a gift of time is an object": (
        f"(S {WE} (VP (VBD gave) (NP (PRP them)) (NP (CD two) (NNS days))))",
        "we gave them two days",
    ),
    "to fall short is not to fall": (
        f"(S {WE} (VP (VBD fell) (ADVP (RB short))))",
        "we fell short",
    ),
    "a clause after an aside is still the object": (
        f"(S {WE} (VP (VBP note) (, ,) (ADVP (RB however)) (, ,) (SBAR (IN that)"
        " (S (NP (NN rain)) (VP (VBD fell))))))",
        "rain fell|we note that rain fell|we note however that rain fell",
    ),
    "a bracketed number names its noun": (
        f"(S {WE} (VP (VBD broke) (NP (NP (NN rule)) (PRN (-LRB- -LRB-) (CD 2) (-RRB- -RRB-)))))",
        "we broke rule 2",
    ),
    "'so' stays for its 'that'": (
        f"(S {WE} (VP (VBD won) (ADVP (ADVP (RB so) (RB fast)) (CC and) (ADVP (RB well)))"
        " (SBAR (IN that) (S (NP (NNS fans)) (VP (VBD cheered))))))",
        "fans cheered|we won so fast that fans cheered|we won so fast and well that fans cheered",
    ),
    "examples stay with what they are examples of": (
        f"(S {WE} (VP (VBD arrived) (PP (IN with) (NP (NNS tools))) (, ,)"
        " (PP (JJ such) (IN as) (NP (NNS saws)))))",
        "we arrived|we arrived with tools|we arrived with tools such as saws",
    ),
    "an age keeps its unit": (
        f"(S {WE} (VP (VBD met) (NP (DT a) (CD 13) (JJ year-old) (NN girl))))",
        "we met a 13 year-old girl",
    ),
    "a prime minister is not any minister": (
        f"(S {WE} (VP (VBD met) (NP (DT the) (JJ prime) (NN minister))))",
        "we met the prime minister",
    ),
    "a tensed verb does not follow a modal": (
        f"(S {WE} (VP (MD must) (VP (VP (VB pay) (NP (PRP it))) (CC and)"
        " (VP (VBP are) (ADJP (JJ poor))))))",
        "we must pay it|we must pay it and are poor",
    ),
    "a bare report is no sentence": (
        f"(S (S {WE} (VP (VBD lost))) (, ,) (S (NP (PRP he)) (VP (VBD said))) (, ,) (CC and)"
        " (S (NP (NNS fans)) (VP (VBD left))))",
        "we lost|fans left|we lost and fans left|we lost he said and fans left",
    ),
    "'so' parts two clauses": (
        f"(S {WE} (VP (VBD lost) (NP (PRP it))) (RB so) (S (NP (NNS fans)) (VP (VBD left))))",
        "fans left|we lost it|we lost it so fans left",
    ),
    "a lone noun may share the next item's head": (
        f"(S {WE} (VP (VBD cut) (NP (NP (NN engine)) (CC and) (NP (NN road) (NN noise)))))",
        "we cut road noise|we cut engine and road noise",
    ),
    "'with' keeps its small clause": (
        f"(S {WE} (VP (VBD left) (PP (IN with) (NP (NP (NNS prices)) (VP (VBG rising))))))",
        "we left|we left with prices rising",
    ),
    "'I mean' is no sentence": (
        "(S (NP (PRP I)) (VP (VP (VBP mean)) (, ,) (S (NP (NN rain)) (VP (VBD fell)))))",
        "rain fell|i mean rain fell",
    ),
    "a preposition keeps its object across an aside": (
        f"(S {WE} (VP (VBD left) (IN by) (PRN (: --) (UH um) (: --)) (NP (NN train))))",
        "we left|we left by um train",
    ),
    "a letter keeps the noun that it names": (
        f"(S {WE} (VP (VBD studied) (NP (DT an) (NN operator) (NN T))))",
        "we studied an operator t",
    ),
    "a distance keeps its direction": (
        f"(S {WE} (VP (VBP live) (NP (NP (CD ten) (NNS miles)) (ADVP (RB south)))))",
        "we live ten miles south",
    ),
    "two people may share a surname": (
        f"(S {WE} (VP (VBD met) (NP (NP (NNP Ann)) (CC and) (NP (NNP Bob) (NNP Lee)))))",
        "we met bob lee|we met ann and bob lee",
    ),
    "half of a place's name is another place": (
        f"(S {WE} (VP (VBD toured) (NP (NNP South) (NNP Africa))))",
        "we toured south africa",
    ),
    "'both' keeps its 'and'": (
        f"(S {WE} (VP (VBP like) (NP (CC both) (NP (NN tea)) (CC and) (NP (NN jam)))))",
        "we like both tea and jam",
    ),
    "a passive keeps the 'was' that it shares": (
        "(S (NP (PRP he)) (VP (VP (VBD was) (VP (VBN paid))) (CC and) (VP (VBD dismissed))))",
        "he was paid|he was paid and dismissed",
    ),
    "a participle before the verb stands for the subject": (
        "(S (VP (VBN Hidden) (PP (IN in) (NP (NN hay)))) (VP (VBD were) (NP (NNS guns))))",
        "hidden in hay were guns",
    ),
    "a vague noun keeps what says which": (
        f"(S {WE} (VP (VBD reached) (NP (NP (DT the) (NN centre)) (PP (IN of) (NP (NNP Rome))))))",
        "we reached the centre of rome",
    ),
    "a plural relative clause keeps its list": (
        f"(S {WE} (VP (VBD met) (NP (NP (NP (NNP Ann)) (CC and) (NP (NNP Bob)))"
        " (SBAR (WHNP (WP who)) (S (VP (VBP sing)))))))",
        "we met ann and bob|we met ann and bob who sing",
    ),
    "a time may come between a verb and its preposition": (
        "(S (NP (PRP he)) (VP (VBD was) (VP (VBN known) (PP (IN in) (NP (NNP May)))"
        " (PP (IN for) (NP (NNS jokes))))))",
        "he was known for jokes|he was known in may for jokes",
    ),
    "a comma does not make a verb phrase unfinished": (
        f"(S {WE} (VP (VP (VP (VBD won) (NP (NN gold))) (, ,)) (CC and) (VP (VBD left))))",
        "we won gold|we left|we won gold and left",
    ),
    "'that' stays after the noun 'claims'": (
        f"(S {WE} (VP (VBD heard) (NP (NNS claims) (SBAR (IN that) (S {WE} (VP (VBD won)))))))",
        "we heard claims that we won",
    ),
    "a question does not stand alone": (
        f"(S (NP (PRP she)) (VP (VBD asked) (SBAR (IN whether) (S {WE} (VP (VBD won))))))",
        "she asked whether we won",
    ),
    "'see' keeps 'through'": (
        f"(S {WE} (VP (VBD saw) (NP (PRP her)) (PP (IN through) (NP (NN college)))))",
        "we saw her through college",
    ),
    "'to' keeps the adverb that governs it": (
        f"(S {WE} (VP (VBP work) (ADVP (RB similarly)) (PP (TO to) (NP (NNS bees)))))",
        "we work|we work similarly|we work similarly to bees",
    ),
    "a good deal": (
        f"(S {WE} (VP (VBD lost) (NP (NP (DT a) (JJ good) (NN deal)) (PP (IN of) (NN blood)))))",
        "we lost a good deal of blood",
    ),
    "a participle keeps its adverb": (
        f"(S {WE} (VP (VBD ate) (NP (ADJP (RB naturally) (VBG occurring)) (NNS foods))))",
        "we ate foods|we ate naturally occurring foods",
    ),
    "a scale keeps its degrees": (
        f"(S {WE} (VP (VBD measured) (NP (NP (JJ several) (NNS degrees)) (NNP Celsius))))",
        "we measured degrees celsius|we measured several degrees celsius",
    ),
    "a list parsed as an apposition still agrees with its verb": (
        "(S (NP (NP (NN rain)) (, ,) (NP (NN wind) (CC and) (NN snow))) (VP (VBP continue)))",
        "rain wind and snow continue",
    ),
    "a subject keeps an 'of' that the parser left outside it": (
        "(S (NP (DT a) (NN lot)) (PP (IN of) (NP (NNS things))) (VP (VBP happen)))",
        "a lot of things happen",
    ),
    "'not only' keeps its 'but', however deep": (
        f"(S {WE} (VP (VBD sold) (NP (CONJP (RB not) (RB only)) (NP (NP (NNS maps)) "
        "(PP (PP (IN of) (NNP Peru)) (CC but) (PP (IN of) (NNP Chile)))))))",
        "we sold not only maps of peru but of chile",
    ),
    "a clause that has swallowed the object of 'told' does not stand alone": (
        f"(S {WE} (VP (VBD told) (SBAR (S (NP (NNS police) (NNS prices)) (VP (VBD rose))))))",
        "we told prices rose|we told police prices rose",
    ),
    "a preposition misparsed as a verb phrase cannot replace the verb": (
        f"(S {WE} (VP (MD must) (VP (VP (VB act) (RB now)) (CC and) (VP (IN without) (VB fail)))))",
        "we must act now|we must act now and without fail",
    ),
    "an adverb that stands where the subject should": (
        "(S (ADVP (RB truly)) (VP (VBD won) (NP (NN gold))))",
        "truly won gold",
    ),
    "a noun joined to a clause is left whole": (
        f"(S {WE} (VP (VBD got) (NP (NP (JJ extra) (NN aid)) (CC and) (S {WE} (VP (VBD won))))))",
        "we got extra aid and we won",
    ),
    "a relative clause keeps the noun before it": (
        f"(S {WE} (VP (VBD waited) (PP (IN in) (NNS parks)) (SBAR (WDT which) (VP (VBD closed)))))",
        "we waited|we waited in parks|we waited in parks which closed",
    ),
    "a noun phrase of adverbs is left whole": (
        f"(S {WE} (VP (VBD took) (NP (RB as) (RB much))))",
        "we took as much",
    ),
    "coming first": (
        f"(S {WE} (VP (VBD came) (ADVP (RB first)) (ADVP (RB again))))",
        "we came first|we came first again",
    ),
    "a false start does not stand alone": (
        f"(S (S (NP (PRP it)) (VP (MD would) (VP (VB put)))) (: --) (S {WE} (VP (VBD won))))",
        "we won|it would put we won",
    ),
    "nothing stands alone inside a clause with a loose verb": (
        f"(S (NP (PRP it)) (VBZ comes) (IN after) (S {WE} (VP (VBD won))))",
        "it comes after we won",
    ),
    "a conjunction of two words is no list": (
        f"(S {WE} (VP (VBD sold) (NP (NP (NN tea)) (CONJP (CC but) (CONJP (RB also))) (NN jam))))",
        "we sold tea but also jam",
    ),
    "a verb bracketed alone still needs its object": (
        f"(S {WE} (VP (VP (VBD named)) (NP (DT the) (NN time))))",
        "we named the time",
    ),
    "a second object leans on the first": (
        f"(S {WE} (VP (VBD sang) (NP (PRP it)) (, ,) (NP (NNS hymns)) (, ,) (NP (NNS psalms))))",
        "we sang it|we sang it hymns|we sang it hymns psalms",
    ),
    "an adverb of focus keeps its focus": (
        f"(S {WE} (VP (VBD won) (ADVP (RB largely)) (PP (IN by) (NP (NN luck)))))",
        "we won|we won by luck|we won largely by luck",
    ),
    "'indeed' keeps its adverb": (
        f"(S {WE} (VP (VBD won) (ADVP (ADVP (RB easily)) (ADVP (RB indeed)))))",
        "we won|we won easily indeed",
    ),
    "a tag keeps its question mark": (
        f"(S {WE} (VP (VBD won) (, ,) (INTJ (UH right))) (. ?))",
        "we won right",
    ),
    "a real question needs no tag": (
        f"(SQ (VBD did) {WE} (VP (VB win) (, ,) (INTJ (UH then))) (. ?))",
        "did we win|did we win then",
    ),
    "'allow' keeps its infinitive, however deep": (
        f"(S {WE} (VP (VBP allow) (NP (NP (NNS men)) (VP (VBG working) (S (TO to) (VB rest))))))",
        "we allow men working to rest",
    ),
    "a sentence with no verb is left whole": (
        "(S (NP (NP (NNS ties)) (PP (TO to) (NN party) (NN date))) (ADVP (RB back)))",
        "ties to party date back",
    ),
    "a list keeps the 'and' that the parser put outside it": (
        "(S (NP (NX (NX (NX (NNS parks)) (, ,) (NX (NNS inns))) (CC and) (NX (NNS bars))))"
        " (VP (VBD closed)))",
        "bars closed|parks inns and bars closed",
    ),
    "a clause with 'not only' keeps its 'but'": (
        f"(S (S {WE} (CONJP (RB not) (RB only)) (VP (VBD won))) (CC but) (S {WE} (VP (VBD left))))",
        "we left|we not only won but we left",
    ),
    "an editor's word stays": (
        "(S (-LRB- [) (PRN (NNP Lee)) (-RRB- ]) (VP (VBD won)))",
        "lee won",
    ),
    "a root whose label comes again below it": (
        "(NP (PP (NP (NP (NNS men)) (PP (IN in) (NP (NNS hats))))))",
        "men|men in hats",
    ),
    "'derive' keeps its 'from', however deep": (
        f"(S {WE} (VP (VBP derive) (NP (NP (NN joy)) (PP (IN from) (NP (NN work))))))",
        "we derive joy from work",
    ),
    "ending up somewhere": (
        f"(S {WE} (VP (VBD ended) (PRT (RP up)) (PP (IN in) (NP (NNP Rome)))))",
        "we ended up in rome",
    ),
    "taking time": (
        "(S (NP (PRP it)) (VP (VBD took) (ADVP (RBR longer)) (S (VP (TO to) (VP (VB dry))))))",
        "it took longer to dry",
    ),
    "a present tense cannot follow 'have'": (
        f"(S {WE} (VP (VBP have) (VP (VP (VBN lost) (PRP it)) (CC but) (VP (VBP say) (RB so)))))",
        "we have lost it|we have lost it but say so",
    ),
    "what was told stays, even if parsed as a relative clause": (
        f"(S {WE} (VP (VBD told) (NP (NP (NNS men)) (SBAR (S {WE} (VP (VBD won)))))))",
        "we told men we won",
    ),
    "a particle parsed as an adverb": (
        "(S (NP (PRP it)) (VP (VBD fell) (ADVP (IN through)) (NP (NN today))))",
        "it fell through|it fell through today",
    ),
    "a preposition may be the very last token": (
        f"(S {WE} (VP (VBD ran) (NP (PRP it)) (PP (IN into))))",
        "we ran it into",
    ),
    "a march is not a month": (
        f"(S {WE} (VP (VBD were) (PP (IN at) (NP (DT the) (NN march))) (PP (IN in) (NNP May))))",
        "we were at the march|we were at the march in may",
    ),
    "time to go": (
        f"(S {WE} (VP (VBD won) (NP (PRP it)) (PP (IN with) (NNS days)) (S (TO to) (VB go))))",
        "we won it with days to go",
    ),
    "the world's what?": (
        f"(S {WE} (VP (VBD met) (NP (NP (DT the) (NN world) (POS 's)) (JJ top) (NN cook))))",
        "we met the world 's top cook",
    ),
    "a word that is broken off parts two starts": (
        f"(S {WE} (UH just-) (S {WE} (VP (VBD left))))",
        "we left|we just- we left",
    ),
    "a bit of a distance": (
        f"(S {WE} (VP (VBD slid) (NP (PRP it)) (NP (DT a) (NN bit)) (PP (IN past) (NNP Lee))))",
        "we slid it a bit past lee",
    ),
    "others need someone to be other than": (
        f"(S {WE} (VP (VBD met) (NP (NP (NNP Ann)) (CC and) (NP (NNS others)))))",
        "we met ann and others",
    ),
    "the commas around a filler set nothing off": (
        f"(S {WE} (VP (VBP want) (NP (PRP it)) (, ,) (UH uh) (, ,) (S (TO to) (VB end))))",
        "we want it to end|we want it uh to end",
    ),
    "door to door": (
        f"(S {WE} (VP (VBD sold) (NP (NN door)) (PP (TO to) (NP (NN door)))))",
        "we sold door to door",
    ),
    "a noun that is said twice keeps what sets it apart": (
        "(S (NP (DT the) (NN hut)) (VP (VBD became) "
        "(NP (NP (DT a) (NN hut)) (PP (IN for) (NNS goats)))))",
        "the hut became a hut for goats",
    ),
    "a noun phrase with no noun is left whole": (
        "(S (NP (PRP it)) (VP (VBZ is) (NP (ADVP (RB just)) (SBAR (WP what) (VP (VBZ works))))))",
        "it is just what works",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_exactly_the_well_formed_compressions(case):
    brackets, expected = CASES[case]
    assert allowed(brackets) == set(expected.split("|"))


def test_the_more_keeps_the_better_wherever_the_sentence_starts():
    more = "(NP (ADJP (DT the) (JJR older)) (NP (DT the) (NN wine)))"
    better = "(NP (ADJP (DT the) (JJR higher)) (NP (DT the) (NN price)))"
    outputs = allowed(f"(S (INTJ (UH well)) (, ,) {more} (, ,) {better} (VP (VBZ climbs)))")
    assert all("older" in output and "higher" in output for output in outputs)


def test_a_comparison_keeps_what_it_contrasts():
    towns = "(PP (IN in) (NP (JJ large) (NNS towns)))"
    ones = "(PP (IN than) (PP (IN in) (NP (JJ small) (NNS ones))))"
    outputs = allowed(f"(S (NP (NN rent)) (VP (VBZ is) (ADJP (JJR higher)) {towns} {ones}))")
    assert "rent is higher in large towns than in small ones" in outputs
    assert not any("towns than" in text and "large" not in text for text in outputs)

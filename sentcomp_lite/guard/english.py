"""The guard's English words. An underscore joins the words of a phrase."""

from itertools import product

from .lexicon import Lexicon


def listed(text: str) -> frozenset[str]:
    """The words and phrases of a list."""
    return frozenset(entry.replace("_", " ") for entry in text.split())


def combined(*lists: str) -> frozenset[str]:
    """Every phrase made of one entry from each list, in order."""
    return frozenset(map(" ".join, product(*map(listed, lists))))


def inflected(text: str) -> frozenset[str]:
    """The words of a list with their regular endings. A few of the forms will not be English."""
    forms = set()
    for entry in listed(text):
        word, space, rest = entry.partition(" ")
        stem = word.removesuffix("e")
        doubled, y_to_i = word + word[-1], word.removesuffix("y") + "i"
        endings = [word, word + "s", word + "es", y_to_i + "es", y_to_i + "ed"]
        endings += [start + end for start in (stem, doubled) for end in ("ed", "ing")]
        forms |= {form + space + rest for form in endings}
    return frozenset(forms)


# Settings that confine a claim wherever in the sentence they stand.
TRIALS = listed("""
    mice rats rodents monkeys animals vitro lab laboratory simulation simulations scenario dream
    doses amounts quantities concentrations
""")

ENGLISH = Lexicon(
    negations=listed("""
        not n't never no none nobody noone no-one nothing nowhere neither nor cannot without hardly
        scarcely barely rarely seldom few little zero unable incapable unwilling unlikely yet_to
        far_from anything_but instead_of rather_than as_opposed_to free_of free_from devoid_of too
        only solely exclusively aint arent cant couldnt didnt doesnt dont hadnt hasnt havent isnt
        mustnt shouldnt wasnt werent wont wouldnt ain't aren't can't couldn't didn't doesn't don't
        hasn't haven't isn't shouldn't wasn't weren't won't wouldn't like_hell
    """),
    prohibitions=inflected("""
        ban prohibit forbid outlaw bar avoid prevent refuse fail neglect deny lack rule_out
    """)
    | listed("forbade forbidden illegal unlawful impossible"),
    conditions=listed("""
        if iff unless until till whenever wherever when where once given except excepting excluding
        barring pending otherwise or_else provided providing assuming supposing suppose imagine say
        as_long_as so_long_as in_case in_the_event in_the_unlikely_event in_the_absence_of
        on_condition on_the_condition on_the_assumption on_the_understanding subject_to depending
        conditional_on conditional_upon contingent apart_from aside_from other_than but_for save_for
        with_the_exception_of with_luck with_any_luck permitting as_far_as so_far_as according_to
        at_least_in at_least_for without should had were insofar_as to_the_extent_that
        in_the_rare_case in_the_rare_event in_the_case_of in_cases failing absent lacking short_of
        allowing as_soon_as anytime any_time every_time each_time give_or_take only_after
        only_before after_you before_you all_being_well all_else_being_equal god_willing
        all_things_being_equal other_things_being_equal left_untreated left_unchecked untreated
        on_the_off_chance on_the_off-chance fingers_crossed touch_wood come bar outside_of
        within
    """)
    | combined("on upon", "payment receipt approval completion proof request contact"),
    settings=TRIALS
    | listed("""
        novel film movie story tale myth fiction model case plan plans proposal proposals rate rates
        pace
    """),
    limited=listed("""
        free open closed shut safe valid eligible unlimited waterproof edible navigable
        legal permitted allowed banned prohibited forbidden required compulsory mandatory exempt
        refunded refundable covered effective useless harmless toxic dangerous suitable
        unsafe unsuitable harmful fatal invalid ineligible passable rare unbeaten undefeated applies
    """),
    recurring=combined("in during", "spring summer autumn winter daylight peacetime wartime")
    | combined("at", "night weekends dusk dawn low_tide high_tide peak_times")
    | combined("on", "mondays tuesdays wednesdays thursdays fridays saturdays sundays")
    | combined("on", "weekdays weekends holidays"),
    denials=inflected("""
        deny dispute refute debunk disprove retract discredit contradict reject dismiss contest
    """)
    | listed("""
        false untrue not_true n't_true not_the_case n't_the_case not_so wrong incorrect inaccurate
        mistaken baseless groundless unfounded unproven unsubstantiated fabricated made_up fake
        bogus myth hoax lie lies fabrication nonsense absurd ridiculous ludicrous misconception
        fallacy rubbish hogwash baloney
    """),
    doubts=inflected("""
        doubt reject dismiss contest question claim allege accuse suspect speculate suggest believe
        think assume suppose presume imagine guess reckon argue insist maintain contend pretend
        feign dream hope fear wish worry wonder expect predict forecast estimate seem appear
        decline stop cease quit escape cancel threaten attempt joke acquit exonerate overturn
        denial allegation accusation suspicion speculation rumor rumour belief theory hypothesis
        assumption possibility chance risk threat absence failure
    """)
    | listed("""
        thought dreamt lied lying doubtful unclear uncertain cast_doubt casts_doubt posing_as
        posed_as disguised_as some_say they_say people_say critics_say legend_says legend_has_it
        story_goes word_has_it short_of cleared_of innocent_of contrary_to
    """)
    | combined("would_have", "you us", "believe think"),
    hedges=listed("""
        may might could would 'd should can must ought allegedly reportedly supposedly purportedly
        reputedly ostensibly apparently seemingly evidently presumably probably possibly potentially
        conceivably plausibly arguably perhaps maybe hopefully likely nearly almost virtually
        practically effectively essentially basically nominally roughly broadly narrowly partly
        partially mostly largely mainly chiefly primarily predominantly somewhat slightly marginally
        moderately mildly relatively comparatively fairly sometimes often usually generally
        typically normally commonly ordinarily occasionally frequently infrequently briefly
        temporarily provisionally tentatively conditionally formerly previously originally initially
        once falsely wrongly wrongfully mistakenly erroneously incorrectly inaccurately misleadingly
        unsuccessfully jokingly sarcastically theoretically hypothetically ideally unofficially
        metaphorically figuratively less least all_but more_or_less close_to sort_of kind_of kinda
        in_theory in_principle in_part in_general in_effect in_name on_paper on_average in_vain
        in_some_cases in_many_cases in_most_cases in_rare_cases in_all_likelihood in_all_probability
        at_times at_first at_best at_worst at_most to_some_extent to_some_degree to_a_degree
        for_the_most_part by_and_large as_a_rule for_now in_my_opinion in_my_view in_my_experience
        to_my_knowledge to_our_knowledge by_all_accounts by_some_accounts for_all_i_know
        for_all_we_know pretty_much just_about next_to more_than technically afaik iirc imo imho
        prob probs to_the_best_of_my_knowledge on_the_face_of_it by_the_look_of_it
        by_the_looks_of_it by_the_sound_of_it from_what_i from_what_we in_a_sense in_a_way
        in_some_ways in_some_respects in_places to_a_certain_extent to_an_extent on_occasion
        now_and_then now_and_again from_time_to_time until_recently on_the_verge on_the_brink
        as_good_as pricewise price-wise
    """)
    | combined("by", "his her its their his_own her_own its_own their_own", "account reckoning"),
    modifiers=listed("""
        ending stopping preventing avoiding reducing eliminating abolishing curbing fighting fake
        faked false bogus counterfeit forged fraudulent phony phoney sham mock dummy toy replica
        imitation faux vegan spoof parody lookalike ersatz fabricated doctored staged spurious
        artificial synthetic simulated virtual imaginary imagined fictional fictitious mythical
        hypothetical theoretical notional nominal nonexistent non-existent make-believe feigned
        pretend pretended pseudo quasi semi non anti against ex former then late one-time onetime
        erstwhile previous retired ousted deposed disgraced defunct outgoing incoming future
        would-be wannabe aspiring prospective potential possible probable likely unlikely alleged
        suspected accused supposed purported presumed presumptive putative reputed assumed perceived
        apparent seeming ostensible so-called self-styled self-proclaimed self-described
        self-declared self-appointed rumored rumoured unconfirmed unverified unproven unofficial
        unfounded baseless disputed dubious questionable wrongful mistaken erroneous attempted
        failed foiled thwarted botched aborted abortive unsuccessful cancelled canceled proposed
        planned intended expected anticipated predicted projected estimated tentative provisional
        preliminary draft near partial negative deputy vice assistant trainee acting interim
        honorary shadow junior some most half certain knockoff knock-off decoy reformed sacked past
        soon-to-be inadequate insufficient deficient inflatable deepfake struck-off disbarred
        defrocked runner-up phantom selected
    """),
    universals=listed("""
        all every each any only sole everyone everybody everything anyone anybody anything those
        whoever whatever first fewer_than less_than the_few
    """),
    bounds=listed("""
        about around approximately approx approx. circa c. ca. ~ < > ≤ ≥ ± roughly nearly almost
        some over under above below beyond only just barely well_over well_under well_below
        a_little_over a_little_under slightly well_above more_than less_than fewer_than greater_than
        higher_than lower_than longer_than older_than younger_than at_least at_most up_to close_to
        near upwards_of upward_of somewhere_around in_excess_of in_the_region_of short_of shy_of
        as_many_as as_much_as as_few_as as_little_as as_high_as as_low_as as_long_as no not
        estimated between within minus negative maximum minimum average maximum_of minimum_of
        average_of approaching nearing north_of several up down to from by before after
        getting_on_for going_on_for the_best_part_of the_better_part_of
    """),
    scales=listed("""
        hundred thousand million billion trillion lakh lakhs crore crores dozen grand m mn mln mil
        b bn bln tn trn k half third thirds quarter quarters fifth fifths tenth tenths and_a_half %
        percent per_cent pct pc percentage percentage_points percentage_point basis_points times
        fold square cubic degrees °c °f celsius fahrenheit below_zero or_more or_less or_fewer
        or_so or_older or_younger or_over or_under or_above or_below or_higher or_lower and_over
        and_under and_older and_above and_up plus odd -odd
    """),
    rates=listed("""
        per a_year a_month a_week a_day a_night an_hour a_minute a_second a_share a_head a_barrel
        each apiece annually monthly weekly daily at_most at_least or_more or_less or_so or_older
        tops
    """)
    | combined("every", "second minute hour day night week month year")
    | combined("every", "two three four six eight twelve 2 3 4 6 8 12", "hours days weeks months"),
    reports=inflected("""
        say tell announce report confirm reveal state declare disclose inform add note explain
        remark comment reply stress emphasize emphasise reiterate warn admit acknowledge concede
        show learn discover realize realise recall conclude observe establish underline highlight
        remind mention assert
    """)
    | listed("said told shown learnt found finds wrote writes knew know knows heard"),
    announcements=combined(
        "am is are was were 'm 're",
        "pleased proud delighted happy excited thrilled glad sad sorry",
        "that to_announce to_confirm to_report to_say",
    )
    | combined("it", "is was has_been", "announced confirmed revealed")
    | listed("it_turns_out it_turned_out it_emerged it_has_emerged"),
)

"""Pasted text comes wrapped: "LONDON (Reuters) - " before a sentence, "[2]" or "#news" after it.

A parser takes these for part of the sentence, often for its subject. So they are found first.
"""

import re

_STATES = """
    Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Ky La Md Mass Mich Minn Miss Mo Mont Neb
    Nev Okla Ore Pa Tenn Va Vt Wash Wis Wyo
"""
_MONTHS = "January February March April May June July August September October November December"
_AGENCIES = "AP|AFP|UPI|CNN|PTI|IANS|Reuters|Bloomberg|Xinhua|(?i:business wire|\\w* ?newswire)"

_PLACE = r"(?!(\w+ ){0,3}\w+day\b)[A-Z][\w.'’-]+( [A-Z][\w.'’-]+){0,3}"  # not "By Monday"
_CAPITALS = r"[A-Z][A-Z.'’-]+( [A-Z][A-Z.'’-]+){0,3}"
_REGION = rf", {_PLACE}"
_STATE = rf", (({'|'.join(_STATES.split())})\.|[DNRSW]\.[A-Z]a?\.)"
_MONTH = "|".join(rf"{month}|{month[:3]}t?\.?" for month in _MONTHS.split())
_DATE = rf"(,| [-–—]) ({_MONTH}) \d\d?(, \d{{4}})?"
_DASH = r" ?(--+|[–—]|>>|(?<= )-) ?"
_AGENCY = rf"({_DASH}| )[(/]({_AGENCIES})[)/]"
_KINDS = (
    rf"{_PLACE}({_REGION}){{0,2}}({_DATE})?{_AGENCY}{_DASH}",  # Paris (AP) —
    rf"({_CAPITALS}|{_PLACE}{_REGION}){_AGENCY} ",  # Lima, Peru (CNN)
    rf"{_PLACE}({_REGION}){{0,2}}{_DATE}({_AGENCY})?({_DASH}|:? )",  # New Delhi, Feb 28
    rf"{_CAPITALS}({_REGION}{_DASH}|{_STATE} | >> )",  # TROY, Mich.
    rf"{_CAPITALS}{_REGION} (?=(The|An?) .* [a-z]{{4}})",  # before an article, in prose
)
_DATELINE = re.compile(rf"\s*({'|'.join(_KINDS)})(?=[\"'`“‘]*[A-Z])")
_NOTES = (
    rf"([-–—]+ ?|\()({_AGENCIES})\)?",
    r"\[(\d{1,3}|\w+ needed)\]|[¹²³⁰⁴-⁹]++",
    r"#\w++|https?://\S++|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]++",  # and emoji
    r"(Photo|Photograph|Image|Picture|Credit|Source):( [A-Z]\S*+){1,5}+|Read more[ .…»>]*+",
)
_ENDNOTE = re.compile(rf"[.!?][\"'”’]* ?(?=(({'|'.join(_NOTES)})\s*+){{1,9}}$)")


def story_span(text: str) -> tuple[int, int]:
    """Where a text starts and ends, without its dateline and the notes after its last stop."""
    dateline = _DATELINE.match(text)
    start = dateline.end() if dateline else 0
    note = _ENDNOTE.search(text, start)
    return start, note.end() if note else len(text)

"""Where a speaker hesitates, or stops and starts again: "they're, uh, they're late"."""

from collections.abc import Sequence

from ...guard.english import listed

PAUSES = (",", "--")
FILLERS = (["uh"], ["um"], ["you", "know"])
NEVER_LAST = listed("the a an my your our their its 'm 're 've 'll 'd")
SUBJECTS = listed("i we he she they")


def is_unfinished(words: Sequence[str], i: int) -> bool:
    """Whether the speaker breaks off after word i, where no sentence could end."""
    if i + 1 == len(words) or words[i + 1] not in PAUSES:
        return False
    if words[i] in NEVER_LAST or words[i].endswith("-"):
        return True
    if words[i] == "'s" and words[i - 1] in ("it", "that", "there"):
        return True
    if words[i] in SUBJECTS:
        return i > 0 and words[i - 1] in ("and", "but", *PAUSES)
    ahead = [word for word in words[i + 2 : i + 10] if word not in ("uh", "um", ",")]
    return any(n <= i + 1 and words[i + 1 - n : i + 1] == ahead[:n] for n in (1, 2, 3, 4))


def follows_filler(words: Sequence[str], i: int) -> bool:
    """True for "to go" in "wants them, you know, to go". Such commas set nothing off."""
    return any(words[max(i - len(f) - 2, 0) : i] == [",", *f, ","] for f in FILLERS)

"""List the compounds that are no kind of their last word: a guinea pig is not a pig.

WordNet says what each noun is a kind of. This needs nltk's copy: nltk.download("wordnet").
"""

from nltk.corpus import wordnet

from sentcomp_lite.guard.compounds import COMPOUNDS


def is_opaque(lemma: str) -> bool:
    """Whether no sense of a two-word noun falls under any sense of its second word."""
    words = lemma.split("_")
    if len(words) != 2 or not "".join(words).replace("-", "").isalpha():
        return False
    senses = [sense for sense in wordnet.synsets(lemma, "n") if lemma in sense.lemma_names()]
    kinds = {kind for sense in senses for path in sense.hypernym_paths() for kind in path}
    heads = set(wordnet.synsets(words[1], "n"))
    return bool(senses and heads) and kinds.isdisjoint(heads)


if __name__ == "__main__":
    terms = [f"# {line}".rstrip() for line in wordnet.license().strip().splitlines()]
    found = sorted(filter(is_opaque, wordnet.all_lemma_names("n")))
    lines = [*terms, *(lemma.replace("_", " ") for lemma in found)]
    COMPOUNDS.write_text("\n".join(lines) + "\n", encoding="utf-8")

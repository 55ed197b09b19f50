"""Which phrases could begin at a word. It only spares the parser work: no reading depends on it."""

from functools import cache

from .grammar import SCANNERS, Branch, root_of


@cache
def worth_trying(branch: Branch, word: str) -> tuple[tuple[str, Branch], ...]:
    """Those of the phrases that may come next which could take the word, as written, or be empty."""
    return tuple(item for item in branch.phrases.items() if _takes(item[0], word) or _may_be_empty(item[0]))


@cache
def _takes(category: str, word: str) -> bool:
    root = root_of(category)
    return any(begins(word) for _, begins in SCANNERS.get(category, ())) or (
        root is not None and _goes_on(root, word)
    )


def _goes_on(branch: Branch, word: str) -> bool:
    if word.lower() in branch.words:
        return True
    for category, following in branch.phrases.items():
        if _takes(category, word) or (_may_be_empty(category) and _goes_on(following, word)):
            return True
    return False


@cache
def _may_be_empty(category: str) -> bool:
    """A scanner that can match nothing says that it may begin at any word."""
    root = root_of(category)
    return root is not None and _may_end(root)


def _may_end(branch: Branch) -> bool:
    return bool(branch.endings) or any(
        _may_be_empty(category) and _may_end(following) for category, following in branch.phrases.items()
    )

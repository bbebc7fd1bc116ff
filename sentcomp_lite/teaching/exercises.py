"""Checks that tell a reader what is still wrong with their answer."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Verdict:
    """The outcome of a check. It never raises, so Run All gets past an unfinished exercise."""

    passed: bool
    message: str

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{'✓ Passed.' if self.passed else '✗ Not yet.'} {self.message}"

    def _repr_html_(self) -> str:
        colour = "#2a9d6f" if self.passed else "#d9772b"
        style = f"border-left:4px solid {colour};padding:.3em .8em;white-space:pre-wrap"
        return f'<p class="mathjax_ignore" style="{style}">{escape(repr(self))}</p>'


def check[**P](test: Callable[P, str | None]) -> Callable[P, Verdict]:
    """Turn a function of asserts with helpful messages into one that returns a Verdict."""

    @functools.wraps(test)
    def run(*args: P.args, **kwargs: P.kwargs) -> Verdict:
        try:
            return Verdict(True, test(*args, **kwargs) or "Every case gives the right answer.")
        except AssertionError as error:
            return Verdict(False, str(error))
        except NotImplementedError:
            goal = " ".join((test.__doc__ or "").split())
            return Verdict(False, f"Replace 'raise NotImplementedError' with your code. {goal}")
        except Exception as error:
            return Verdict(False, f"Your answer led to {type(error).__name__}: {error}")

    return run

"""One widget, two homes: live in JupyterLab, and on a static page with no kernel or network."""

import inspect
import json
import uuid
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from sentcomp_lite.widgets.tree_state import tree_json

__all__ = ["Widget", "tree_json"]

SHARED = Path(__file__).with_name("shared")


def read(*paths: Path) -> str:
    """The files' text, one after another."""
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


class Widget(anywidget.AnyWidget):
    """A subclass in NAME.py defines `compute`, and NAME.js beside it defines `draw(view, state)`.

    Each example's state is computed at once, so that the static page can offer them all. With a
    kernel, the reader's own text becomes one more case.
    """

    prompt: ClassVar[str | None] = "Your own sentence"  # None: the widget takes no text
    multiline: ClassVar[bool] = False

    cases: traitlets.List = traitlets.List().tag(sync=True)
    options: traitlets.Dict = traitlets.Dict().tag(sync=True)

    def __init__(self, *examples: str) -> None:
        script = Path(inspect.getfile(type(self).compute)).with_suffix(".js")
        parts = [SHARED / f"{name}.js" for name in ("controls", "tree", "plot", "frame")]
        self._esm = read(*parts, script)
        self._css = read(SHARED / "widget.css", *script.parent.glob(f"{script.stem}.css"))
        super().__init__(
            cases=[self._case(text) for text in examples or [""]],
            options={"prompt": self.prompt, "multiline": self.multiline},
        )
        self.on_msg(self._answer)

    def compute(self, text: str) -> dict[str, Any]:
        """Everything that the script may need to show for this text, as plain JSON values."""
        raise NotImplementedError

    def _case(self, text: str) -> dict[str, Any]:
        # The round trip turns numpy's values into Python's, and refuses what a browser would.
        state = json.dumps(self.compute(text), default=lambda x: x.tolist(), allow_nan=False)
        return {"text": text, "state": json.loads(state)}

    def _answer(self, widget: Widget, message: dict[str, str], buffers: list[bytes]) -> None:
        try:
            self.send(self._case(message["text"]))
        except Exception as error:  # a callback's traceback would never reach the reader
            self.send({"error": str(error) or type(error).__name__})

    def static_html(self) -> str:
        """The same script and state, with a stand-in for the kernel's model."""
        name = f"sc-{uuid.uuid4().hex}"
        state = json.dumps({"cases": self.cases, "options": self.options}, separators=(",", ":"))
        state = state.replace("<", "\\u003c")
        return (
            f'<style>{self._css}</style><div id="{name}"></div>'
            f'<script type="module">{self._esm}\n'
            f'render({{ el: document.getElementById("{name}"), model: standIn({state}) }});'
            "</script>"
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict, dict]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self.static_html()}, metadata

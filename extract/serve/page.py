"""The files of the page. They are read at the start, so no request ever names a file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import StrictUndefined, Template

from .. import __version__
from ..reading.columns import MEASURES
from ..report.html import PAGE, STYLES
from . import limits
from .menu import Offer

_HERE = Path(__file__).parent
_STYLES = [*(PAGE / name for name in STYLES), _HERE / "page.css"]
_SCRIPTS = [
    *(PAGE / name for name in ("dom.js", "tree.js", "plot.js", "save.js")),
    *(_HERE / name for name in ("viewer.js", "roles.js", "steps.js", "curves.js", "measures.js")),
    *(_HERE / name for name in ("views.js", "results.js", "form.js", "page.js")),
]


class Resource(NamedTuple):
    """Something that the browser can fetch."""

    media_type: str
    text: str


def resources(offers: Mapping[str, Offer]) -> dict[str, Resource]:
    """Make the page that offers these models, with its styles and scripts, by their URL paths."""
    template = Template(
        _text([_HERE / "page.html.jinja"]), autoescape=True, undefined=StrictUndefined
    )
    page = template.render(offers=offers, measures=MEASURES, limits=limits, version=__version__)
    return {
        "/": Resource("text/html", page),
        "/page.css": Resource("text/css", _text(_STYLES)),
        "/page.js": Resource("text/javascript", _text(_SCRIPTS)),
    }


def _text(paths: Sequence[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)

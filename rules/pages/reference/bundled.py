"""Other people's work that the site sends to a reader. Tests hold it to the packages themselves."""

from typing import NamedTuple

MIT, ISC, BSD2, BSD3 = "MIT", "ISC", "BSD-2-Clause", "BSD-3-Clause"
OFL, PSF, MPL, CC_BY = "OFL-1.1", "PSF-2.0", "MPL-2.0", "CC-BY-4.0"


class Work(NamedTuple):
    name: str
    address: str
    job: str
    licences: tuple[str, ...]
    """By SPDX identifier."""
    npm: tuple[str, ...] = ()
    python: tuple[str, ...] = ()
    """With neither, it comes inside another work."""


def _github(repository: str) -> str:
    return f"https://github.com/{repository}"


def _scoped(scope: str, names: str) -> tuple[str, ...]:
    return tuple(f"@{scope}/{name}" for name in names.split())


FONTS = (
    Work(
        "Alegreya",
        _github("huertatipografica/Alegreya"),
        "The headings",
        (OFL,),
        npm=("@fontsource/alegreya",),
    ),
    Work(
        "Source Serif 4",
        _github("adobe-fonts/source-serif"),
        "The text",
        (OFL,),
        npm=("@fontsource/source-serif-4",),
    ),
    Work(
        "Font Awesome Free",
        "https://fontawesome.com",
        "The icons, with their font and code",
        (CC_BY, OFL, MIT),
    ),
)

PAGES = (
    Work("Sphinx", "https://www.sphinx-doc.org/", "Makes the pages", (BSD2,), python=("sphinx",)),
    Work("MiniSearch", _github("lucaong/minisearch"), "Search", (MIT,), npm=("minisearch",)),
    Work(
        "stemmer", _github("words/stemmer"), "Finds a word's other forms", (MIT,), npm=("stemmer",)
    ),
    Work(
        "Sphinx Book Theme",
        _github("executablebooks/sphinx-book-theme"),
        "The layout",
        (BSD3,),
        python=("sphinx-book-theme",),
    ),
    Work(
        "PyData Sphinx Theme",
        _github("pydata/pydata-sphinx-theme"),
        "The theme beneath that",
        (BSD3,),
        python=("pydata-sphinx-theme",),
    ),
    Work("Bootstrap", "https://getbootstrap.com/", "Menus and spacing", (MIT,)),
    Work("Popper", "https://popper.js.org/", "Places Bootstrap's tooltips", (MIT,)),
    Work(
        "MyST-NB",
        _github("executablebooks/myst-nb"),
        "Shows notebooks as pages",
        (BSD3,),
        python=("myst-nb",),
    ),
    Work("Pygments", "https://pygments.org", "Colours the code", (BSD2,), python=("pygments",)),
)

PANELS = (
    Work(
        "Pyodide",
        _github("pyodide/pyodide"),
        "Runs Python in your browser",
        (MPL,),
        npm=("pyodide",),
    ),
    Work("Python", "https://www.python.org/", "The language and its library", (PSF,)),
    Work(
        "Plotly.js",
        _github("plotly/plotly.js"),
        "The charts",
        (MIT,),
        npm=("plotly.js-cartesian-dist-min",),
    ),
    Work(
        "Jupyter Widgets",
        _github("jupyter-widgets/ipywidgets"),
        "Sliders and buttons",
        (BSD3,),
        npm=_scoped("jupyter-widgets", "base base-manager controls"),
        python=("ipywidgets",),
    ),
    Work(
        "Lumino",
        _github("jupyterlab/lumino"),
        "Lays out the controls",
        (BSD3,),
        npm=_scoped(
            "lumino",
            "algorithm collections commands coreutils disposable domutils dragdrop keyboard "
            "messaging properties signaling virtualdom widgets",
        ),
    ),
    Work(
        "comm", _github("ipython/comm"), "Links the controls to Python", (BSD3,), python=("comm",)
    ),
    Work(
        "traitlets",
        _github("ipython/traitlets"),
        "Keeps the controls' values",
        (BSD3,),
        python=("traitlets",),
    ),
)

GROUPS = {"fonts": FONTS, "pages": PAGES, "panels": PANELS}

BROUGHT_ALONG = {
    MIT: "backbone base64-js jquery lodash nouislider underscore",
    ISC: "d3-color d3-format",
}
"""The npm packages that Jupyter Widgets brings into the site's script, by licence."""

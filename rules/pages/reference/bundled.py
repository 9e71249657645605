"""Other people's work that the site sends to a reader. Tests hold it to the packages themselves."""

from typing import NamedTuple

MIT, ISC, BSD2, BSD3 = "MIT", "ISC", "BSD-2-Clause", "BSD-3-Clause"
OFL, PSF, MPL, CC_BY = "OFL-1.1", "PSF-2.0", "MPL-2.0", "CC-BY-4.0"


class BundledWork(NamedTuple):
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
    BundledWork(
        "Alegreya",
        _github("huertatipografica/Alegreya"),
        "The headings",
        (OFL,),
        npm=("@fontsource/alegreya",),
    ),
    BundledWork(
        "Source Serif 4",
        _github("adobe-fonts/source-serif"),
        "The text",
        (OFL,),
        npm=("@fontsource/source-serif-4",),
    ),
    BundledWork(
        "Font Awesome Free",
        "https://fontawesome.com",
        "The icons, with their font and code",
        (CC_BY, OFL, MIT),
    ),
)

PAGES = (
    BundledWork(
        "Sphinx", "https://www.sphinx-doc.org/", "Makes the pages", (BSD2,), python=("sphinx",)
    ),
    BundledWork("MiniSearch", _github("lucaong/minisearch"), "Search", (MIT,), npm=("minisearch",)),
    BundledWork(
        "stemmer", _github("words/stemmer"), "Finds a word's other forms", (MIT,), npm=("stemmer",)
    ),
    BundledWork(
        "Sphinx Book Theme",
        _github("executablebooks/sphinx-book-theme"),
        "The layout",
        (BSD3,),
        python=("sphinx-book-theme",),
    ),
    BundledWork(
        "PyData Sphinx Theme",
        _github("pydata/pydata-sphinx-theme"),
        "The theme beneath that",
        (BSD3,),
        python=("pydata-sphinx-theme",),
    ),
    BundledWork("Bootstrap", "https://getbootstrap.com/", "Menus and spacing", (MIT,)),
    BundledWork("Popper", "https://popper.js.org/", "Places Bootstrap's tooltips", (MIT,)),
    BundledWork(
        "MyST-NB",
        _github("executablebooks/myst-nb"),
        "Shows notebooks as pages",
        (BSD3,),
        python=("myst-nb",),
    ),
    BundledWork(
        "Pygments", "https://pygments.org", "Colours the code", (BSD2,), python=("pygments",)
    ),
)

PANELS = (
    BundledWork(
        "Pyodide",
        _github("pyodide/pyodide"),
        "Runs Python in your browser",
        (MPL,),
        npm=("pyodide",),
    ),
    BundledWork("Python", "https://www.python.org/", "The language and its library", (PSF,)),
    BundledWork(
        "Plotly.js",
        _github("plotly/plotly.js"),
        "The charts",
        (MIT,),
        npm=("plotly.js-cartesian-dist-min",),
    ),
    BundledWork(
        "Jupyter Widgets",
        _github("jupyter-widgets/ipywidgets"),
        "Sliders and buttons",
        (BSD3,),
        npm=_scoped("jupyter-widgets", "base base-manager controls"),
        python=("ipywidgets",),
    ),
    BundledWork(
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
    BundledWork(
        "comm", _github("ipython/comm"), "Links the controls to Python", (BSD3,), python=("comm",)
    ),
    BundledWork(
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

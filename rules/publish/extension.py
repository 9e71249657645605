"""The Sphinx extension that `_config.yml` names."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError

from rules.publish.assets import Assets, assemble
from rules.publish.errors import PublishError
from rules.publish.renderer import PANEL_CLASS

_FOLDER = "rulebook"
_TEMPLATES = Path(__file__).parent / "theme" / "templates"
_CODE_FOLD_LABEL = ' aria-label="Toggle hidden content"'


class _Site:
    """One build's dealings with the assets."""

    assets: Assets

    def prepare(self, app: Sphinx) -> None:
        try:
            self.assets = assemble()
        except PublishError as error:
            raise SphinxError(str(error)) from None
        app.add_css_file(f"{_FOLDER}/{self.assets.paths['book.css']}", priority=900)

    def dress_page(
        self, app: Sphinx, name: str, _template: str, context: dict[str, Any], _tree: object
    ) -> None:
        """Only a page with a panel gets the script that starts Python."""
        # myst-nb's label would hide the words "Show the code" from a screen reader.
        body = context["body"] = context.get("body", "").replace(_CODE_FOLD_LABEL, "")
        if name == "search":
            app.add_js_file(f"{_FOLDER}/{self.assets.paths['search.js']}", loading_method="defer")
        if f'class="{PANEL_CLASS}"' in body:
            paths = self.assets.paths
            attributes: dict[str, Any] = {"data-assets": json.dumps(paths)}
            app.add_js_file(f"{_FOLDER}/{paths['page.js']}", loading_method="defer", **attributes)

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        if failure is None and app.builder.format == "html":
            self.assets.write(Path(app.outdir, "_static", _FOLDER))
            # GitHub Pages hides folders that begin with an underscore unless it finds this.
            Path(app.outdir, ".nojekyll").touch()


def _every_page(_app: Sphinx, env: BuildEnvironment, *_changes: set[str]) -> list[str]:
    """Sphinx cannot see that a figure in a notebook depends on `rules`, so run them all."""
    return sorted(env.found_docs)


def _add_templates(_app: Sphinx, config: Config) -> None:
    config.templates_path.insert(0, str(_TEMPLATES))


def setup(app: Sphinx) -> dict[str, Any]:
    app.warningiserror = True
    site = _Site()
    app.connect("config-inited", _add_templates)
    app.connect("builder-inited", site.prepare)
    app.connect("env-get-outdated", _every_page)
    app.connect("html-page-context", site.dress_page)
    app.connect("build-finished", site.finish)
    return {"parallel_read_safe": True}

"""Jinja templates, with everything escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from goldpoint.rules.notation import format_play

_environment = Environment(
    loader=PackageLoader("goldpoint.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters["notation"] = lambda play: format_play(play.steps)


def render(template: str, /, **context: object) -> str:
    return _environment.get_template(template).render(context)

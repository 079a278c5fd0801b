"""This module finds where Python, the pages' templates and the scripts ask for a message."""

import ast
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

import goldpoint

SOURCE = Path(goldpoint.__file__).parent

_SCRIPT_CALL = re.compile(r"""\b(?:say|message)\(\s*(["`])(.+?)\1""")


class Use(NamedTuple):
    place: str
    key: str
    """The key has a `*` for each part that is chosen by data."""
    arguments: set | None
    """The arguments are given by name, or are None if the names cannot be read from the code."""

    def fits(self, key):
        return fnmatchcase(key, self.key)


def page_templates():
    """Parse each Jinja template, and map its path to its syntax tree."""
    paths = sorted(SOURCE.glob("web/*/templates/**/*.*"))
    return {path: Environment().parse(path.read_text("utf-8")) for path in paths}


def scripts():
    return {path: path.read_text("utf-8") for path in sorted(SOURCE.glob("web/static/js/**/*.js"))}


def uses():
    return [*_in_python(), *_in_pages(), *_in_scripts()]


def _in_python():
    trees = {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}
    for path, call in _keyed_calls(trees):
        is_by_name = ast.unparse(call.func) != "Message" and all(k.arg for k in call.keywords)
        arguments = {keyword.arg for keyword in call.keywords} if is_by_name else None
        for key in _python_keys(call.args[0]):
            yield Use(f"{path.relative_to(SOURCE)}:{call.lineno}", key, arguments)


def _python_keys(node):
    if isinstance(node, ast.Constant):
        yield node.value
    elif isinstance(node, ast.JoinedStr):
        yield "".join(each.value if isinstance(each, ast.Constant) else "*" for each in node.values)
    elif isinstance(node, ast.IfExp):
        yield from (*_python_keys(node.body), *_python_keys(node.orelse))


def _keyed_calls(trees):
    """Yield each call that is given a message's key, with its file."""
    classes = [n for tree in trees.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    errors = {"GoldpointError"}
    while more := {c.name for c in classes if errors & set(map(ast.unparse, c.bases))} - errors:
        errors |= more
    with_own_arguments = {
        each.name
        for each in classes
        if any(getattr(member, "name", "") == "__init__" for member in each.body)
    } - {"GoldpointError"}
    makers = {"Message", "Message.of"} | (errors - with_own_arguments)
    for path, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in makers:
                yield path, node
            elif isinstance(node, ast.ClassDef) and node.name in errors & with_own_arguments:
                calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
                yield from ((path, c) for c in calls if ast.unparse(c.func) == "super().__init__")


def _in_pages():
    for path, tree in page_templates().items():
        for call in tree.find_all(nodes.Call):
            if getattr(call.node, "name", "") in ("say", "message"):
                arguments = None if call.dyn_kwargs else {each.key for each in call.kwargs}
                for key in _page_keys(call.args[0]):
                    yield Use(f"{path.relative_to(SOURCE)}:{call.lineno}", key, arguments)


def _page_keys(node):
    if isinstance(node, nodes.Const):
        yield node.value
    elif isinstance(node, nodes.Concat):
        yield "".join(each.value if isinstance(each, nodes.Const) else "*" for each in node.nodes)
    elif isinstance(node, nodes.CondExpr):
        yield from (*_page_keys(node.expr1), *_page_keys(node.expr2))


def _in_scripts():
    for path, text in scripts().items():
        for _, written in _SCRIPT_CALL.findall(text):
            key = re.sub(r"\$\{.*?\}", "*", written)
            is_shared = key.startswith("side.")
            yield Use(str(path.relative_to(SOURCE)), key if is_shared else f"browser.{key}", None)

"""The package's structure: imports run one way, and no module reads another's private names."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "python" / "xulase"
NAMED_TUPLE_METHODS = {"_asdict", "_fields", "_make", "_replace"}


def parsed(package):
    """Each module's tree, by the parts of its name below the package."""
    return {
        path.relative_to(package).with_suffix("").parts: ast.parse(path.read_text("utf-8"))
        for path in package.rglob("*.py")
    }


def imports(module, tree, modules):
    """The modules of the package that one imports, even inside a function or only for types."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = (*module[: -node.level], *(node.module.split(".") if node.module else ()))
            for alias in node.names:
                if alias.name != "_core":
                    named = (*base, alias.name)
                    yield from [m for m in (named, (*named, "__init__"), base, (*base, "__init__")) if m in modules][:1]


def check_one_way(modules):
    """In each folder, its files and whole subfolders must fall into an order."""
    needs = {}
    for module, tree in modules.items():
        for target in set(imports(module, tree, modules)) - {module}:
            depth = next(depth for depth, part in enumerate(module, 1) if part != target[depth - 1])
            needs.setdefault("/".join(module[:depth]), set()).add("/".join(target[:depth]))
    return list(TopologicalSorter(needs).static_order())


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLE_METHODS


def foreign_private_names(tree):
    """Private names that a module imports, or reads from an object although only another module sets them."""
    nodes = list(ast.walk(tree))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute) and is_private(node.attr)]
    attributes = [node for node in attributes if ast.unparse(node.value) != "_core"]  # the type aliases of its stub
    own = {node.attr for node in attributes if isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")}
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    found = {node.attr for node in attributes} - own - {"_exit", "_"}  # os._exit and spaCy's doc._ are documented
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module != "_core":  # whose stub keeps its type aliases private
            found |= {alias.name for alias in node.names if is_private(alias.name) and alias.name != "_core"}
    return found


def test_imports_run_one_way():
    order = check_one_way(parsed(PACKAGE))
    assert order.index("results") < order.index("report") < order.index("summary") < order.index("cli")


def test_no_module_reads_the_private_names_of_another():
    found = {"/".join(module): foreign_private_names(tree) for module, tree in parsed(PACKAGE).items()}
    assert "api" in found
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize("back", ["from ..low import a", "def f():\n    from ..low.b import c", "from .. import low"])
def test_a_cycle_between_folders_is_found(back):
    sources = {"low/__init__": "", "low/a": "from ..high.d import e", "low/b": "", "high/d": "", "high/f": back}
    with pytest.raises(CycleError):
        check_one_way({tuple(name.split("/")): ast.parse(source) for name, source in sources.items()})


def test_private_names_are_found():
    source = "from .a import _b\nclass C:\n    def f(self, other):\n        self._own = other._own + other._theirs"
    assert foreign_private_names(ast.parse(source)) == {"_b", "_theirs"}

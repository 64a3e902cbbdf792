"""Compiles a program for each line of its input, and runs none of them.

A request is {"files": [[path, text], ...], "drawing": [the modules that draw]}, with the entry first.
Its answer is a line of JSON with the first error, or else the modules that are missing.
"""
import ast
import json
import sys

IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
NATIVE_PARTS = {"curses": "_curses"}
# On Windows they would read the real keyboard, and wait while a sound plays.
CONSOLE = ["msvcrt", "winsound"]


def is_guard(node):
    """Whether the program is ready for an import under this node to fail."""
    if isinstance(node, ast.Try):
        kinds = [part for handler in node.handlers for part in getattr(handler.type, "elts", [handler.type])]
        return any(kind is None or getattr(kind, "id", "") in IMPORT_ERRORS for kind in kinds)
    return isinstance(node, ast.If) and getattr(getattr(node.test, "left", None), "id", "") != "__name__"


def is_installed(module):
    return any(finder.find_spec(NATIVE_PARTS.get(module, module), None) for finder in sys.meta_path)


def imports_of(node):
    """Each top-level module that a statement imports, with the names that it binds."""
    if isinstance(node, ast.Import):
        return [(name.name.split(".")[0], [name.asname or name.name.split(".")[0]]) for name in node.names]
    if isinstance(node, ast.ImportFrom) and node.level == 0:
        return [(node.module.split(".")[0], [name.asname or name.name for name in node.names])]
    return []


def missing_in(path, tree, own, drawing, shares_names):
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | {"*"}
    guarded = {inner for node in ast.walk(tree) if is_guard(node) for inner in ast.walk(node)}
    for node in ast.walk(tree):
        for module, names in imports_of(node):
            # What draws gets a stand-in even where it is installed, so that no window opens.
            is_there = module not in drawing + CONSOLE and is_installed(module)
            if module in own or is_there or (node in guarded and module != "msvcrt"):
                continue
            is_used = shares_names or not used.isdisjoint(names)
            yield {"module": module, "file": path, "line": node.lineno, "used": is_used}


def check(files, drawing):
    texts = dict(files)
    paths = list(texts)
    own = {part[:-3] if part.endswith(".py") else part for path in paths for part in path.split("/")[3:]}
    missing = []
    for path, text in texts.items():
        try:
            compile(text, path, "exec")
            tree = ast.parse(text, path)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
            return {"error": {"file": path, "line": getattr(error, "lineno", None) or 1, "message": message}}
        # Another file may take a name from this one.
        shares_names = path != paths[0] and any("import *" in other for other in texts.values())
        missing.extend(missing_in(path, tree, own, drawing, shares_names))
    return {"missing": missing}


del sys.path[0]
for request in sys.stdin:
    print(json.dumps(check(**json.loads(request))), flush=True)

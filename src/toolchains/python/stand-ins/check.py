"""check.py <modules that draw, with commas> <files>

Compiles the files, runs none of them, and prints as JSON the first error and the modules that are missing.
It imports only what is built in: the json and ast modules would double its time.
"""
import _ast
import sys

IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
NATIVE_PARTS = {"curses": "_curses"}
DRAWING = sys.argv[1].split(",")
needs_site = False


def quoted(text):
    return '"%s"' % "".join(c if c.isalnum() or c in " /." else "\\u%04x" % min(ord(c), 0xFFFD) for c in text)


def nodes_of(tree):
    """Each node, and whether the program is ready for an import there to fail."""
    pending = [(tree, False)]
    for node, guarded in pending:
        yield node, guarded
        if isinstance(node, _ast.Try):
            kinds = [handler.type for handler in node.handlers]
            kinds = [part for kind in kinds for part in getattr(kind, "elts", [kind])]
            guarded = guarded or any(kind is None or getattr(kind, "id", "") in IMPORT_ERRORS for kind in kinds)
        elif isinstance(node, _ast.If):
            guarded = guarded or not is_main_test(node.test)
        for field in node._fields:
            value = getattr(node, field, None)
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, _ast.AST):
                    pending.append((child, guarded))


def is_main_test(test):
    return getattr(getattr(test, "left", None), "id", "") == "__name__"


def is_installed(module):
    global needs_site
    module = NATIVE_PARTS.get(module, module)
    if any(finder.find_spec(module, None) for finder in sys.meta_path):
        return True
    if needs_site:
        return False
    needs_site = True
    import site

    site.main()
    return is_installed(module)


def imports_of(node):
    """Each top-level module that a statement imports, with the names that it binds."""
    if isinstance(node, _ast.Import):
        return [(name.name.split(".")[0], [name.asname or name.name.split(".")[0]]) for name in node.names]
    if isinstance(node, _ast.ImportFrom) and node.level == 0:
        return [(node.module.split(".")[0], [name.asname or name.name for name in node.names])]
    return []


def missing_in(path, tree, own, is_alone):
    nodes = list(nodes_of(tree))
    used = {node.id for node, _ in nodes if isinstance(node, _ast.Name)} | {"*"}
    for node, guarded in nodes:
        for module, names in imports_of(node):
            # What draws gets a stand-in even where it is installed, so that no window opens.
            is_there = module not in DRAWING and is_installed(module)
            if module in own or is_there or (guarded and module != "msvcrt"):
                continue
            # Another file may take the name from this one.
            is_used = "true" if used.intersection(names) or not is_alone else "false"
            yield '{"module":%s,"file":%s,"line":%d,"used":%s}' % (quoted(module), quoted(path), node.lineno, is_used)


def check(paths):
    own = {part[:-3] if part.endswith(".py") else part for path in paths for part in path.split("/")[3:]}
    missing = []
    for path in paths:
        with open(path, encoding="utf-8") as file:
            text = file.read()
        try:
            compile(text, path, "exec")
            tree = compile(text, path, "exec", _ast.PyCF_ONLY_AST)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
            line = getattr(error, "lineno", None) or 1
            return '{"error":{"file":%s,"line":%d,"message":%s}}' % (quoted(path), line, quoted(message))
        shares_names = path != paths[0] and any("import *" in open(other, encoding="utf-8").read() for other in paths)
        missing.extend(missing_in(path, tree, own, not shares_names))
    return '{"missing":[%s],"needsSite":%s}' % (",".join(missing), "true" if needs_site else "false")


del sys.path[0]
print(check(sys.argv[2:]))

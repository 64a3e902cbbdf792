"""Gives Python 2's meanings to a program whose syntax has been rewritten. Only the student's modules see them."""
import ast
import builtins
import functools
import itertools
import math
import string
import sys
from importlib.machinery import SourceFileLoader

TUPLE = "knightmark_tuple_"
open_lines = set()


def print_to(stream, *items, newline=True):
    """After a trailing comma, the next item on that line gets a space before it."""
    for text in map(str, items):
        stream.write(" " + text if stream in open_lines else text)
        (open_lines.discard if text.endswith(tuple("\n\t\r")) else open_lines.add)(stream)
    if newline:
        stream.write("\n")
        open_lines.discard(stream)


def raw_input(prompt=""):
    print_to(sys.stdout, "", newline=False)
    open_lines.clear()
    return input(prompt)


def evaluated_input(prompt=""):
    caller = sys._getframe(1)
    return eval(raw_input(prompt).strip(), caller.f_globals, caller.f_locals)


def divide(left, right):
    return left // right if is_whole(left) and is_whole(right) else left / right


def is_whole(value):
    return isinstance(value, int) or getattr(getattr(value, "dtype", None), "kind", "") in ("i", "u")


def order(cmp=None, key=None, reverse=False):
    if cmp is None:
        return {"key": key, "reverse": reverse}
    compared = functools.cmp_to_key(cmp)
    return {"key": lambda item: compared(key(item) if key else item), "reverse": reverse}


def old_filter(test, items):
    kept = filter(test, items)
    if isinstance(items, str):
        return "".join(kept)
    return tuple(kept) if isinstance(items, tuple) else list(kept)


def old_round(number, digits=0):
    return math.copysign(math.floor(abs(number) * 10**digits + 0.5) / 10**digits, number)


def old_class(cls):
    """Objects can always be hashed and ordered: by `__cmp__`, or else as equals."""
    for old, new in [("__nonzero__", "__bool__"), ("next", "__next__"), ("__div__", "__truediv__")]:
        if callable(vars(cls).get(old)):
            setattr(cls, new, vars(cls)[old])
    for name in ["__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"]:
        if "__cmp__" in vars(cls) and name not in vars(cls):
            setattr(cls, name, lambda self, other, test=getattr(int, name): test(int(self.__cmp__(other)), 0))
    if cls.__lt__ is object.__lt__ and cls.__gt__ is object.__gt__:
        cls.__lt__ = lambda self, other: False
    if cls.__hash__ is None:
        cls.__hash__ = object.__hash__
    return cls


METHODS = {
    "has_key": (dict, lambda table, key: key in table),
    "keys": (dict, lambda table: list(table.keys())),
    "values": (dict, lambda table: list(table.values())),
    "items": (dict, lambda table: list(table.items())),
    "iterkeys": (dict, iter),
    "itervalues": (dict, lambda table: iter(table.values())),
    "iteritems": (dict, lambda table: iter(table.items())),
    "sort": (list, lambda items, *args, **options: list.sort(items, **order(*args, **options))),
    "next": (object, next),
    "encode": (str, lambda text, *how: text),
    "decode": (str, lambda text, *how: text),
}


def method(owner, name):
    kind, old = METHODS[name]
    is_own = hasattr(owner, name) and not hasattr(kind, name) or "__code__" in dir(getattr(type(owner), name, 0))
    return functools.partial(old, owner) if isinstance(owner, kind) and not is_own else getattr(owner, name)


BUILTINS = dict(
    vars(builtins),
    knightmark_print=lambda *items, newline=True: print_to(sys.stdout, *items, newline=newline),
    knightmark_print_to=print_to,
    knightmark_divide=divide,
    knightmark_method=method,
    knightmark_class=old_class,
    raw_input=raw_input,
    input=evaluated_input,
    xrange=range,
    range=lambda *bounds: list(range(*bounds)),
    map=lambda function, *lists: list(map(function, *lists)),
    zip=lambda *lists: list(zip(*lists)),
    filter=old_filter,
    sorted=lambda items, *args, **options: sorted(items, **order(*args, **options)),
    round=old_round,
    cmp=lambda left, right: 0 if left == right else -1 if left < right else 1,
    reduce=functools.reduce,
    reload=lambda module: module,
    long=int,
    unicode=str,
    basestring=str,
    unichr=chr,
    file=open,
    StandardError=Exception,
)


def call(name, *args):
    return ast.Call(ast.Name("knightmark_" + name, ast.Load()), list(args), [])


def unpackings(function):
    """Each tuple parameter, as the target and the value of an assignment."""
    for name in (parameter.arg for parameter in function.args.args if parameter.arg.startswith(TUPLE)):
        target = ast.parse(bytes.fromhex(name[len(TUPLE) :]).decode() + " = 0").body[0].targets[0]
        for part in ast.walk(target):
            ast.copy_location(part, function)
        yield target, ast.Name(name, ast.Load())


class OldMeanings(ast.NodeTransformer):
    divides_exactly = False

    def visit_ImportFrom(self, node):
        if node.module == "__future__" and any(name.name == "division" for name in node.names):
            self.divides_exactly = True
        return node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if self.divides_exactly or not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(call("divide", node.left, node.right), node)

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if not self.divides_exactly and isinstance(node.op, ast.Div):
            node.value = call("divisor", node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if node.attr not in METHODS or not isinstance(node.ctx, ast.Load):
            return node
        return ast.copy_location(call("method", node.value, ast.Constant(node.attr)), node)

    def visit_ClassDef(self, node):
        node.decorator_list.append(ast.Name("knightmark_class", ast.Load()))
        return self.generic_visit(node)

    def visit_FunctionDef(self, node):
        node.body[:0] = [ast.Assign([target], value) for target, value in unpackings(node)]
        return self.generic_visit(node)

    def visit_Lambda(self, node):
        loops = [ast.comprehension(target, ast.List([value], ast.Load()), [], 0) for target, value in unpackings(node)]
        if loops:
            node.body = call("first", ast.ListComp(node.body, loops))
        return self.generic_visit(node)


class Divisor:
    """The right side of `/=`, so that the left is worked out only once."""

    __array_ufunc__ = None

    def __init__(self, value):
        self.value = value

    def __rtruediv__(self, left):
        return divide(left, self.value)


BUILTINS.update(knightmark_divisor=Divisor, knightmark_first=lambda items: items[0])


def run(source, path, names):
    tree = ast.fix_missing_locations(OldMeanings().visit(ast.parse(source, path)))
    names["__builtins__"] = BUILTINS
    exec(compile(tree, path, "exec"), names)


def install(root):
    """Makes the modules under `root` load as Python 2, and puts back what the standard library has lost."""
    load = SourceFileLoader.exec_module

    def exec_module(loader, module):
        if not loader.path.startswith(root):
            return load(loader, module)
        run(loader.get_data(loader.path), loader.path, vars(module))

    SourceFileLoader.exec_module = exec_module
    vars(sys).update(maxint=sys.maxsize, setdefaultencoding=lambda name: None)
    vars(itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=itertools.zip_longest)
    vars(string).update(letters=string.ascii_letters, lowercase=string.ascii_lowercase, uppercase=string.ascii_uppercase)
    vars(string).update({name: getattr(str, name) for name in "split strip lower upper rjust ljust center zfill".split()})
    vars(string).update(atoi=int, join=lambda words, between=" ": between.join(words))

"""Runs a student's program.

launch.py <sources' folder> <entry> <2 or 3> <missing modules, with commas> <modules that draw> [arguments]
"""
import builtins
import gc
import io
import os
import stat
import sys
import time

CLEAR_SCREEN = "\033[2J\033[H"
MAX_DRAWING_CALLS = 200000
Module = type(sys)


class Keyboard(io.FileIO):
    """Shows the prompt before each read."""

    def readinto(self, buffer):
        Drawing.calls = 0
        sys.stdout.flush()
        return super().readinto(buffer)

    def readall(self):
        sys.stdout.flush()
        return super().readall()


class Nothing(str):
    """A colour or a sound: it prints as nothing, and so does whatever is taken from it."""

    def __getattr__(self, name):
        return self

    def __call__(self, *args, **options):
        return self


class Drawing:
    """Anything from a library that draws. It takes every order; to ask it for a value takes a real window."""

    calls = 0  # since the last read

    def __init__(self, *args, **options):
        if type(self) is not Drawing:
            Drawing.calls += 1

    def __call__(self, *args, **options):
        Drawing.calls += 1
        if Drawing.calls > MAX_DRAWING_CALLS:
            stop_for_window()
        return Drawing()

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return Drawing()

    def __mro_entries__(self, bases):
        return (Drawing,)

    def __iter__(self):
        return iter([Drawing(), Drawing()])  # figure, axes = subplots()

    __hash__ = object.__hash__


def stop_for_window(*operands):
    sys.stdout.flush()
    os.write(2, b"\nknightmark-crash\tneeds-window\t\t\n")
    os._exit(1)


for operator in "getitem setitem enter add radd sub rsub mul rmul truediv floordiv or neg".split():
    setattr(Drawing, "__%s__" % operator, lambda *operands: Drawing())
for operator in "bool index int float str len eq lt le gt ge contains".split():
    setattr(Drawing, "__%s__" % operator, stop_for_window)
Drawing.__exit__ = lambda *error: False


class StandIns:
    """Imports the modules that this machine lacks."""

    def __init__(self, modules, drawing):
        self.modules = modules
        self.drawing = drawing

    def find_spec(self, name, path=None, target=None):
        if name.split(".")[0] not in self.modules:
            return None
        return type(sys.__spec__)(name, self, is_package=True)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        members = MEMBERS.get(module.__name__, {})
        draws = module.__name__.split(".")[0] in self.drawing
        member = Drawing().__getattr__ if draws else lambda name: Nothing()
        vars(module).update(members, __all__=list(members), __getattr__=member)


def read_key():
    return input()[:1] or "\r"


def run_shell(command):
    words = str(command).lower()
    if "cls" in words or "clear" in words:
        sys.stdout.write(CLEAR_SCREEN)
    elif "pause" in words:
        sys.stdout.write("\n")
    return 0


MEMBERS = {
    "msvcrt": {
        "getch": lambda: read_key().encode(),
        "getche": lambda: read_key().encode(),
        "getwch": read_key,
        "getwche": read_key,
        "kbhit": lambda: False,
    },
    "colorama": dict.fromkeys(["init", "deinit", "Fore", "Back", "Style", "just_fix_windows_console"], Nothing()),
    "termcolor": {
        "colored": lambda text, *looks, **more: str(text),
        "cprint": lambda text, *looks, end="\n", **more: print(text, end=end),
    },
}


def replace_waits(source):
    time.sleep = lambda seconds: None
    os.system = run_shell
    os.get_terminal_size = lambda descriptor=1: os.terminal_size((120, 30))
    if "asyncio" in source:
        import asyncio

        real_sleep = asyncio.sleep
        asyncio.sleep = lambda delay, result=None: real_sleep(0, result)
    if "subprocess" in source:
        import subprocess

        subprocess.call = lambda command, *args, **options: run_shell(command)
        subprocess.run = lambda command, *args, **options: subprocess.CompletedProcess(command, run_shell(command))
    if "windll" in source and sys.platform != "win32":
        import ctypes

        # Programs call Windows for the console's title, colours and code page.
        ctypes.windll = Nothing()


def restore_old_names(source):
    """What recent versions of Python 3 have dropped."""
    vars(time).setdefault("clock", time.perf_counter)
    if "collections" in source:
        import collections.abc

        for name in collections.abc.__all__:
            vars(collections).setdefault(name, vars(collections.abc).get(name))


def prepare_streams():
    sys.stdout.reconfigure(line_buffering=True, errors="replace")
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(0, closefd=False)), "utf-8", "replace")


def prepare_stack():
    sys.setrecursionlimit(20000)
    try:
        import resource

        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (64 << 20 if hard < 0 else min(hard, 64 << 20), hard))
    except (ImportError, ValueError, OSError):
        sys.setrecursionlimit(2000)


def is_for_want_of_window(error, drawing, source):
    """A stand-in has no names for `import *` to bring, and what it gives is no number or text."""
    if isinstance(error, ImportError):
        return (error.name or "").split(".")[0] in drawing
    if isinstance(error, NameError):
        starred = [line.split()[1] for line in source.splitlines() if line.startswith("from ") and "*" in line]
        return any(module.split(".")[0] in drawing for module in starred)
    if Drawing.calls and "values to unpack" in str(error):
        return True
    return type(error).__name__ == "TclError" or "Drawing" in str(error)


def report(error, root):
    """The last line is for the grader."""
    sys.stdout.flush()
    frames = []
    trace = error.__traceback__
    while trace:
        path = trace.tb_frame.f_code.co_filename
        if path.startswith(root):
            frames = frames[-9:] + [(path, trace.tb_lineno)]
        trace = trace.tb_next
    for path, line in frames:
        print('  File "%s", line %d' % (os.path.relpath(path, root), line), file=sys.stderr)
    name = type(error).__name__
    place = "%s\t%d" % (os.path.relpath(frames[-1][0], START), frames[-1][1]) if frames else "\t"
    print("%s: %s\n\nknightmark-crash\t%s\t%s" % (name, error, name, place), file=sys.stderr)


def fork_for_each_run(channel):
    """Spares each run the start of Python. It returns only in a child, and no student's code has run before."""
    # Otherwise each child's last collection would copy all of the interpreter's memory.
    gc.freeze()
    while os.read(channel, 1):
        child = os.fork()
        if child == 0:
            os.close(channel)
            for stream, path, mode in (0, "/dev/stdin", os.O_RDONLY), (1, "/dev/stdout", os.O_WRONLY):
                if stat.S_ISFIFO(os.fstat(stream).st_mode):
                    reopened = os.open(path, mode)
                    os.dup2(reopened, stream)
                    os.close(reopened)
            return
        status = os.waitpid(child, 0)[1]
        code = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(channel, b"%d\n" % code)
    os._exit(0)


def main():
    root, entry = (os.path.abspath(path) for path in sys.argv[1:3])
    is_python_2 = sys.argv[3] == "2"
    missing, drawing = (names.split(",") for names in sys.argv[4:6])
    sys.argv[:6] = [os.path.basename(entry)]
    with open(entry, encoding="utf-8") as file:
        source = file.read()
    folders, texts = [], []
    for folder, _, names in os.walk(root):
        folders.append(folder)
        paths = [os.path.join(folder, name) for name in names if name.endswith(".py")]
        texts.extend(open(path, encoding="utf-8").read() for path in paths)
    every_source = "\n".join(texts)
    replace_waits(every_source)
    restore_old_names(every_source)
    prepare_streams()
    prepare_stack()
    if "msvcrt" in missing:
        # Loaded after the stand-in, it would take this system for Windows.
        __import__("subprocess")
        sys.modules.pop("msvcrt", None)
    if is_python_2:
        import python2
    sys.meta_path.insert(0, StandIns(missing, drawing))
    # An editor puts the project's folders on the path, besides the entry's own.
    sys.path[0] = os.path.dirname(entry)
    sys.path.extend(folders)
    builtins.exit = builtins.quit = sys.exit
    program = sys.modules["__main__"] = Module("__main__")
    program.__file__ = os.path.abspath(sys.argv[0])
    if "\nfrom ." in "\n" + source:
        sys.path.append(os.path.dirname(sys.path[0]))
        program.__package__ = os.path.basename(sys.path[0])
    code = None if is_python_2 else compile(source, entry, "exec")
    if "KNIGHTMARK_STARTER" in os.environ:
        fork_for_each_run(int(os.environ.pop("KNIGHTMARK_STARTER")))
    try:
        if is_python_2:
            python2.install(root)
            python2.run(source, entry, vars(program))
        else:
            exec(code, vars(program))
    except SystemExit:
        if not Drawing.calls:
            raise
    except Exception as error:
        if is_for_want_of_window(error, drawing, every_source):
            stop_for_window()
        report(error, root)
        sys.exit(1)
    # What it drew last may have been its answer.
    if Drawing.calls:
        stop_for_window()


START = os.getcwd()
main()

import { type Ending, printedText, type Run } from '../results/run.js';
import { NEEDS_WINDOW } from './gui.js';
import type { Built } from './toolchain.js';

/** The last thing that a launcher writes to standard error for an uncaught exception. */
const CRASH_LINE = /\n?^knightmark-crash\t([^\t\n]{1,200})\t([^\t\n]*)\t(\d*)\r?\n?/m;
const OUT_OF_MEMORY = /^(OutOfMemoryError|\w*MemoryError|EOutOfMemory|std::bad_alloc)$/;
/** Java's event thread, or a `catch`, prints its exception and lets the program end as if all were well. */
const NO_DISPLAY =
  /\bjava\.awt\.(HeadlessException|AWTError)|\blib(awt|fontmanager)\w*\.so|\bFontconfig head|\b_tkinter\.TclError/;

/** Turns what a language's runtime said on its way out into the run's ending. */
export function withEnding<Measured extends Run>(run: Measured, built: Built, usesGui: boolean): Measured {
  const ending = endingOf(run, built, usesGui);
  const stderr = run.stderr.replace(CRASH_LINE, '');
  if (ending.kind !== 'crash' || ending.cause === NEEDS_WINDOW) return { ...run, stderr, ending };
  return { ...run, stderr, ending: { ...ending, cause: built.crashCause ?? ending.cause } };
}

export function crash(cause: string, file?: string, line?: number): Ending {
  if (OUT_OF_MEMORY.test(cause)) return { kind: 'memory-limit' };
  if (cause === NEEDS_WINDOW) return { kind: 'crash', cause };
  return file && line ? { kind: 'crash', cause, file, line } : { kind: 'crash', cause };
}

function endingOf(run: Run, built: Built, usesGui: boolean): Ending {
  const { ending, stderr, turns } = run;
  if (NO_DISPLAY.test(stderr)) return crash(NEEDS_WINDOW);
  if (ending.kind === 'exited' && ending.code === 0) {
    return usesGui && printedText(turns).trim() === '' ? crash(NEEDS_WINDOW) : ending;
  }
  if (ending.kind !== 'crash' && ending.kind !== 'exited') return ending;
  const [, cause, file = '', line] = CRASH_LINE.exec(stderr) ?? [];
  if (cause === undefined) return built.endingOf?.(run) ?? ending;
  return crash(cause, built.pathOf?.(file), Number(line));
}

import type { Clues } from '../forms/input/form.js';
import type { SourceFile } from '../results/files.js';
import type { Prompt } from './prompt.js';
import { type Script, startOf } from './script.js';
import type { Session, Terminal } from './session.js';
import type { SourceHints } from './source-hints.js';
import type { Case, Task } from './task.js';

/** One program and one task. */
export interface Context {
  task: Task;
  terminal: Terminal;
  hints: SourceHints;
  /** The data files that came with the program, which show what it expects a file to hold. */
  samples: readonly SourceFile[];
}

export function cluesOf(prompt: Prompt, hints: SourceHints): Clues {
  const showsCommas = (topic: string): boolean => topic === 'comma' && hints.splitsAtCommas;
  return {
    prompt: prompt.text,
    source: hints.text,
    asks: (topic) => showsCommas(topic) || prompt.asks(topic),
    mentions: (topic) => showsCommas(topic) || prompt.mentions(topic),
  };
}

/** Starts the program for a case. Nothing, if the script cannot spell it. */
export async function launch(
  { terminal, hints, task }: Context,
  script: Pick<Script, 'launch' | 'steps'>,
  item: Case,
  { isTry = false } = {},
): Promise<Session | undefined> {
  const start = startOf(script, item);
  const watchesFiles = hints.writesFiles || task.rules.outputFile !== undefined;
  return start && terminal.start({ ...start, watchesFiles, cutsLoops: isTry });
}

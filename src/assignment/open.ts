import { createHash } from 'node:crypto';
import { isAbsolute } from 'node:path';
import type { Exercise, Problem } from '../exercises/contract.js';
import { InputError, MachineError, messageOf, WordedError } from '../messages/errors.js';
import type { Assignment, Settings } from './assignment.js';
import { loadExercise } from './exercise-module.js';
import { Mistake } from './mistake.js';
import { codeOfModule } from './module-code.js';

/** Rebuilds an assignment from its stored settings, without its file. */
export async function openAssignment(settings: Settings): Promise<Assignment> {
  const exercise = await loadExercise(settings.exercise);
  return assemble(settings, exercise, configure(exercise, settings));
}

export function configure(
  exercise: Exercise,
  { options, dialogue }: Pick<Settings, 'options' | 'dialogue'>,
): Problem {
  const problem = askExercise(exercise, () => exercise.configure(options, dialogue));
  const member = (['cases', 'input', 'judge'] as const).find((name) => typeof problem?.[name] !== 'function');
  if (member) throw new InputError('assignment.module-incomplete', { path: exercise.id, member });
  return problem;
}

/** Calls into an exercise. Its own errors are worded with its messages, and any other is a grader's error. */
export function askExercise<Answer>(exercise: Exercise, ask: () => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Mistake) throw error;
    if (!(error instanceof WordedError)) throw new MachineError('grader-error', { detail: messageOf(error) });
    error.catalogs = exercise.messages;
    throw error;
  }
}

export function assemble(settings: Settings, exercise: Exercise, problem: Problem): Assignment {
  const module = isAbsolute(settings.exercise) ? settings.exercise : undefined;
  const { options, dialogue, cases, languages, limits, deductions, passMark, source, late } = settings;
  const code = module ? codeOfModule(module) : settings.exercise;
  const runHash = hashOf({ code, options, dialogue, cases, languages, limits });
  const rubric = settings.rubric.map(({ id, points, manual }) => ({ id, points, manual }));
  return {
    settings,
    hash: hashOf({ runHash, rubric, deductions, passMark, source, late }),
    runHash,
    paths: [settings.file, module].filter((path) => path !== undefined),
    exercise,
    problem,
  };
}

/** The order of keys does not matter. */
function hashOf(data: unknown): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash('sha256').update(JSON.stringify(data, sortKeys)).digest('hex');
}

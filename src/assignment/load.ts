import type { Problem } from '../exercises/contract.js';
import { InputError } from '../messages/errors.js';
import type { Locale, Values } from '../messages/words.js';
import type { Assignment, Settings } from './assignment.js';
import { resolveCases } from './cases.js';
import { blame, type Draft, placeMistake, readDraft } from './draft.js';
import { flagOf, flagsFor } from './flags.js';
import { Mistake } from './mistake.js';
import { askExercise, assemble, configure } from './open.js';
import { exerciseSchema } from './schema.js';
import { requireSimilarityPaths, resolveSettings } from './settings.js';
import { validate } from './validate.js';

export interface Use {
  /** The exercise's options, over those of the file. */
  options?: Record<string, unknown>;
  /** The language of titles that are written in several. By default, the file's own or English. */
  locale?: Locale;
  /** `answers` is for judging or solving one case: the exercise's default cases are not worked out. */
  purpose?: 'answers' | 'submission' | 'class';
}

/** A built-in assignment by name, or a file. By default, `knightmark.yaml` here, else `knight-tour`. */
export async function loadAssignment(nameOrPath?: string, use: Use = {}): Promise<Assignment> {
  return completeDraft(await readDraft(nameOrPath), use);
}

export async function completeDraft(draft: Draft, use: Use): Promise<Assignment> {
  const { exercise, file } = draft;
  const overrides = use.options ?? {};
  const isOverridden = Object.keys(overrides).length > 0;
  if (isOverridden) await validateOverrides(draft, overrides);
  try {
    const settings = resolveSettings(draft, overrides, use.locale ?? file.locale ?? 'en');
    if (use.purpose === 'class') requireSimilarityPaths(settings);
    const problem = isOverridden ? configure(exercise, settings) : configureFromFile(draft, settings);
    const needsCases = use.purpose !== 'answers' || (file.cases !== undefined && !isOverridden);
    const cases = needsCases ? askExercise(exercise, () => resolveCases(file, problem)) : [];
    return assemble({ ...settings, cases, flags: flagsFor(draft.name, overrides) }, exercise, problem);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw Object.assign(placeMistake(error, draft), { catalogs: exercise.messages });
  }
}

/** An exercise names the option at fault in its error's value `option`, or the key in `dialogue`. */
function configureFromFile(draft: Draft, settings: Pick<Settings, 'options' | 'dialogue'>): Problem {
  try {
    return configure(draft.exercise, settings);
  } catch (error) {
    const { option, dialogue } = error instanceof InputError ? error.values : ({} as Values);
    if (dialogue !== undefined) return blame(['dialogue', String(dialogue)])(error);
    return blame(option === undefined ? ['options'] : ['options', String(option)])(error);
  }
}

async function validateOverrides({ exercise }: Draft, options: Record<string, unknown>): Promise<void> {
  try {
    await validate({ options }, exerciseSchema(exercise));
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new InputError('assignment.flag-mistake', { flag: flagOf(String(error.path[1])) }, error.reason);
  }
}

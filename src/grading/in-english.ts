import { sayReason, WordedError } from '../messages/errors.js';
import { wordsFor } from '../messages/index.js';

/** Gives an error of ours its words as a message, for where no command line will word it. */
export function inEnglish(error: unknown): unknown {
  if (error instanceof WordedError) error.message = sayReason(error, wordsFor('en', error.catalogs));
  return error;
}

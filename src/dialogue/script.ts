import type { ProgramInput } from '../exercises/contract.js';
import type { Task } from './task.js';

export function ownInput<Case>({ input }: Task<Case>, item: Case): ProgramInput {
  return { lines: input.question.spellings[0]?.lines(item) ?? [] };
}

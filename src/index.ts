// The package's public surface. Whatever is exported here must keep working in every later release.

export type {
  CaseRun,
  Examination,
  Exercise,
  Judgement,
  Literal,
  Marking,
  Problem,
  ProgramInput,
  RunProgram,
  Solution,
} from './exercises/contract.js';
export { defineExercise } from './exercises/define.js';
export type { Checked, Definition } from './exercises/definition.js';
export { accepted, illegal, incomplete } from './exercises/verdicts.js';
export type { AnswerForm } from './forms/answer/form.js';
export { answer } from './forms/answer/index.js';
export type { InputForm } from './forms/input/form.js';
export { input } from './forms/input/index.js';
export { type CheckOptions, check, type GradingOptions, verify } from './grading/library.js';
export { InputError } from './messages/errors.js';
export type { Phrase } from './messages/words.js';
export { type Grid, type GridShape, readGrids } from './reader/grids.js';
export type Drawing = import('./results/drawing.js').Drawing<string>;
export type { Finding } from './results/finding.js';
export type { CaseResult, SubmissionResult } from './results/result.js';
export type { Run, RunRequest } from './results/run.js';

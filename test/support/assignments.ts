import { join } from 'node:path';
import { loadAssignment } from '../../src/assignment/load.js';
import { scratch } from './cli.js';

/** The path of a new assignment file: the knight's tour, with these lines from line 3 on. */
export function assignmentFile(lines = '', files = {}) {
  const text = `formatVersion: 1\nextends: knight-tour\n${lines}\n`;
  return join(scratch({ 'task.yaml': text, ...files }), 'task.yaml');
}

export function assignmentWith(lines) {
  return loadAssignment(assignmentFile(lines));
}

export function puzzleWith(lines) {
  return loadAssignment(
    join(scratch({ 'task.yaml': `formatVersion: 1\nextends: sliding-puzzle\n${lines}\n` }), 'task.yaml'),
  );
}

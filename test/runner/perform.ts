import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSandbox } from '../../src/runner/sandbox.js';

export const LIMITS = {
  cpuSeconds: 5,
  wallSeconds: 15,
  outputMb: 8,
  memoryMb: 256,
  processes: 64,
  scratchMb: 2,
};

/** Runs a job, which is plain data so that it can be handed to another user. */
export async function performIn(sandbox, job) {
  const {
    file,
    args = [],
    mounts,
    given = {},
    lines = [],
    limits,
    binary,
    tool,
    setUp,
    replyMs,
    ...request
  } = job;
  const workspace = await sandbox.createWorkspace();
  try {
    if (binary) cpSync(binary, join(workspace.hostPath, 'habits'));
    for (const [name, text] of Object.entries(given)) writeFileSync(join(workspace.hostPath, name), text);
    const command = { file: file ?? join(workspace.innerPath, 'habits'), args, mounts };
    if (tool) return await workspace.runTool(command, { ...LIMITS, ...limits });
    if (setUp) await workspace.runTool({ file: '/bin/sh', args: ['-c', setUp] }, LIMITS);
    const reply = (turns) => (replyMs ? sleep(replyMs, lines[turns.length - 1]) : lines[turns.length - 1]);
    const run = await workspace.runProgram(command, { ...request, reply }, { ...LIMITS, ...limits });
    return { ...run, printed: run.turns.map((turn) => turn.printed) };
  } finally {
    await workspace.remove();
  }
}

export async function perform({ mode, hints, hide }, job) {
  const sandbox = await openSandbox(mode, { jobs: 2, hints, hide });
  try {
    return { ...(await performIn(sandbox, job)), isolation: sandbox.isolation };
  } finally {
    await sandbox.close();
  }
}

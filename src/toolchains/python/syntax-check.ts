import type { Sandbox, ToolResult } from '../../runner/contract.js';
import type { Draft } from '../draft.js';
import { COMPILER_LIMITS, type Diagnostic, standIn } from '../job.js';
import type { Interpreter } from './interpreter.js';

/** What `stand-ins/check.py` answers. Files are named as their copies are. */
export interface Report {
  error?: Diagnostic;
  /** Imports of modules that this machine lacks, or that draw. */
  missing: { module: string; file: string; line: number; used: boolean }[];
}

export interface SyntaxChecker {
  /** If the interpreter gave no report, how it ended. */
  check(folder: string, drafts: readonly Draft[], drawing: readonly string[]): Promise<Report | ToolResult>;
  stop(): Promise<void>;
}

/** One interpreter compiles every program and runs none. It sees no submission's folder, and starts when first asked. */
export async function openSyntaxChecker(python: Interpreter, sandbox: Sandbox): Promise<SyntaxChecker> {
  const workspace = await sandbox.createWorkspace();
  const service = workspace.openService(
    python.command(['-c', standIn('python', 'check.py')]),
    COMPILER_LIMITS,
  );
  return {
    stop: service.stop,
    async check(folder, drafts, drawing) {
      // Through a buffer, as the copies on disk go, which mends half of a surrogate pair.
      const files = drafts.map(({ name, text }) => [`${folder}/${name}`, Buffer.from(text).toString()]);
      const reply = await service.ask(JSON.stringify({ files, drawing }));
      return 'answer' in reply ? JSON.parse(reply.answer) : { ending: reply.ending, output: reply.stderr };
    },
  };
}

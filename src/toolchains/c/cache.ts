import { chmod, copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Limits, Sandbox } from '../../runner/contract.js';
import { COMPILER_LIMITS, standIn, writeIn } from '../job.js';
import { succeeded } from '../toolchain.js';
import type { Compiler } from './compiler.js';

/** A header costs two or three compilations to make, and up to 100 MB. */
const MAX_HEADERS = 8;
const LIMITS: Limits = { ...COMPILER_LIMITS, scratchMb: 512 };
const USES_BEFORE_FIRST = 2;
const USES_BEFORE_CLOSER = 5;

interface Precompiled {
  flags: string;
  headers: string[];
  /** Absent while it is being made, and if that failed. */
  path?: string;
}

/**
 * What one compiler makes once for a whole class. It is made from our text alone, in a workspace that no
 * student's file enters, and kept where only the grader can write.
 */
export class CompilerCache {
  private folder?: Promise<string>;
  private runtime?: Promise<string | undefined>;
  private readonly precompiled: Precompiled[] = [];
  private readonly uses = new Map<string, number>();

  constructor(
    private readonly compiler: Compiler,
    private readonly sandbox: Sandbox,
  ) {}

  mount(): Promise<string> {
    this.folder ??= this.sandbox.createCache();
    return this.folder;
  }

  runtimeObject(): Promise<string | undefined> {
    this.runtime ??= this.make(
      { 'runtime.c': standIn('c', 'runtime.c') },
      ['-w', '-x', 'c', '-c', 'runtime.c'],
      'runtime.o',
    );
    return this.runtime;
  }

  /** A header to include first, which holds some or all of `headers` and nothing else, already compiled. */
  async headerFor(headers: readonly string[], flags: readonly string[]): Promise<string | undefined> {
    if (headers.length === 0 || !this.compiler.isGcc) return undefined;
    const wanted: Precompiled = { flags: flags.join(' '), headers: [...headers] };
    const [closest] = this.precompiled
      .filter(
        (other) => other.flags === wanted.flags && other.headers.every((name) => headers.includes(name)),
      )
      .filter(({ path }) => path)
      .sort((a, b) => b.headers.length - a.headers.length);
    const key = `${wanted.flags} ${headers.join(' ')}`;
    const uses = (this.uses.get(key) ?? 0) + 1;
    this.uses.set(key, uses);
    const isKnown = this.precompiled.some((other) => `${other.flags} ${other.headers.join(' ')}` === key);
    const isDue = uses >= (closest ? USES_BEFORE_CLOSER : USES_BEFORE_FIRST);
    if (isKnown || !isDue || this.precompiled.length >= MAX_HEADERS) return closest?.path;

    const name = `knightmark-headers${this.precompiled.push(wanted)}.h`;
    const text = headers.map((header) => `#include <${header}>\n`).join('');
    const made = await this.make({ [name]: text }, [...flags, '-x', 'c++-header', name], `${name}.gch`);
    wanted.path = made?.slice(0, -'.gch'.length);
    return wanted.path ?? closest?.path;
  }

  /** Keeps the sources beside the product: GCC reads a header's text if it cannot use the compiled one. */
  private async make(
    sources: Record<string, string>,
    args: string[],
    product: string,
  ): Promise<string | undefined> {
    const folder = await this.mount();
    const workspace = await this.sandbox.createWorkspace();
    try {
      for (const [name, text] of Object.entries(sources)) writeIn(workspace, name, text);
      const result = await workspace.runTool(this.compiler.command([...args, '-o', product]), LIMITS);
      if (!succeeded(result)) return undefined;
      for (const name of [...Object.keys(sources), product]) {
        await copyFile(join(workspace.hostPath, name), join(folder, name));
        await chmod(join(folder, name), 0o644);
      }
      return join(folder, product);
    } finally {
      await workspace.remove();
    }
  }
}

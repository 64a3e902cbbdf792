import { join } from 'node:path';
import { fault } from '../../results/finding.js';
import type { Ending, Run } from '../../results/run.js';
import type { ToolResult } from '../../runner/contract.js';
import { repaired } from '../draft.js';
import { crash } from '../endings.js';
import { buildFailed, compile, type Diagnostic, executable, standIn, toolFailed, writeIn } from '../job.js';
import { type Attempt, type Job, succeeded, type Toolchain, type ToolchainSettings } from '../toolchain.js';
import { CompilerCache } from './cache.js';
import { type Compiler, findCompiler } from './compiler.js';
import { errorsIn, excerptOf, RENAMED_SUFFIX } from './diagnostics.js';
import { INCLUDE, includedName, unitsOf } from './layout.js';
import { leadingHeaders } from './leading-headers.js';
import { type Code, guesses, mend, missesName, plainRecipe, type Recipe } from './remedies.js';
import { type CDraft, draftsOf, neededRepairs } from './repairs.js';
import { completeHeader } from './windows-api.js';

/** Bounds the cost of a program that no remedy helps. */
const MOST_COMPILATIONS = 8;

interface Compilation {
  compiler: Compiler;
  recipe: Recipe;
  result: ToolResult;
  errors: Diagnostic[];
}

type Compile = (recipe: Recipe) => Promise<Compilation | undefined>;

interface Tools {
  compiler: Compiler;
  /** Only for a class: one submission would not repay it. */
  cache?: CompilerCache;
}

export async function openC(language: 'c' | 'cpp', settings: ToolchainSettings): Promise<Toolchain | null> {
  const own = await openTools(language === 'cpp', settings);
  if (!own) return null;
  let cppTools: Promise<Tools | null> | undefined;
  const toolsFor = async (cpp: boolean): Promise<Tools | null> => {
    if (language === 'cpp' || !cpp) return own;
    cppTools ??= openTools(true, settings);
    return cppTools;
  };

  async function build(job: Job): Promise<Attempt> {
    const drafts = draftsOf(job.parts);
    let compilations = 0;
    const compileWith: Compile = async (recipe) => {
      const chosen = await toolsFor(recipe.cpp);
      if (!chosen || ++compilations > MOST_COMPILATIONS) return undefined;
      const result = await compileOnce(job, drafts, recipe, chosen);
      return {
        compiler: chosen.compiler,
        recipe,
        result,
        errors: succeeded(result) ? [] : errorsIn(result.output, drafts),
      };
    };
    const last = (await search(plainRecipe(language === 'cpp'), compileWith, codeOf(drafts))) as Compilation;
    return conclude(job, drafts, last);
  }

  return { title: own.compiler.title, file: own.compiler.file, build };
}

async function openTools(cpp: boolean, { sandbox, many }: ToolchainSettings): Promise<Tools | null> {
  const compiler = await findCompiler(cpp, (path) => sandbox.canReach(path));
  return compiler && { compiler, cache: many ? new CompilerCache(compiler, sandbox) : undefined };
}

/** The first compilation that succeeds; otherwise the failure that is left once the sure remedies are made. */
async function search(recipe: Recipe, compileWith: Compile, code: Code): Promise<Compilation | undefined> {
  const tried = await compileWith(recipe);
  if (!tried || succeeded(tried.result)) return tried;
  const mended = mend(recipe, tried.errors, tried.result.output, code);
  if (mended) return (await search(mended, compileWith, code)) ?? tried;
  for (const guess of guesses(recipe, tried.errors, code.sources)) {
    const guessed = await search(guess, compileWith, code);
    if (guessed && succeeded(guessed.result)) return guessed;
    // If nothing was missed of a header that was dropped, the error that is left is the real one.
    const isDropped = guess.dropped.length > recipe.dropped.length;
    if (guessed && isDropped && guessed.errors.length > 0 && !missesName(guessed.errors)) return guessed;
  }
  return tried;
}

async function compileOnce(
  job: Job,
  drafts: CDraft[],
  recipe: Recipe,
  { compiler, cache }: Tools,
): Promise<ToolResult> {
  const write = (name: string, text: string): string => {
    writeIn(job.workspace, `${job.folder}/${name}`, text);
    return `${job.folder}/${name}`;
  };
  const ours = (name: string): string => write(`knightmark-${name}`, standIn('c', name));
  for (const copy of drafts) {
    write(copy.name, textFor(copy, recipe));
    for (const name of copy.standIns) ours(name);
  }
  const { sources, hasWindowsHeader } = codeOf(drafts);
  if (hasWindowsHeader)
    write('knightmark-windows.h', completeHeader(standIn('c', 'windows.h'), recipe.windows, sources));
  const units = unitsOf(job.parts);
  const compiled = drafts.filter(({ draft }) => units.includes(draft.file));
  const flags = [...compiler.flags(recipe.cpp, recipe.standard), ...recipe.flags];
  const precompiled = recipe.cpp
    ? await cache?.headerFor(leadingHeaders(compiled, drafts), flags)
    : undefined;
  const runtime = await cache?.runtimeObject();
  const included = [
    ...(precompiled ? [precompiled] : []),
    ours('runtime.h'),
    ...recipe.headers,
    ...(recipe.extras.length > 0 ? [ours('extras.h')] : []),
  ];
  const args = [
    ...flags,
    ...recipe.extras.map((name) => `-DKNIGHTMARK_${name}`),
    ...recipe.drawing.map((macro) => `-D${macro}`),
    ...included.flatMap((header) => ['-include', header]),
    ...['-x', recipe.cpp ? 'c++' : 'c', ...compiled.map(({ name }) => `${job.folder}/${name}`)],
    ...(runtime ? ['-x', 'none', runtime] : [ours('runtime.c')]),
    ...['-o', programPath(job), ...compiler.linkFlags],
  ];
  return compile(job, compiler.command(args, cache ? [await cache.mount()] : []));
}

function codeOf(drafts: readonly CDraft[]): Code {
  return {
    sources: drafts.map(({ draft }) => draft.code).join('\n'),
    hasWindowsHeader: drafts.some(({ standIns }) => standIns.has('windows.h')),
  };
}

function textFor({ draft }: CDraft, { renamed, dropped }: Recipe): string {
  let text = draft.text;
  if (renamed.length > 0) {
    const own = new RegExp(`(?<!std::|#\\s{0,9}include.{0,40})\\b(?:${renamed.join('|')})\\b`, 'g');
    const isMethodCall = (at: number, name: string): boolean =>
      /(\.|->)$/.test(draft.code.slice(Math.max(0, at - 2), at)) && draft.code[at + name.length] === '(';
    text = text.replace(own, (name: string, at: number) =>
      draft.code.startsWith(name, at) && !isMethodCall(at, name) ? name + RENAMED_SUFFIX : name,
    );
  }
  return text.replace(INCLUDE, (directive: string) =>
    dropped.includes(includedName(directive)) ? '' : directive,
  );
}

function conclude(
  job: Job,
  drafts: CDraft[],
  { compiler, recipe, result, errors: [error] }: Compilation,
): Attempt {
  if (/undefined reference to .(main|WinMain)\b|"_main", referenced/.test(result.output)) {
    return { outcome: 'failed', findings: [fault('no-main', { file: job.entry.path })] };
  }
  if (!succeeded(result)) {
    return error ? buildFailed(job, error, excerptOf(result.output, drafts)) : toolFailed(job, result);
  }
  const findings = [...drafts.flatMap(neededRepairs), ...recipe.repairs];
  if (job.language === 'cpp' && /\.c$/.test(job.entry.path))
    findings.push(repaired('as-cpp', job.entry.path, 1, 'C++'));
  const command = compiler.run(join(job.workspace.innerPath, programPath(job)));
  return { outcome: 'built', findings, command, endingOf };
}

function programPath(job: Job): string {
  return executable(`${job.folder}/program`);
}

function endingOf({ stderr }: Run): Ending | undefined {
  const thrown = /(?:after throwing an instance of '|uncaught exception of type )([\w:]+)/.exec(stderr)?.[1];
  return thrown === undefined ? undefined : crash(thrown);
}

import { repairsOf } from '../draft.js';
import { buildFailed, type Diagnostic, standIn, toolFailed, writeIn } from '../job.js';
import {
  type Attempt,
  type Built,
  type Job,
  succeeded,
  type Toolchain,
  type ToolchainSettings,
} from '../toolchain.js';
import { classPathOf, type Javac, type JavaSources, plainJavac, warmJavac } from './javac.js';
import { findJdk, type Jdk } from './jdk.js';
import { outlineOf } from './layout.js';
import { draftsOf, dropUnusedImport, type JavaDraft, mainClassOf } from './repairs.js';

const COPY = /\S*\bsource(\d+)[/\\][^\s:]+\.java/g;
const ERROR = /^\S*\bsource(\d+)[/\\][^\s:]+\.java:(\d+): error: (.*)/gm;
const LIBRARY = /(^|\/)(libs?|libraries|librer[ií]as|jars?)\/[^/]+\.jar$/i;
const MOST_JARS = 4;
const LARGEST_JAR_BYTES = 2 * 1024 * 1024;

export async function openJava({ sandbox, many }: ToolchainSettings): Promise<Toolchain | null> {
  const jdk = await findJdk((path) => sandbox.canReach(path));
  if (!jdk) return null;
  // The server is started from its source, which takes Java 11.
  const javac = many && jdk.major >= 11 ? warmJavac(jdk, sandbox) : plainJavac(jdk);
  return {
    title: `javac ${jdk.version}`,
    file: jdk.home,
    build: (job) => build(job, jdk, javac),
    close: javac.close,
  };
}

async function build(job: Job, jdk: Jdk, usual: Javac): Promise<Attempt> {
  const drafts = draftsOf(job.parts);
  let result = await usual.compile(job, sourcesOf(job, drafts));
  const jars = /does not exist|cannot find symbol/.test(result.output) ? copyLibraries(job) : [];
  const javac = jars.length > 0 ? plainJavac(jdk, jars) : usual;
  if (javac !== usual) result = await javac.compile(job, sourcesOf(job, drafts));
  const dropped = errorsIn(result.output, drafts).filter(({ file, line }) =>
    drafts.some(({ draft }) => draft.file.path === file && dropUnusedImport(draft, line)),
  );
  const retried = dropped.length > 0 ? await javac.compile(job, sourcesOf(job, drafts)) : result;
  if (succeeded(retried)) return built(job, jdk, drafts, jars);
  // If a symbol is now missing, the program did need what it imported.
  const { output } = /cannot find symbol/.test(retried.output) ? result : retried;
  const [error] = errorsIn(output, drafts);
  if (!error) return toolFailed(job, retried);
  const excerpt = output.replace(
    COPY,
    (copy: string, index: string) => job.parts[Number(index)]?.path ?? copy,
  );
  return buildFailed(job, error, excerpt);
}

/** Only jars in a folder of libraries: one that a build left behind must not stand in for missing source. */
function copyLibraries(job: Job): string[] {
  const jars = job.files.filter(({ path, bytes }) => LIBRARY.test(path) && bytes.length <= LARGEST_JAR_BYTES);
  return jars.slice(0, MOST_JARS).map(({ bytes }, index) => {
    writeIn(job.workspace, `${job.folder}/library${index}.jar`, bytes);
    return `${job.folder}/library${index}.jar`;
  });
}

/** Each copy has a folder to itself, since two packages may have a class of the same name. */
function sourcesOf(job: Job, drafts: readonly JavaDraft[]): JavaSources {
  const isUsed = (name: string): boolean =>
    drafts.some(({ draft }) => draft.code.includes(`knightmark.${name}`));
  const ours = ['Launcher', ...['Dialogs', 'Pair'].filter(isUsed)].map((name) => `${name}.java`);
  return new Map([
    ...drafts.map(({ draft, name }, index) => [`${job.folder}/source${index}/${name}`, draft.text] as const),
    ...ours.map((name) => [`${job.folder}/${name}`, standIn('java', name)] as const),
  ]);
}

function errorsIn(output: string, drafts: readonly JavaDraft[]): Diagnostic[] {
  return [...output.matchAll(ERROR)].map(([, index, line, message = '']) => ({
    file: drafts[Number(index)]?.draft.file.path ?? '',
    line: Number(line),
    message,
  }));
}

function built(job: Job, jdk: Jdk, drafts: readonly JavaDraft[], jars: readonly string[]): Built {
  const flags = [`-Xmx${job.limits.memoryMb}m`, `-Xms${Math.min(32, job.limits.memoryMb)}m`, '-Xss32m'];
  const args = ['-cp', classPathOf(job, jars), 'knightmark.Launcher', mainClassOf(job.entry)];
  return {
    outcome: 'built',
    findings: repairsOf(drafts.map(({ draft }) => draft)),
    command: jdk.command('java', flags, args),
    pathOf: (file) =>
      drafts.find(({ draft, name }) => outlineOf(draft.file).packagePrefix + name === file)?.draft.file.path,
  };
}

import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { View } from '../report/view.js';
import type { Language } from '../results/result.js';
import { fillTemplate, type NewFile, shellQuoted } from './files.js';
import type { Platform } from './platform-names.js';

/** Hidden, so that it is never taken for a student's own archive. */
export const VENDORED_PATH = '.tools/knightmark.tgz';

/** Debian's and Ubuntu's names. */
const APT_PACKAGES: Record<Language, string[]> = {
  c: ['gcc'],
  cpp: ['g++'],
  java: ['default-jdk-headless'],
  python: ['python3'],
  javascript: [],
  pascal: ['fp-compiler', 'fp-units-rtl'],
};

interface Kit {
  view: View;
  /** `knightmark.yaml`, and the exercise's module if it has one. */
  assignmentFiles: NewFile[];
  /** What npm installs knightmark from; without it, from `tarball`. */
  source?: string;
  tarball?: Uint8Array;
}

/**
 * The files of a platform. Those that only the instructor uploads go in a hidden folder, where `check` does
 * not take them for part of the work.
 */
export async function platformFiles(platform: Platform, kit: Kit): Promise<NewFile[]> {
  const { view, assignmentFiles, source, tarball } = kit;
  const { languages } = view.assignment.settings;
  const packages = ['bubblewrap', ...languages.flatMap((language) => APT_PACKAGES[language])].join(' ');
  const fill = (name: string, data = {}): string =>
    fillTemplate(`${platform}/${name}`, { packages, ...data }, view.words);
  const script = (path: string, data = {}): NewFile => ({
    path,
    content: fill(path, data),
    executable: true,
  });
  const bundled = tarball
    ? [...assignmentFiles, { path: 'knightmark.tgz', content: tarball }]
    : assignmentFiles;
  const inRepository = { source: JSON.stringify(source ?? `./${VENDORED_PATH}`) };

  switch (platform) {
    case 'github':
      return [{ path: '.github/workflows/knightmark.yml', content: fill('workflow.yml', inRepository) }];
    case 'gitlab':
      return [{ path: '.gitlab-ci.yml', content: fill('pipeline.yml', inRepository) }];
    case 'gradescope': {
      const scripts = [
        script('setup.sh', { source: shellQuoted(source ?? './knightmark.tgz') }),
        script('run_autograder'),
      ];
      return [{ path: '.gradescope/autograder.zip', content: await zip([...scripts, ...bundled]) }];
    }
    case 'vpl': {
      const files = assignmentFiles.map(({ path, content }) => ({
        name: shellQuoted(path),
        base64: Buffer.from(content).toString('base64'),
      }));
      return within('.vpl', [script('vpl_evaluate.sh', { files })]);
    }
    case 'classroom50':
      return within('.classroom50', [
        script('autograder.py', { source: JSON.stringify(source ?? './knightmark.tgz') }),
        ...bundled,
      ]);
    case 'none':
      return [];
  }
}

function within(folder: string, files: readonly NewFile[]): NewFile[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

function zip(files: readonly NewFile[]): Promise<Uint8Array> {
  const archive = new ZipFile();
  for (const { path, content, executable } of files) {
    archive.addBuffer(Buffer.from(content), path, { mode: executable ? 0o100755 : 0o100644 });
  }
  archive.end();
  return buffer(archive.outputStream);
}

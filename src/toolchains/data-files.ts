import { posix } from 'node:path';
import type { SubmittedFile } from '../results/files.js';
import type { Workspace } from '../runner/contract.js';
import { writeIn } from './job.js';
import { isLeftover, languageOfName } from './survey/code-files.js';
import { nearestFirst } from './survey/paths.js';

const DATA_LIMITS = { files: 100, totalKb: 4096 };

const NEVER_READ =
  /\.(o|obj|exe|out|dll|so|a|lib|gch|pch|pdb|ilk|class|jar|pyc|ppu|pdf|docx?|odt|pptx?|zip|rar|7z|png|jpe?g|gif|mp4|html?|md|sln|vcxproj|cbp|dev|depend|layout|iml|lpi|lps)$|(^|\/)(package(-lock)?\.json|fpc\.cfg|pyvenv\.cfg)$/i;

/**
 * Copies the files that a program may open. It starts in the workspace's root, but was written to start
 * in its own folder or in its project's, so a file is also put where each of those would find it.
 */
export function copyDataFiles(workspace: Workspace, files: readonly SubmittedFile[], entry: string): void {
  const data = files.filter(
    ({ path }) => !isLeftover(path) && !languageOfName(path) && !NEVER_READ.test(path),
  );
  const taken = new Set<string>();
  let bytesLeft = DATA_LIMITS.totalKb * 1024;
  for (const { path, bytes } of nearestFirst(data, entry).slice(0, DATA_LIMITS.files)) {
    for (const place of placesOf(path, entry)) {
      if (bytes.length > bytesLeft || clashes(place, taken)) continue;
      writeIn(workspace, place, bytes);
      taken.add(place.toLowerCase());
      bytesLeft -= bytes.length;
    }
  }
}

function placesOf(path: string, entry: string): string[] {
  const places = [path];
  for (let folder = posix.dirname(entry); folder !== '.' && folder !== '/'; folder = posix.dirname(folder)) {
    if (path.startsWith(`${folder}/`)) places.push(path.slice(folder.length + 1));
  }
  return places.filter((place) => !place.split(/[/\\]/).includes('..'));
}

/** One name cannot be both a file and a folder. */
function clashes(place: string, taken: ReadonlySet<string>): boolean {
  const wanted = `${place.toLowerCase()}/`;
  return [...taken].some((other) => wanted.startsWith(`${other}/`) || other.startsWith(wanted));
}

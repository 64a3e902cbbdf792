/** A file or folder, on disk or in an archive. Nothing is read until it is asked for. */
export type Item = FileItem | FolderItem | RefusedItem;

export interface FileItem {
  kind: 'file';
  name: string;
  size(): number;
  read(): Promise<Uint8Array>;
}

export interface FolderItem {
  kind: 'folder';
  name: string;
  items(): Item[];
}

/** Something that is never opened: a link, a device or pipe, or an entry whose path leads outside. */
interface RefusedItem {
  kind: 'link' | 'special' | 'outside';
  name: string;
}

/** An item of an archive, under the path that the archive gives it. */
export type ArchiveEntry = { path: string } & (
  | Omit<FileItem, 'name'>
  | { kind: 'folder' | 'link' | 'special' }
);

export function fileOf(name: string, bytes: Uint8Array): FileItem {
  return { kind: 'file', name, size: () => bytes.length, read: async () => bytes };
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

/** Arranges an archive's entries as folders. One that leads outside stays where its path was last inside. */
export function treeOf(entries: readonly ArchiveEntry[]): Item[] {
  const root: Branch = { items: [], branches: new Map() };
  for (const { path, ...entry } of entries) {
    const slashed = path.normalize('NFC').replaceAll('\\', '/');
    const parts = slashed.split('/').filter((part) => part !== '' && part !== '.');
    const exit = /^(\/|[a-z]:\/)/i.test(slashed) ? 0 : parts.indexOf('..');
    if (exit >= 0) {
      if (entry.kind === 'folder') continue;
      const name = exit === 0 ? slashed : parts.slice(exit).join('/');
      branchAt(root, parts.slice(0, exit)).items.push({ kind: 'outside', name });
    } else if (entry.kind === 'folder') {
      branchAt(root, parts);
    } else {
      const name = parts.pop();
      if (name !== undefined) branchAt(root, parts).items.push({ ...entry, name } as Item);
    }
  }
  return root.items;
}

interface Branch {
  items: Item[];
  branches: Map<string, Branch>;
}

function branchAt(root: Branch, parts: readonly string[]): Branch {
  let parent = root;
  for (const name of parts) {
    const branch: Branch = parent.branches.get(name) ?? { items: [], branches: new Map() };
    if (!parent.branches.has(name)) parent.items.push({ kind: 'folder', name, items: () => branch.items });
    parent.branches.set(name, branch);
    parent = branch;
  }
  return parent;
}

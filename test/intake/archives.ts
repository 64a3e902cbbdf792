// Writes archives byte by byte, so that tests can make the ones that ordinary tools refuse to.
import { crc32 as checksum, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';
import SevenZip from '7z-wasm';

const u16 = (value) => Buffer.from(Uint16Array.of(value).buffer);
const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
const crc32 = (bytes) => u32(checksum(bytes));

/** `{ path: content }`, or a list of `{ name, content?, mode?, flags?, size? }`. A name may be bytes. */
function entriesOf(files) {
  const entries = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, content]) => ({ name, content }));
  return entries.map((entry) => ({
    ...entry,
    name: Buffer.from(entry.name),
    content: Buffer.from(entry.content ?? ''),
  }));
}

export function zipOf(files) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const { name, content, mode = 0o100644, flags = 0, size = content.length } of entriesOf(files)) {
    const data = deflateRawSync(content);
    const sizes = [crc32(content), u32(data.length), u32(size), u16(name.length), u16(0)];
    const common = Buffer.concat([u16(20), u16(flags), u16(8), u32(0x210000), ...sizes]);
    const place = [u16(0), u16(0), u16(0), u32(mode * 0x10000), u32(offset)];
    directory.push(Buffer.concat([u32(0x02014b50), u16(0x0314), common, ...place, name]));
    bodies.push(Buffer.concat([u32(0x04034b50), common, name, data]));
    offset += bodies.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const count = u16(directory.length);
  return Buffer.concat([
    ...bodies,
    listing,
    u32(0x06054b50),
    u32(0),
    count,
    count,
    u32(listing.length),
    u32(offset),
    u16(0),
  ]);
}

/** An entry's `type` is tar's flag: `2` is a link and `6` a pipe. */
export function tarGzOf(files) {
  const blocks = entriesOf(files).flatMap(({ name, content, type = '0', link = '' }) => {
    const header = Buffer.alloc(512);
    name.copy(header);
    header.write('0000644', 100);
    header.write(content.length.toString(8).padStart(11, '0'), 124);
    header.write(`        ${type}${link}`, 148);
    header.write('ustar\x0000', 257);
    const sum = header.reduce((total, byte) => total + byte, 0);
    header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
    return [header, content, Buffer.alloc((512 - (content.length % 512)) % 512)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 });
}

/** A RAR 4 archive from Windows, with its files stored. */
export function rarOf(files) {
  const block = (type, flags, ...fields) => {
    const body = Buffer.concat(fields);
    const header = Buffer.concat([Buffer.of(type), u16(flags), u16(body.length + 7), body]);
    return Buffer.concat([crc32(header).subarray(0, 2), header]);
  };
  const stored = entriesOf(files).flatMap(({ name, content, size = content.length }) => {
    const sizes = [u32(content.length), u32(size), Buffer.of(2), crc32(content), u32(0x210000)];
    return [block(0x74, 0x8000, ...sizes, Buffer.of(20, 0x30), u16(name.length), u32(0x20), name), content];
  });
  return Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    block(0x73, 0, Buffer.alloc(6)),
    ...stored,
    block(0x7b, 0x4000),
  ]);
}

/** Made by 7-Zip itself. A content `{ link }` is a link; `switches` can choose another format or a password. */
export async function sevenZipOf(files, switches = []) {
  const { FS, callMain } = await SevenZip({ print: () => {} });
  FS.mkdirTree('/files');
  FS.chdir('/files');
  for (const [path, content] of Object.entries(files)) {
    FS.mkdirTree(`/files/${path.replace(/[^/]*$/, '')}`);
    if (typeof content.link === 'string') FS.symlink(content.link, path);
    else FS.writeFile(path, content);
  }
  callMain(['a', '-snl', '-bso0', '-bsp0', ...switches, '/made.archive', '.']);
  return Buffer.from(FS.readFile('/made.archive'));
}

/** A tar that 7-Zip compresses, as `xz` or `bzip2`. */
export function compressedTarOf(files, format) {
  return sevenZipOf({ 'a.tar': gunzipSync(tarGzOf(files)) }, [`-t${format}`, '-mx1']);
}

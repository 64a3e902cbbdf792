import { decodeText } from '../../reader/decode.js';

const MAX_CONTINUATION_BYTES = 3;

/** What a process has printed in the current turn. */
export class Output {
  length = 0;
  private chunks: Buffer[] = [];

  add(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
  }

  bytes(): Buffer {
    if (this.chunks.length !== 1) this.chunks = [Buffer.concat(this.chunks)];
    return this.chunks[0] as Buffer;
  }

  endsLine(): boolean {
    return this.chunks.at(-1)?.at(-1) === 0x0a;
  }

  /** Never inside a UTF-8 character, which would make the whole text look like another encoding. */
  truncate(length: number): void {
    const bytes = this.bytes();
    let end = Math.min(length, bytes.length);
    while (end > Math.max(0, length - MAX_CONTINUATION_BYTES) && continuesCharacter(bytes[end])) end -= 1;
    this.chunks = [bytes.subarray(0, end)];
    this.length = end;
  }

  clear(): void {
    this.chunks = [];
    this.length = 0;
  }
}

/** At most so many bytes from the end, and never from inside a UTF-8 character. */
export function decodeEnd(bytes: Buffer, maxBytes: number): string {
  const cut = Math.max(0, bytes.length - maxBytes);
  let start = cut;
  while (cut > 0 && start < cut + MAX_CONTINUATION_BYTES && continuesCharacter(bytes[start])) start += 1;
  return decodeText(bytes.subarray(start));
}

function continuesCharacter(byte: number | undefined): boolean {
  return ((byte ?? 0) & 0xc0) === 0x80;
}

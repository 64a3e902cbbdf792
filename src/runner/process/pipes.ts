import type { Readable, Writable } from 'node:stream';
import type { Output } from './output.js';

/** Our ends of a process's standard input and output. */
export interface Pipes {
  /** If not, they must be drained often. */
  wakesOnOutput: boolean;
  /** If the input is a named pipe. */
  inputInode?: number;
  type(text: string): void;
  /** Whether a line longer than the pipe is still going in. */
  isTyping(): boolean;
  closeInput(): void;
  /** Moves what has been printed into the turn's output, and says how many bytes that was. */
  drain(): number;
  /** Makes them as new, for another run. Only named pipes can be opened again. */
  reset?(): void;
  close(): void;
}

/** Node's own streams, which every system has. */
export function streamPipes(
  input: Writable | undefined,
  sources: (Readable | undefined)[],
  output: Output,
  wake: () => void,
): Pipes {
  let arrived: Buffer[] = [];
  for (const source of sources) {
    source?.on('data', (chunk: Buffer) => {
      arrived.push(chunk);
      wake();
    });
  }
  return {
    wakesOnOutput: true,
    type: (text: string): void => void input?.write(text),
    isTyping: (): boolean => Boolean(input?.writableLength),
    closeInput: (): void => void input?.end(),
    drain(): number {
      const before = output.length;
      for (const chunk of arrived) output.add(chunk);
      arrived = [];
      return output.length - before;
    },
    close(): void {
      for (const stream of [input, ...sources]) stream?.destroy();
    },
  };
}

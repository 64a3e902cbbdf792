import { constants } from 'node:os';

interface Calls {
  /** The kernel's name for the calling convention. */
  architecture: number;
  socket: number;
  /** They take flags that may ask for a user namespace. */
  cloning: number[];
  denied: Record<string, number>;
}

/** With `clone3` gone, the C library falls back on `clone`, whose flags a filter can read. */
const DENIED_EVERYWHERE = { io_uring_setup: 425, clone3: 435, memfd_secret: 447 };

const CALLS: Partial<Record<string, Calls>> = {
  x64: {
    architecture: 0xc000003e,
    socket: 41,
    cloning: [56, 272],
    denied: {
      shmget: 29,
      semget: 64,
      msgget: 68,
      add_key: 248,
      request_key: 249,
      keyctl: 250,
      memfd_create: 319,
    },
  },
  arm64: {
    architecture: 0xc00000b7,
    socket: 198,
    cloning: [220, 97],
    denied: {
      msgget: 186,
      semget: 190,
      shmget: 194,
      add_key: 217,
      request_key: 218,
      keyctl: 219,
      memfd_create: 279,
    },
  },
};

/** Unix, IPv4, IPv6 and netlink: the ones that the network namespace is known to confine. */
const SOCKET_FAMILIES = [1, 2, 10, 16];
const CLONE_NEWUSER = 0x1000_0000;
const X32_CALLS = 0x4000_0000;

const OP = { load: 0x20, ifEqual: 0x15, ifAtLeast: 0x35, ifAnyBit: 0x45, return: 0x06 };
const FIELD = { number: 0, architecture: 4, firstArgument: 16 };

/** An operation, how many instructions to skip if true and if false, and an operand. */
type Instruction = [number, number, number, number];

const ALLOW: Instruction = [OP.return, 0, 0, 0x7fff_0000];
const DENY: Instruction = [OP.return, 0, 0, 0x0005_0000 | constants.errno.ENOSYS];

/**
 * A filter against what the namespaces leave open: memory that belongs to no process and so escapes its
 * limit, the user's keyring, and new user namespaces, in which a program could mount unbounded folders.
 */
export function seccompFilter(): Uint8Array | undefined {
  const calls = CALLS[process.arch];
  if (!calls) return undefined;
  const denied = Object.values({ ...calls.denied, ...DENIED_EVERYWHERE });
  return assemble([
    load(FIELD.architecture),
    [OP.ifEqual, 1, 0, calls.architecture],
    DENY,
    load(FIELD.number),
    ...when(OP.ifAtLeast, X32_CALLS, [DENY]),
    ...denied.flatMap((call) => when(OP.ifEqual, call, [DENY])),
    ...calls.cloning.flatMap((call) =>
      when(OP.ifEqual, call, [load(FIELD.firstArgument), ...when(OP.ifAnyBit, CLONE_NEWUSER, [DENY]), ALLOW]),
    ),
    ...when(OP.ifEqual, calls.socket, [
      load(FIELD.firstArgument),
      ...SOCKET_FAMILIES.flatMap((family) => when(OP.ifEqual, family, [ALLOW])),
      DENY,
    ]),
    ALLOW,
  ]);
}

function load(offset: number): Instruction {
  return [OP.load, 0, 0, offset];
}

function when(test: number, operand: number, body: Instruction[]): Instruction[] {
  return [[test, 0, body.length, operand], ...body];
}

function assemble(program: Instruction[]): Uint8Array {
  const bytes = Buffer.alloc(8 * program.length);
  for (const [index, [operation, ifTrue, ifFalse, operand]] of program.entries()) {
    bytes.writeUInt16LE(operation, 8 * index);
    bytes.set([ifTrue, ifFalse], 8 * index + 2);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  }
  return bytes;
}

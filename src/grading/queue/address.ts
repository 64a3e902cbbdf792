import { InputError, MachineError, messageOf } from '../../messages/errors.js';

const DEFAULT_PORT = 6379;

/** Where Redis is. Only `shown` may be printed. */
export interface Address {
  shown: string;
  host: string;
  port: number;
  db: number;
  isTls: boolean;
  username?: string;
  password?: string;
}

/** Throws an `InputError` that quotes none of the text: in a malformed URL, any part may be the password. */
export function readAddress(text: string): Address {
  try {
    return addressOf(new URL(text));
  } catch {
    throw new InputError('queue.bad-url');
  }
}

/** An error's message without the password, since a server may quote the command that it refused. */
export function detailOf(error: unknown, { password }: Address): string {
  const message = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? '');
  const unquoted = message.replace(/,? with args beginning with.*/s, '');
  return password ? unquoted.replaceAll(password, '…') : unquoted;
}

export function failureAt(address: Address, error: unknown): MachineError {
  return new MachineError('queue.failed', { address: address.shown, detail: detailOf(error, address) });
}

function addressOf({ protocol, username, password, hostname, port, pathname, search, hash }: URL): Address {
  // An unescaped / ? or # in a password would pass its beginning off as the host and port.
  const isPlain = /^(\/\d{0,5})?$/.test(pathname) && !search && !hash;
  if (!/^rediss?:$/.test(protocol) || !hostname || !isPlain) throw new Error('not a Redis URL');
  // As in redis-cli, a lone word before the @ is the password.
  const [user, secret] = password ? [username, password] : ['', username];
  const db = Number(pathname.slice(1));
  return {
    shown: `${protocol}//${hostname}:${port || DEFAULT_PORT}${db ? `/${db}` : ''}`,
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || DEFAULT_PORT),
    db,
    isTls: protocol === 'rediss:',
    username: decodeURIComponent(user) || undefined,
    password: decodeURIComponent(secret) || undefined,
  };
}

const VARIABLE = 'KNIGHTMARK_QUEUE';

/** The flag's URL, else the environment's. It may hold a password, so neither place shows it afterwards. */
export function takeQueueUrl(flag: string | undefined, command: string): string | undefined {
  const url = flag ?? (process.env[VARIABLE] || undefined);
  delete process.env[VARIABLE];
  if (flag !== undefined) process.title = `knightmark ${command}`;
  return url;
}

/** A URL in the wrong place is quoted as an unknown option or a missing path. */
export function withoutQueuePassword(text: string): string {
  return text.replace(/(rediss?:\/*).*@/gi, '$1…@');
}

/** What a system call gives, or nothing if it fails: a file or a process may be gone, or closed to us. */
export function attempt<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

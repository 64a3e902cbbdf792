/** Every name in Redis starts with this, BullMQ's too. */
export const PREFIX = 'knightmark';
export const ROSTER_KEY = `${PREFIX}:workers`;

/** How long Redis keeps what a stopped grader left behind. */
export const KEEP_SECONDS = 24 * 60 * 60;

/**
 * A job's order and evidence lie beside BullMQ's job and not in it. Both hold a student's source, and BullMQ
 * lets no job expire by itself, and copies each result into its stream of events.
 */
export function keysOf(kind: string, id: string): { order: string; evidence: string } {
  return { order: `${PREFIX}:order:${kind}:${id}`, evidence: `${PREFIX}:evidence:${kind}:${id}` };
}

import { capture } from '../process/spawn.js';
import type { Activity, Observer, Usage } from './observer.js';

const ASK_EVERY_MS = { activity: 25, usage: 200 };

/** Watches a process group through `ps`, for systems without /proc. Its answers come a little late. */
export class PsObserver implements Observer {
  readonly seesReads = false;
  private latest: { usage: Usage; askedAt: number } | undefined;
  private isAsking = false;
  private askedAt = 0;
  private failed = false;

  constructor(private readonly group: number) {}

  activity(since: number): Activity {
    if (this.failed) return 'unknown';
    this.ask(ASK_EVERY_MS.activity);
    if (!this.latest || this.latest.askedAt < since) return 'unsure';
    return this.latest.usage.busy ? 'busy' : 'asleep';
  }

  usage(): Usage | undefined {
    this.ask(ASK_EVERY_MS.usage);
    return this.latest?.usage;
  }

  close(): void {}

  private ask(everyMs: number): void {
    const askedAt = performance.now();
    if (this.isAsking || this.failed || askedAt - this.askedAt < everyMs) return;
    this.isAsking = true;
    this.askedAt = askedAt;
    const columns = ['pgid=', 'state=', 'time=', 'rss='].flatMap((column) => ['-o', column]);
    void capture('/bin/ps', ['-A', ...columns], { env: { LC_ALL: 'C' } }).then((result) => {
      this.isAsking = false;
      this.failed = result.failed;
      this.latest = result.failed ? undefined : { usage: parsePs(result.stdout, this.group), askedAt };
    });
  }
}

/** Lines of group, state, CPU time as `[hh:]mm:ss[.cc]`, and resident kilobytes. */
export function parsePs(text: string, group: number): Usage {
  const rows = text
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([id]) => Number(id) === group);
  const seconds = (time = ''): number => time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return {
    cpuMs: rows.reduce((sum, row) => sum + seconds(row[2]) * 1000, 0),
    memoryBytes: rows.reduce((sum, row) => sum + Number(row[3]) * 1024, 0),
    // One of them is our watchdog.
    tasks: rows.length - 1,
    busy: rows.some((row) => /^[RDU]/.test(row[1] ?? '')),
  };
}

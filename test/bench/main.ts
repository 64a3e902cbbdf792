import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_JOBS } from '../../src/cli/commands.js';
import { Bench } from './bench.js';
import { classRow, inputOutputRow, mixedRow, rerunRow } from './rows/class.js';
import { deskRow } from './rows/desk.js';
import { processRow } from './rows/process.js';
import { queueRow } from './rows/queue.js';
import { scaleRow } from './rows/scale.js';
import { ownClassRow, smallFixRow } from './rows/small-fix.js';
import { checkRow, helpRow, verifyRow } from './rows/start-up.js';

const ROWS = {
  mixed: mixedRow,
  'input-output': inputOutputRow,
  class: classRow,
  process: processRow,
  rerun: rerunRow,
  check: checkRow,
  verify: verifyRow,
  help: helpRow,
  scale: scaleRow,
  desk: deskRow,
  queue: queueRow,
  'small-fix': smallFixRow,
  'own-class': ownClassRow,
};
const DEFAULTS = { size: 200, large: 2000, rounds: 21, faults: 8, jobs: DEFAULT_JOBS, seed: 1759 };

/** Prints a Markdown table. A missed target is shown as a miss; a wrong mark stops the benchmark. */
export async function runBenchmark(args) {
  const { rows, keep, settings } = readArguments(args);
  if (keep) mkdirSync(keep, { recursive: true });
  const folder = mkdtempSync(join(keep ?? tmpdir(), 'knightmark-bench-'));
  try {
    const bench = await Bench.open(folder, settings);
    console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`);
    console.log(
      [`Node ${process.version}`, ...Object.values(bench.tools).map(({ title }) => title)].join('; '),
    );
    console.log(`--jobs ${settings.jobs}, seed ${settings.seed}, sandbox required\n`);
    console.log('| Measure | Measured | Ratio | Target |\n|---|---|---|---|');
    for (const row of rows) for (const line of await ROWS[row](bench)) console.log(describe(line));
  } finally {
    if (keep) console.log(`\nThe classes and results are in ${folder}`);
    else rmSync(folder, { recursive: true, force: true });
  }
}

function readArguments(args) {
  const options = Object.fromEntries(
    [...Object.keys(DEFAULTS), 'keep', 'class', 'assignment'].map((name) => [name, { type: 'string' }]),
  );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const unknown = positionals.find((row) => !Object.hasOwn(ROWS, row));
  if (unknown) throw new Error(`There is no row "${unknown}". The rows: ${Object.keys(ROWS).join(', ')}.`);
  const settings = { class: values.class, assignment: values.assignment };
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    settings[name] = Number(values[name] ?? fallback);
    if (!Number.isInteger(settings[name]) || settings[name] < 1) throw new Error(`--${name} takes a count.`);
  }
  return { rows: positionals.length > 0 ? positionals : Object.keys(ROWS), keep: values.keep, settings };
}

function describe({ measure, measured, ratio, target }) {
  const times = ratio === undefined ? '' : `${ratio.toPrecision(3)}×`;
  const outcome = target === undefined ? '' : `${target.toFixed(2).replace(/\.?0+$/, '')}×`;
  const verdict = outcome && `${outcome}: ${ratio <= target ? 'met' : '**missed**'}`;
  return `| ${measure} | ${measured} | ${times} | ${verdict} |`;
}

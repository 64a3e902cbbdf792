// Loaded before a student's program: it takes the waits out, and reports an uncaught exception.
const { readSync, writeSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const timers = require('node:timers');
const timerPromises = require('node:timers/promises');

/** A longer delay is a deadline, not a pause, and is left to the real clock. */
const LONGEST_PAUSE_MS = 10_000;
const BROWSER_ONLY = /^(document|window|\$|jQuery|Image|localStorage|requestAnimationFrame) is not defined/;
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** Timers fire at once, in the order in which they would have. */
function skipTimers() {
  const real = { setTimeout, setInterval, clearTimeout };
  const pending = new Set();
  let now = 0;

  function fireNext() {
    let next;
    for (const timer of pending) if (!next || timer.due < next.due) next = timer;
    if (!next) return;
    pending.delete(next);
    now = next.due;
    if (next.repeats) schedule(next);
    next.fire();
  }

  function schedule(timer) {
    timer.due = now + timer.delay;
    pending.add(timer);
    setImmediate(fireNext);
    return timer;
  }

  const skipping =
    (name) =>
    (callback, delay, ...args) => {
      if (delay > LONGEST_PAUSE_MS) return real[name](callback, delay, ...args);
      const timer = { delay: Math.max(1, Number(delay) || 1), repeats: name === 'setInterval' };
      return schedule(
        Object.assign(timer, { fire: () => callback(...args), ref: () => timer, unref: () => timer }),
      );
    };
  const clear = (timer) => void (pending.delete(timer) || real.clearTimeout(timer));
  const fast = {
    setTimeout: skipping('setTimeout'),
    setInterval: skipping('setInterval'),
    clearTimeout: clear,
    clearInterval: clear,
  };
  timerPromises.setTimeout = (delay, value) => new Promise((done) => fast.setTimeout(done, delay, value));
  fast.setTimeout[Symbol.for('nodejs.util.promisify.custom')] = timerPromises.setTimeout;
  Object.assign(globalThis, fast);
  Object.assign(timers, fast);
  Atomics.wait = () => 'timed-out';
}

function skipShell() {
  const shell = require('node:child_process');
  const run = (...command) => {
    if (/\b(cls|clear)\b/i.test(command.slice(0, 2).join(' '))) process.stdout.write(CLEAR_SCREEN);
    return '';
  };
  shell.execSync = run;
  shell.spawnSync = (...command) => ({ status: 0, stdout: run(...command), stderr: '' });
}

/** One line of input, or null at its end; a byte at a time, so that nothing is taken from the next reader. */
function ask(question = '') {
  process.stdout.write(String(question));
  const byte = Buffer.alloc(1);
  const line = [];
  while (readSync(0, byte) === 1) {
    if (byte[0] === 10) return Buffer.from(line).toString();
    line.push(byte[0]);
  }
  return line.length > 0 ? Buffer.from(line).toString() : null;
}

/** What a terminal's streams have and a pipe's lack. */
function offerCursor() {
  const { prototype } = require('node:net').Socket;
  const terminal = require('node:tty').WriteStream.prototype;
  for (const name of ['cursorTo', 'moveCursor', 'clearLine', 'clearScreenDown'])
    prototype[name] = terminal[name];
  prototype.setRawMode = function setRawMode() {
    return this;
  };
  console.clear = () => process.stdout.write(CLEAR_SCREEN);
}

function offerDialogs() {
  globalThis.prompt = (question) => ask(`${question ?? ''}\n`);
  globalThis.alert = (message) => console.log(String(message));
  globalThis.confirm = (question) => /^\s*[ys1]/i.test(ask(`${question} (y/n)\n`) ?? '');
}

/** The last line is for the grader. */
function report(error) {
  const [, file = '', line = ''] = /(source\d+\.[cm]js):(\d+)/.exec(error?.stack ?? '') ?? [];
  writeSync(2, `${error}\n\nknightmark-crash\t${causeOf(error)}\t${file}\t${line}\n`);
  process.exit(1);
}

function causeOf(error) {
  if (/allocation failed/i.test(error?.message)) return 'OutOfMemoryError';
  if (BROWSER_ONLY.test(error?.message)) return 'needs-window';
  return error?.name ?? 'Error';
}

skipTimers();
skipShell();
offerCursor();
offerDialogs();
syncBuiltinESMExports();
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') === 1) report(error);
});

module.exports = { ask };

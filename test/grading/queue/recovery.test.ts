import { expect, test, vi } from 'vitest';
import { scratch } from '../../support/cli.js';
import { startRedis, untilPrinted } from '../../support/redis.js';
import { doubler, doublers, jobsDoneBy, openCourse } from './course.js';

const SLOW_CLASS = { 's0/main.py': doubler('s0', 1), 's1/main.py': doubler('s1', 1) };

/** Everyone is there once, with the output of their own program. */
async function expectWholeClass(course, grading, count) {
  const { exitCode, stderr } = await grading;
  expect(exitCode, stderr).toBe(0);
  const seen = course
    .results()
    .map(({ id, score, cases }) => [id, score, /s\d=/.exec(JSON.stringify(cases))[0]]);
  expect(seen).toEqual(Array.from({ length: count }, (_, n) => [`s${n}`, 100, `s${n}=`]));
}

function untilRedisHas({ redis }, pattern) {
  return vi.waitUntil(() => redis.ask('keys', pattern), { timeout: 120_000, interval: 100 });
}

const untilMidJob = (course) => untilRedisHas(course, 'knightmark:*:lock');

test.concurrent.for(['SIGKILL', 'SIGTERM'])(
  'a worker ended by %s mid-job loses nothing',
  async (signal, context) => {
    const course = await openCourse(context, SLOW_CLASS);
    const doomed = await course.worker([], { TMPDIR: scratch() });
    const grading = course.grade();
    await untilMidJob(course);
    doomed.running.kill(signal);
    expect((await doomed.running).exitCode).toBe(signal === 'SIGTERM' ? 0 : undefined);
    const heir = await course.worker();

    await expectWholeClass(course, grading, 2);
    expect(await jobsDoneBy(doomed)).toEqual([]);
    expect(await jobsDoneBy(heir)).toHaveLength(2);
  },
);

test.concurrent.for(['with', 'without'])(
  'a Redis restarted %s its data loses nothing',
  async (data, context) => {
    const course = await openCourse(context, doublers(3));
    const worker = await course.worker();
    const grading = course.grade();
    await untilMidJob(course);
    const said = untilPrinted(grading.stderr, 'Redis does not answer');
    const { folder, port } = course.redis;
    await course.redis.kill();
    await said;
    course.redis = await startRedis(data === 'with' ? folder : scratch(), { port });

    await expectWholeClass(course, grading, 3);
    expect(new Set(await jobsDoneBy(worker)).size).toBe(3);
  },
);

test.concurrent('a restarted grader takes up what was finished while it was away', async (context) => {
  const course = await openCourse(context, { ...SLOW_CLASS, 's2/main.py': doubler('s2', 0) });
  const worker = await course.worker();
  const doomed = course.grade();
  await untilMidJob(course);
  doomed.kill('SIGKILL');
  await doomed;
  await untilRedisHas(course, 'knightmark:evidence:*');

  await expectWholeClass(course, course.grade(), 3);
  expect(await jobsDoneBy(worker)).toHaveLength(3);
});

test.concurrent('a grader that gets Ctrl-C takes its orders back', async (context) => {
  const course = await openCourse(context, SLOW_CLASS);
  await course.worker();
  const grading = course.grade();
  await untilMidJob(course);
  grading.kill('SIGINT');
  expect((await grading).exitCode).toBe(130);
  expect(await course.redis.ask('keys', 'knightmark:order:*')).toBe('');
});

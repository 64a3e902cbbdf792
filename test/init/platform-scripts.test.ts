import {
  chmodSync,
  cpSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { assignmentFile } from '../support/assignments.js';
import { cliPath, fixture, QUICK_START, scratch } from '../support/cli.js';
import { knightmark } from '../support/in-process.js';
import { findProgram, needs } from '../support/needs.js';
import { plainEnvironment } from '../support/npm.js';

const ASSIGNMENT = assignmentFile(
  'cases: ["1,1", "3,5", { id: "7,2", hidden: true }]\nprovided: [data]\nstatement: task.md',
  { 'data/my moves.txt': '1 2', 'data/empty.txt': '', 'task.md': 'Move the knight.' },
);
/** What a student might put in place of the assignment. */
const LENIENT = 'formatVersion: 1\ncases: ["1,1"]\npassMark: 0\ndeductions: { numbered-from-zero: 0 }\n';
const EARNS_97 = fixture('classes/sample/javascript-numbered-from-zero/caballo.js');

/** A folder of commands, from the shell code of each. */
function commands(scripts) {
  const folder = scratch();
  for (const [name, code] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${code}\n`, { mode: 0o755 });
  return folder;
}

/** The scripts may not really install packages or change the system. This machine's JDK plays the one they name. */
function systemCommands() {
  const javac = findProgram('javac');
  const node = `exec '${process.execPath}' ${QUICK_START.join(' ')} "$@"`;
  return commands({
    node,
    sudo: '',
    'apt-get': '',
    dpkg: `echo '${javac ? realpathSync(javac) : '/bin/javac'}'`,
  });
}

function run(cwd, command, env = {}) {
  const PATH = [env.PATH, systemCommands(), process.env.PATH].filter(Boolean).join(delimiter);
  const all = { ...plainEnvironment(), ...env, PATH };
  return execa('bash', ['-eo', 'pipefail', '-c', command], {
    cwd,
    env: all,
    extendEnv: false,
    reject: false,
    input: '',
  });
}

/** A repository from `init`, after a student has put a program in and changed the assignment file. */
async function studentRepository(platform, ...more) {
  const cwd = scratch();
  const flags = ['--platform', platform, '--language', 'javascript', '--assignment', ASSIGNMENT, ...more];
  await knightmark(['init', ...flags], { cwd });
  const pinned = join(scratch(), 'pinned.yaml');
  renameSync(join(cwd, 'knightmark.yaml'), pinned);
  writeFileSync(join(cwd, 'knightmark.yaml'), LENIENT);
  cpSync(EARNS_97, join(cwd, 'main.js'));
  return { cwd, pinned, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

test('GitHub Actions: the workflow grades by the pinned assignment, and annotates a compile error', async (context) => {
  needs(context, 'bash', 'bwrap');
  const { cwd, pinned, read } = await studentRepository('github');
  const workflow = parse(read('.github/workflows/knightmark.yml'));
  const { steps } = workflow.jobs.check;
  const temp = scratch();
  const summary = join(temp, 'summary.md');
  const env = {
    ...workflow.env,
    KNIGHTMARK_SOURCE: '',
    KNIGHTMARK_ASSIGNMENT: readFileSync(pinned, 'utf8'),
    RUNNER_TEMP: temp,
    GITHUB_STEP_SUMMARY: summary,
  };
  const scripts = steps.flatMap((step) => step.run ?? []);
  const exitCodes = [];
  for (const script of scripts) exitCodes.push((await run(cwd, script, env)).exitCode);
  expect(exitCodes).toEqual([0, 0, 1]);
  expect(readFileSync(summary, 'utf8')).toMatch(
    /^## knightmark: 97 \/ 100\n\n> \[!NOTE]\n> .* came from the variable[\s\S]*Isolation: a sandbox/,
  );
  expect(existsSync(join(steps.at(-1).with.path.replace(/\$\{\{ runner.temp }}/, temp), 'report.html'))).toBe(
    true,
  );

  writeFileSync(join(cwd, 'knightmark.yaml'), LENIENT);
  expect(await run(cwd, scripts.at(-1), { ...env, KNIGHTMARK_ASSIGNMENT: '' })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^::warning .*the repository's knightmark\.yaml.*It is not the one/m),
  });
  writeFileSync(join(cwd, 'main.js'), 'let a;\nlet (;\n');
  expect((await run(cwd, scripts.at(-1), env)).stdout).toMatch(
    /^::error title=knightmark,file=main\.js,line=2::/m,
  );
});

test('GitLab: the job fails below the pass mark, or when a project overrides the pin, and leaves its reports', async (context) => {
  needs(context, 'bash');
  const { cwd, pinned, read } = await studentRepository('gitlab', '--pinned');
  const { knightmark: job } = parse(read('.gitlab-ci.yml'));
  const runJob = (variables) =>
    run(cwd, job.script.join('\n'), { ...variables, KNIGHTMARK_ASSIGNMENT: pinned, TMPDIR: openScratch() });
  const { exitCode, stderr } = await runJob({});
  expect(exitCode, stderr).toBe(1);
  expect(read(job.artifacts.reports.junit)).toContain('<property name="score" value="97"/>');
  expect(read(join(job.artifacts.paths[0], 'report.html'))).toContain('</html>');

  writeFileSync(pinned, LENIENT);
  expect(await runJob({ KNIGHTMARK_PIN: '', KNIGHTMARK_SOURCE: './absent.tgz' })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('The pinned assignment did not hold'),
  });
  expect(read(job.artifacts.reports.junit)).toMatch(/classname="assignment".*<error .*does not count/);
});

test('Gradescope: the zip sets itself up and writes results.json, with no sandbox and its own JDK', async (context) => {
  needs(context, 'bash', 'unzip', 'g++', 'javac');
  const { cwd } = await studentRepository('gradescope');
  const autograder = scratch({ 'results/stdout': '', 'submission/knightmark.yaml': LENIENT });
  cpSync(fixture('classes/sample/cpp-written-on-windows'), join(autograder, 'submission'), {
    recursive: true,
  });
  await run(
    autograder,
    `unzip -q '${join(cwd, '.gradescope/autograder.zip')}' -d source && cp source/run_autograder .`,
  );
  const setup = await run(autograder, 'source/setup.sh');
  expect(setup.exitCode, setup.stderr).toBe(0);

  // In an unprivileged container bubblewrap is installed, and fails.
  const refusing = commands({ bwrap: 'exit 1' });
  async function grade(PATH) {
    const { exitCode, stderr } = await run('/', join(autograder, 'run_autograder'), { PATH });
    expect(exitCode, stderr).toBe(0);
    return JSON.parse(readFileSync(join(autograder, 'results/results.json'), 'utf8'));
  }
  expect(await grade(refusing)).toMatchObject({
    score: 100,
    extra_data: { isolation: 'none' },
    output: expect.stringMatching(/3 cases[\s\S]*Isolation: none/),
  });

  const oldJdk = scratch({ release: 'JAVA_VERSION="11.0.1"\n' });
  cpSync(commands({ javac: 'exit 1', java: 'exit 1' }), join(oldJdk, 'bin'), { recursive: true });
  for (const folder of [oldJdk, join(oldJdk, 'bin')]) chmodSync(folder, 0o755);
  rmSync(join(autograder, 'submission'), { recursive: true });
  cpSync(fixture('classes/sample/java-packages-and-classes'), join(autograder, 'submission'), {
    recursive: true,
  });
  expect((await grade([join(oldJdk, 'bin'), refusing].join(delimiter))).score).toBe(100);
  expect(readFileSync(join(autograder, 'source/setup.sh'), 'utf8')).toContain(' openjdk-25-jdk-headless ');
});

test("Moodle VPL: the evaluation outlives the teacher's files, and prints the grade last", async (context) => {
  needs(context, 'bash');
  const { read } = await studentRepository('vpl');
  const environment =
    "#!/bin/bash\nexport VPL_GRADEMIN=0\nexport VPL_GRADEMAX=20\nexport VPL_SUBFILES='mi caballo.js\nknightmark.yaml\n'\n";
  const jail = scratch({
    'vpl_evaluate.sh': read('.vpl/vpl_evaluate.sh'),
    'vpl_environment.sh': environment,
    'mi caballo.js': read('main.js'),
    'knightmark.yaml': LENIENT,
  });
  const installed = scratch();
  symlinkSync(cliPath, join(installed, 'knightmark'));
  await run(jail, 'bash vpl_evaluate.sh');
  for (const name of ['vpl_evaluate.sh', 'vpl_environment.sh']) rmSync(join(jail, name));
  expect((await run(jail, './vpl_execution', { PATH: installed })).stdout).toMatch(
    /^<\|--\n[\s\S]*3 cases[\s\S]*\n--\|>\nGrade :=>>19\.4$/,
  );

  rmSync(join(jail, 'mi caballo.js'));
  rmSync(join(jail, 'knightmark.yaml'));
  expect((await run(jail, './vpl_execution', { PATH: installed })).stdout).toMatch(
    /^Comment :=>>>knightmark: .*empty/,
  );
});

test("Classroom 50: the script needs the sandbox, exits 0 for a low mark, and replaces a student's result", async (context) => {
  needs(context, 'bash', 'python3', 'bwrap');
  const { cwd, read } = await studentRepository('classroom50');
  const bundle = join(scratch(), 'bundle');
  renameSync(join(cwd, '.classroom50'), bundle);
  writeFileSync(join(cwd, 'result.json'), '{"score": 100}');
  // As on Ubuntu 24.04, bubblewrap works only once the restriction is lifted.
  const lifted = join(openScratch(), 'lifted');
  const ubuntu = commands({
    sudo: `[ "$*" = '-n sysctl -q kernel.apparmor_restrict_unprivileged_userns=0' ] && touch '${lifted}'`,
    bwrap: `[ -e '${lifted}' ] && exec '${findProgram('bwrap')}' "$@"`,
  });
  chmodSync(ubuntu, 0o755);
  const env = {
    PATH: ubuntu,
    CLASSROOM50_BUNDLE_DIR: bundle,
    CLASSROOM: 'ci0202',
    ASSIGNMENT: 'tour',
    SUBMISSION_TAG: 'submit/1',
    COMMIT_URL: 'commit',
  };
  const script = `python3 '${bundle}/autograder.py'`;
  expect(await run(cwd, script, { ...env, RUNNER_ENVIRONMENT: 'self-hosted' })).toMatchObject({
    exitCode: 3,
    stdout: expect.stringMatching(/^::error .*not a 0/m),
    stderr: expect.stringContaining('bubblewrap is installed but cannot run here'),
  });
  expect(existsSync(join(cwd, 'result.json'))).toBe(false);

  writeFileSync(join(cwd, 'result.json'), '{"score": 100}');
  const { exitCode, stderr } = await run(cwd, script, env);
  expect(exitCode, stderr).toBe(0);
  expect(JSON.parse(read('result.json'))).toMatchObject({
    schema: 'classroom50/result/v1',
    classroom: 'ci0202',
    assignment: 'tour',
    submission: 'submit/1',
    review: 'commit',
    score: 97,
    'max-score': 100,
  });
  expect(read('release-body.md')).toMatch(/97 \/ 100[\s\S]*2 cases[\s\S]*Isolation: a sandbox/);
});

/** A temporary folder that the user who runs programs can enter. */
function openScratch() {
  const folder = scratch();
  chmodSync(folder, 0o1777);
  return folder;
}

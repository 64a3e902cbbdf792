import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Phrase } from '../../messages/words.js';
import { renderGradesCsv } from '../../report/class/grades-csv.js';
import { renderClassPage } from '../../report/class/page.js';
import { writeFeedbackZip } from '../../report/gradebook/feedback.js';
import { COMMENTS_FILE, listing, planUpload, type Upload } from '../../report/gradebook/upload.js';
import { FORMAT_VERSION, type SubmissionSummary } from '../../results/result.js';
import { overridesTemplate } from '../decisions/template.js';
import { type ClassState, hashOf, saveState } from './records.js';
import type { Session } from './session.js';

const OVERRIDES = 'overrides.csv';

/** What a finished run has to tell. */
export interface Outcome {
  out: string;
  summaries: SubmissionSummary[];
  /** Against the last run that finished. */
  moved: { before: ClassState['marks'][number]; after: SubmissionSummary }[];
  notices: Phrase[];
  upload: Upload;
}

/** Writes all that is about the class as a whole, and notes that the run has finished. */
export async function publishClass(session: Session): Promise<Outcome> {
  const { folder, state, review, view } = session;
  const entrants = state.members.map((member) => ({
    identity: member,
    summary: { ...review.decide(session.recordOf(member)), result: `${member.folder}/result.json` },
    people: review.peopleOf(member.id),
  }));
  const summaries = entrants.map(({ summary }) => summary);
  const acceptProvisional = session.options.acceptProvisional ?? false;
  const upload = planUpload(entrants, {
    layout: state.layout,
    gradebook: review.gradebook,
    acceptProvisional,
  });
  const notices = [...classNotices(session, summaries), ...upload.notices];

  review.save(session.records);
  folder.writeJson('results.json', { formatVersion: FORMAT_VERSION, submissions: summaries });
  folder.write('grades.csv', renderGradesCsv(summaries, view));
  folder.write('index.html', classPage(session, summaries, notices));
  offerOverrides(session, summaries);
  await writeUpload(session, upload);

  const earlier = new Map(state.marks.map((mark) => [mark.id, mark]));
  const moved = summaries.flatMap((after) => {
    const before = earlier.get(after.id);
    return before && (before.score !== after.score || before.status !== after.status)
      ? [{ before, after }]
      : [];
  });
  state.marks = summaries.map(({ id, score, status }) => ({ id, score, status }));
  state.unfinished = undefined;
  saveState(folder, state);
  return { out: folder.path, summaries, moved, notices: [...review.notices, ...notices], upload };
}

function classNotices({ state, review }: Session, summaries: readonly SubmissionSummary[]): Phrase[] {
  const having = (code: string): SubmissionSummary[] =>
    summaries.filter(({ findings }) => findings.some((finding) => finding.code === code));
  const lacksLateness =
    state.settings.late && state.layout !== 'canvas' && review.gradebook?.kind !== 'moodle';
  const assignments = new Set(summaries.map(({ provenance }) => provenance.assignmentHash));
  return [
    ...listing('overrides.stale', [
      ...summaries.filter(({ decision }) => decision?.stale),
      ...having('decision-stale'),
    ]),
    ...listing('batch.late-unknown', having('late-unknown')),
    ...(lacksLateness ? [{ code: 'batch.late-needs-worksheet', values: {} }] : []),
    ...(assignments.size > 1 ? [{ code: 'batch.mixed-assignments', values: {} }] : []),
  ];
}

function classPage(
  { folder, records, view }: Session,
  summaries: readonly SubmissionSummary[],
  notices: Phrase[],
): string {
  return renderClassPage(summaries, view, {
    similarity: folder.has('similarity.html'),
    notices,
    handIn: ({ id }) => ({
      source: records.get(id)?.hasSource ?? false,
      files: records.get(id)?.files ?? [],
    }),
  });
}

/** Once a person has saved the file, in whatever way, it is theirs. */
function offerOverrides({ folder, state, view }: Session, summaries: readonly SubmissionSummary[]): void {
  const current = folder.has(OVERRIDES) ? readFileSync(folder.pathOf(OVERRIDES), 'utf8') : undefined;
  const template = overridesTemplate(summaries, state.settings.rubric, view.words);
  if (current !== undefined && current !== template && hashOf(current) !== state.template) return;
  if (current !== template) folder.write(OVERRIDES, template);
  state.template = hashOf(template);
}

/** An upload that is no longer made is removed, so that old marks cannot be sent by mistake. */
async function writeUpload(
  { folder, state, view }: Session,
  { gradebook, comments, feedback }: Upload,
): Promise<void> {
  const withdraw = (name: string): void => {
    if (state.written.includes(name)) folder.remove(name);
    state.written = state.written.filter((written) => written !== name);
  };
  if (gradebook) folder.write('gradebook.csv', gradebook.csv);
  else withdraw('gradebook.csv');
  if (comments) folder.write(COMMENTS_FILE, comments.csv);
  else withdraw(COMMENTS_FILE);
  if (!feedback) return withdraw('feedback.zip');
  const files = feedback.map(({ prefix, summary }) => ({
    prefix,
    path: folder.pathOf(join(summary.result, '..', 'report.html')),
  }));
  await folder.writeStream('feedback.zip', (output) => writeFeedbackZip(files, view.words, output));
}

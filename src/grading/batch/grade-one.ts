import type { Submission } from '../../intake/contract.js';
import type { Language } from '../../results/result.js';
import type { EvidenceCache } from './evidence-cache.js';
import { copyOtherFiles, filesOf } from './pages.js';
import { detailFile, hashOf, type Member, RECORDS_VERSION } from './records.js';
import type { Session } from './session.js';

/** How much of an earlier run to rely on: its pages, only its evidence, or nothing. */
export type Reuse = 'pages' | 'evidence' | 'nothing';

/** Brings one submission's results up to date, and says whether its program had to be run. */
export async function gradeOne(
  session: Session,
  cache: EvidenceCache,
  member: Member,
  submission: Submission,
  reuse: Reuse,
): Promise<boolean> {
  const { folder, view } = session;
  const { settings } = view.assignment;
  // Similarity is about the class: its settings change nobody's pages.
  const ownSettings = { ...settings, similarity: undefined };
  const fingerprint = await submission.fingerprint();
  const basisFor = async (language: Language | null): Promise<string> =>
    hashOf(fingerprint, member, ownSettings, await cache.conditions(language));
  const old = session.records.get(member.id);
  const isCurrent =
    reuse === 'pages' &&
    old &&
    old.computed.status !== 'not-graded' &&
    old.basis === (await basisFor(old.computed.language));
  if (isCurrent && session.isPublished(member, old)) return false;

  const handIn = await submission.read();
  const found = await cache.find(handIn, { rerun: reuse === 'nothing' });
  const { score } = await import('../score.js');
  const { cases, ...computed } = score(member, found.evidence, view.assignment);
  if (computed.status === 'not-graded') cache.forget(found.key);
  else if (found.isFresh) cache.keep(found);

  const { sources = [] } = found.evidence;
  const detail = { settings, cases, sources };
  const record = {
    version: RECORDS_VERSION,
    basis: await basisFor(computed.language),
    evidenceKey: found.key,
    computed,
    late: settings.late,
    hasSource: sources.length > 0,
    files: copyOtherFiles(folder, member, handIn.files, sources),
    fingerprints: found.evidence.source?.fingerprints,
  };
  const kept = filesOf(member, record);
  for (const name of old ? filesOf(member, old) : []) if (!kept.includes(name)) folder.remove(name);
  folder.writeJson(detailFile(member), detail);
  await session.publish(member, record, detail);
  return found.isFresh;
}

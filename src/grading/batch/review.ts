import { existsSync, readFileSync } from 'node:fs';
import { realPathOf } from '../../intake/disk.js';
import { InputError } from '../../messages/errors.js';
import type { Phrase } from '../../messages/words.js';
import type { Gradebook, Person } from '../../report/gradebook/contract.js';
import { matchPeople } from '../../report/gradebook/match.js';
import { readGradebook, readTableFile } from '../../report/gradebook/read.js';
import { listing } from '../../report/gradebook/upload.js';
import { titleOf, type View } from '../../report/view.js';
import { decide, type Standing } from '../decisions/decide.js';
import { type Bindings, Ledger } from '../decisions/ledger.js';
import { readOverrides } from '../decisions/read-overrides.js';
import type { OutputFolder } from './output-folder.js';
import { OVERRIDES_FILES, UPLOAD_FILES } from './places.js';
import {
  BINDINGS_FILE,
  type ClassState,
  GRADEBOOK_COPY,
  RECORDS_VERSION,
  type SubmissionRecord,
} from './records.js';

export interface GradebookChoice {
  /** Absent, the one that was given to an earlier run is used. */
  gradebook?: string;
  gradebookColumn?: string;
}

/** What the instructor adds to the computed marks: the overrides, and the gradebook with its lateness. */
export class Review {
  readonly gradebook: Gradebook | undefined;
  readonly notices: Phrase[] = [];
  private readonly people: Map<string, Person[]>;
  private readonly ledger: Ledger;
  private readonly markedLate: Set<string>;
  private gradebookBytes: Uint8Array | undefined;

  /** Throws `InputError` for a mistake in any of those files, before anything is run or written. */
  constructor(
    private readonly folder: OutputFolder,
    private readonly state: ClassState,
    records: ReadonlyMap<string, SubmissionRecord>,
    view: View,
    choice: GradebookChoice,
  ) {
    this.gradebook = this.openGradebook(choice, view);
    this.people = this.gradebook ? matchPeople(this.gradebook, state.layout, state.members) : new Map();
    this.markedLate = new Set(state.members.filter(({ markedLate }) => markedLate).map(({ id }) => id));
    this.ledger = this.openLedger();
    this.bindTo(records);
    this.ledger.refuseClashes((id) =>
      state.settings.rubric.some((criterion) => criterion.id === id && criterion.manual),
    );
    const decided = new Set(this.ledger.ids());
    const decidedButGone = state.former.filter(({ id }) => decided.has(id));
    this.notices.push(...listing('overrides.left-class', decidedButGone));
  }

  peopleOf(id: string): Person[] {
    return this.people.get(id) ?? [];
  }

  decide({ computed, late }: Pick<SubmissionRecord, 'computed' | 'late'>): Standing {
    const { id, provenance } = computed;
    // A team is as late as its least late member: one of them may have an extension.
    const minutes = this.peopleOf(id).map(({ lateMinutes }) => lateMinutes ?? 0);
    return decide(computed, {
      ...this.ledger.rulingsFor(id, provenance.sourceHash),
      late,
      lateMinutes: minutes.length > 0 ? Math.min(...minutes) : undefined,
      markedLate: this.markedLate.has(id),
    });
  }

  /** Stores what a later run must know: the gradebook, and which files each override was made on. */
  save(records: ReadonlyMap<string, SubmissionRecord>): void {
    this.bindTo(records);
    if (this.gradebookBytes) this.folder.write(GRADEBOOK_COPY, this.gradebookBytes, { flush: true });
    this.gradebookBytes = undefined;
    if (this.ledger.ids().length === 0) return;
    const stored = { version: RECORDS_VERSION, bindings: this.ledger.bindings };
    this.folder.writeJson(BINDINGS_FILE, stored, { flush: true });
  }

  private bindTo(records: ReadonlyMap<string, SubmissionRecord>): void {
    for (const [id, { computed }] of records) this.ledger.bind(id, computed.provenance.sourceHash);
  }

  private openGradebook(
    { gradebook: given, gradebookColumn }: GradebookChoice,
    view: View,
  ): Gradebook | undefined {
    const { folder, state } = this;
    const copy = folder.pathOf(GRADEBOOK_COPY);
    const file = given ?? (existsSync(copy) ? state.gradebook?.file : undefined);
    if (file === undefined) {
      if (gradebookColumn !== undefined) throw new InputError('gradebook.column-alone');
      return undefined;
    }
    if (given === undefined) this.notices.push({ code: 'gradebook.remembered', values: { file } });
    else if (UPLOAD_FILES.some((name) => realPathOf(given) === realPathOf(folder.pathOf(name))))
      throw new InputError('gradebook.is-output', { file });
    else this.gradebookBytes = readTableFile(given);

    const column = gradebookColumn ?? (file === state.gradebook?.file ? state.gradebook.column : undefined);
    const gradebook = readGradebook(this.gradebookBytes ?? readFileSync(copy), file, {
      column,
      title: titleOf(view),
    });
    if (state.layout !== 'plain' && state.layout !== gradebook.kind) {
      throw new InputError('gradebook.other-lms', { file, kind: gradebook.kind, layout: state.layout });
    }
    state.gradebook = { file, column };
    return gradebook;
  }

  private openLedger(): Ledger {
    const { folder, state } = this;
    const context = { rubric: state.settings.rubric, people: [...state.members, ...state.former] };
    const names = folder.list();
    const overrides = names
      .filter((name) => OVERRIDES_FILES.test(name))
      .flatMap((name) => readOverrides(readTableFile(folder.pathOf(name)), folder.pathOf(name), context));
    for (const file of names.filter((name) => /^overrides.*\.(xlsx?|ods|numbers|tsv|txt)$/i.test(name))) {
      this.notices.push({ code: 'overrides.not-csv', values: { file } });
    }
    return new Ledger(overrides, folder.readJson<{ bindings?: Bindings }>(BINDINGS_FILE)?.bindings ?? {});
  }
}

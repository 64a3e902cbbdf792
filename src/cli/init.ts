import type { Platform } from '../init/platform-names.js';
import { writeRepository } from '../init/repository.js';
import type { Language } from '../results/result.js';
import type { Invocation } from './invocation.js';

interface InitFlags {
  language?: Language;
  platform: Platform;
  source?: string;
}

export async function init(folder: string, flags: InitFlags, invocation: Invocation): Promise<void> {
  const draft = await invocation.draft();
  const view = { assignment: await invocation.assignment('submission'), words: invocation.words };
  const asked = { ...flags, locale: invocation.peek('--locale') ? invocation.words.locale : undefined };
  const lines = await writeRepository(folder, { draft, view }, asked);
  invocation.print(lines.join('\n'));
}

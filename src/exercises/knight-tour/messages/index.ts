import type { Catalogs } from '../../../messages/words.js';
import { dialogueMessages } from './dialogue.js';
import { findingsEn } from './findings.en.js';
import { findingsEs } from './findings.es.js';
import { markingMessages } from './marking.js';
import { readingMessages } from './reading.js';
import { storedMessages } from './stored.js';
import { taskEn } from './task.en.js';
import { taskEs } from './task.es.js';

const PARTS: Catalogs[] = [
  { en: taskEn, es: taskEs },
  { en: findingsEn, es: findingsEs },
  readingMessages,
  dialogueMessages,
  markingMessages,
  storedMessages,
];

export const messages: Catalogs = {
  en: Object.assign({}, ...PARTS.map(({ en }) => en)),
  es: Object.assign({}, ...PARTS.map(({ es }) => es)),
};

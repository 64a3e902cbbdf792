import type { Catalogs } from '../../../messages/words.js';
import { dialogueMessages } from './dialogue.js';
import { findingsEn } from './findings.en.js';
import { findingsEs } from './findings.es.js';
import { markingMessages } from './marking.js';
import { taskEn } from './task.en.js';
import { taskEs } from './task.es.js';

export const messages: Catalogs = {
  en: { ...taskEn, ...findingsEn, ...dialogueMessages.en, ...markingMessages.en },
  es: { ...taskEs, ...findingsEs, ...dialogueMessages.es, ...markingMessages.es },
};

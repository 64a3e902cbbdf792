import type { Values } from '../messages/words.js';
import { fault } from '../results/finding.js';
import type { Checked } from './definition.js';

export function accepted(): Checked<never> {
  return { verdict: 'accepted', credit: 1 };
}

/** An answer that breaks a rule. `code` names the message that says which. */
export function illegal(code: string, values: Values = {}, credit = 0): Checked<never> {
  return { verdict: 'illegal', credit, findings: [fault(code, values)] };
}

/** An answer that keeps the rules as far as it goes. */
export function incomplete(code: string, values: Values = {}, credit = 0): Checked<never> {
  return { verdict: 'incomplete', credit, findings: [fault(code, values)] };
}

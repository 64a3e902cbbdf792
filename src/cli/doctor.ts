import type { SandboxMode } from '../runner/contract.js';
import { describeDiagnoses, diagnose } from '../toolchains/doctor.js';
import { EXIT } from './exit-codes.js';
import type { Invocation } from './invocation.js';

export async function doctor(mode: SandboxMode, invocation: Invocation): Promise<void> {
  const { languages, limits } = (await invocation.assignment('submission')).settings;
  const diagnoses = await diagnose(mode, languages, limits);
  invocation.print(describeDiagnoses(diagnoses, invocation.words));
  process.exitCode = diagnoses.some(({ problem }) => problem) ? EXIT.ourFault : EXIT.good;
}

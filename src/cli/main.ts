import { Command } from 'commander';
import { knightmarkVersion } from '../assets.js';
import { LOCALES } from '../messages/words.js';
import { addCommands, oneOf } from './commands.js';
import { addExerciseFlags } from './exercise-flags.js';
import { reportFailure } from './failure.js';
import { Invocation } from './invocation.js';

/** Runs one command, and sets the process's exit code. */
export async function main(args: string[]): Promise<void> {
  // A reader that has had enough, such as `head`, is not a failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  const invocation = new Invocation(args);
  try {
    const program = createProgram(invocation);
    addCommands(program, invocation);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = reportFailure(error, invocation);
  }
}

/** The root command. Its help is in the user's language, and its errors are thrown to be worded by us. */
function createProgram(invocation: Invocation): Command {
  const say = (code: string): string => invocation.words.say(`cli.${code}`);
  return new Command('knightmark')
    .description(say('about'))
    .version(knightmarkVersion(), '-V, --version', say('version'))
    .helpOption('-h, --help', say('help'))
    .helpCommand('help [command]', say('help-command'))
    .option('--locale <en|es>', say('option.locale'), oneOf('--locale', LOCALES))
    .configureHelp({
      styleTitle: (title) => (invocation.words.has(`cli.heading.${title}`) ? say(`heading.${title}`) : title),
      optionDescription: (option) => option.description,
      argumentDescription: (argument) => argument.description,
      showGlobalOptions: true,
    })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .hook('preSubcommand', async (program, command) => {
      if (command.options.some(({ long }) => long === '--assignment')) {
        await addExerciseFlags(command, program.args.slice(1), invocation);
      }
    });
}

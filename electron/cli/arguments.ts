import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { GAMES } from '../../shared/rulesets/registry';

export interface Launch {
  file: string | undefined;
  dataDir: string | undefined;
  sample: string | undefined;
}

function folder(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It names no folder.');
  return resolve(value);
}

/** Prints help, or one line that names a mistake, and exits. It needs no display. */
export function readArguments(args: readonly string[]): Launch {
  const samples = GAMES.map(({ ruleset }) => ruleset.id);
  const program = new Command('spellclock')
    .description('Opens Spellclock on FILE, or where you left off. Other flags go to Electron.')
    .argument('[FILE]', 'a campaign file')
    .option('--data-dir <DIR>', 'where campaigns and preferences are kept', folder)
    .addOption(new Option('--sample <RULESET>', 'open a new copy of a sample').choices(samples))
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' });

  const { dataDir, sample } = program.opts<Partial<Launch>>();
  const [file, extra] = program.args.filter((arg) => !arg.startsWith('-'));
  if (extra) program.error(`error: open one campaign at a time, not also '${extra}'`);
  if (file && sample) program.error('error: give a file or --sample, not both');
  if (file && !existsSync(file)) program.error(`error: there is no file '${file}'`);
  return { file: file && resolve(file), dataDir, sample };
}

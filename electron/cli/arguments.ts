import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Address } from '../../shared/app/contract/phones';
import { resultOf, type Result } from '../../shared/kernel/refusal';
import {
  MOST_FIGHTERS,
  MOST_RUNS,
  MOST_SEED,
  USUAL_RUNS,
} from '../../shared/features/rehearsal/limits';
import { SPENDINGS, TARGETINGS } from '../../shared/features/rehearsal/manners';
import type { ReadOptions } from './reading';
import type { SpellOptions } from './spell';
import type { RehearseOptions } from './rehearse';

export interface Launch {
  file?: string;
  dataDir?: string;
  sample?: string;
  phones?: Address;
}

const LONGEST_ERROR = 400;
const HIGHEST_PORT = 65535;
const HIGHEST_CASTER_LEVEL = 40;
const MOST_WORKERS = 32;

function folder(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It names no folder.');
  return resolve(value);
}

function address(value: string): Address {
  const [, bracketed, plain, port] = /^(?:\[([\da-f:]+)\]|([\w.-]+)):(\d{1,5})$/i.exec(value) ?? [];
  const host = bracketed ?? plain;
  if (!host || Number(port) > HIGHEST_PORT)
    throw new InvalidArgumentError(
      'It is an address of this computer and a port, such as 192.168.1.20:7447.',
    );
  return { host, port: Number(port) };
}

function wholeFrom(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    throw new InvalidArgumentError(`It is a whole number from ${least} to ${most}.`);
  };
}

/** Errors quote what was typed, which can be of any length and hold line breaks. */
function oneLine(message: string): string {
  const line = message.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const half = LONGEST_ERROR / 2;
  return `${line.length > LONGEST_ERROR ? `${line.slice(0, half)}…${line.slice(-half)}` : line}\n`;
}

function print(command: Command, result: Result<string>): void {
  if (!result.ok) command.error(`error: ${result.refusal.message}`);
  console.log(result.value);
}

function launchOf(program: Command): Launch {
  const { dataDir, sample, phones } = program.opts<Launch>();
  const [file, extra] = program.args.filter((arg) => !arg.startsWith('-'));
  if (extra) program.error(`error: open one campaign at a time, not also '${extra}'`);
  if (file && sample) program.error('error: give a file or --sample, not both');
  if (file && !existsSync(file)) program.error(`error: there is no file '${file}'`);
  return { file: file && resolve(file), dataDir, sample, phones };
}

/**
 * Returns what to open, or null after printing a report. Help and mistakes are printed too, and
 * end the process. None of this needs a display.
 *
 * The games and the readers are loaded only for a report, since they would slow every launch. Without
 * `games`, a sample that does not exist is refused later, on the start screen.
 */
export async function runCommandLine(
  args: readonly string[],
  games?: readonly string[],
): Promise<Launch | null> {
  let launch: Launch | null = null;

  const oneOfGames = (option: Option): Option => (games ? option.choices(games) : option);
  const program = new Command('spellclock').configureOutput({
    outputError: (message, write) => write(oneLine(message)),
  });

  const odds = program
    .command('odds')
    .description('print the exact odds of a check, or list the checks')
    .argument('[CHECK]')
    .argument('[key=value...]')
    .option('--json', 'print JSON')
    .action(
      async (check: string | undefined, pairs: string[], { json = false }: { json?: boolean }) => {
        const { oddsReport } = await import('./odds');
        print(
          odds,
          resultOf(() => oddsReport(check, pairs, json)),
        );
      },
    );

  const read = program
    .command('read')
    .description('print what an import of FILE, or a map file, would bring in')
    .argument('<FILE>')
    .option('--json', 'print JSON')
    .addOption(
      oneOfGames(new Option('--ruleset <RULESET>', 'the game to read it for; else the first')),
    )
    .addOption(
      new Option('--rows <KIND>', 'what the rows of a table are').choices(['creature', 'spell']),
    )
    .action(async (file: string, options: ReadOptions) => {
      const { readReport } = await import('./read');
      print(read, await readReport(file, options));
    });
  const spell = program
    .command('spell')
    .description('print what a Pathfinder spell does to an ordinary living target')
    .argument('<NAME...>')
    .requiredOption(
      '--caster-level <N>',
      `from 1 to ${HIGHEST_CASTER_LEVEL}`,
      wholeFrom(1, HIGHEST_CASTER_LEVEL),
    )
    .option('--from <FILE>', 'read FILE first, as an import would; nothing is stored')
    .option('--json', 'print JSON')
    .action(async (words: string[], options: SpellOptions) => {
      const { describeSpell } = await import('./spell');
      print(spell, await describeSpell(words.join(' '), options));
    });

  const rehearse = program
    .command('rehearse')
    .description('play an encounter many times, and print how deadly it is')
    .argument('[CAMPAIGN]', 'a campaign file, which is left as it is')
    .option('--encounter <NAME>', 'of the campaign; else the open one')
    .option('--party <FILE>', 'any file that read takes, in place of a campaign')
    .option('--foes <FILE>', 'the same for the other side')
    .addOption(
      oneOfGames(new Option('--ruleset <RULESET>', 'the game of those files; else the first')),
    )
    .option('--runs <N>', `from 1 to ${MOST_RUNS}`, wholeFrom(1, MOST_RUNS), USUAL_RUNS)
    .option('--seed <N>', 'the same seed gives the same report', wholeFrom(0, MOST_SEED), 1)
    .option(
      '--workers <N>',
      'threads to play on; else one for each core',
      wholeFrom(1, MOST_WORKERS),
    )
    .option('--rested', 'the party starts fully rested')
    .option('--no-map', 'play without the encounter’s map')
    .option('--caught <N>', 'enemies in an area, with no map; else 2', wholeFrom(1, MOST_FIGHTERS))
    .option('--json', 'print JSON')
    .action(async (campaign: string | undefined, options: RehearseOptions) => {
      const { rehearsalReport } = await import('./rehearse');
      print(rehearse, await rehearsalReport(campaign, options));
    });
  for (const side of ['party', 'foes']) {
    rehearse
      .addOption(
        new Option(`--${side}-targeting <WAY>`, 'whom they go for').choices(
          Object.keys(TARGETINGS),
        ),
      )
      .addOption(
        new Option(`--${side}-spending <WAY>`, 'how they spend spells and uses').choices(
          Object.keys(SPENDINGS),
        ),
      );
  }

  await program
    .description('Opens Spellclock on FILE, or where you left off. Other flags go to Electron.')
    .argument('[FILE]', 'a campaign file, or a map for the encounter that is open')
    .option('--data-dir <DIR>', 'where campaigns and preferences are kept', folder)
    .addOption(oneOfGames(new Option('--sample <RULESET>', 'open a new copy of a sample')))
    .option(
      '--phones <HOST:PORT>',
      'let the players’ phones in at this address, for this run',
      address,
    )
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => void (launch = launchOf(program)))
    .parseAsync(args, { from: 'user' });
  return launch;
}

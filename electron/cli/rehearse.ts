import { fileURLToPath } from 'node:url';
import type { Job } from '../../shared/app/rehearsal';
import type { Values } from '../../shared/kernel/forms/field';
import { isRefused, refuse, type Result } from '../../shared/kernel/refusal';
import { required } from '../../shared/kernel/required';
import { Crew } from '../rehearsal/crew';
import { printable } from './reading';
import { rehearsalLines } from './rehearsal-text';

export interface RehearseOptions {
  encounter?: string;
  party?: string;
  foes?: string;
  ruleset?: string;
  runs: number;
  seed: number;
  workers?: number;
  rested?: boolean;
  map: boolean;
  partyTargeting?: string;
  partySpending?: string;
  foesTargeting?: string;
  foesSpending?: string;
  caught?: number;
  json?: boolean;
}

/** The encounter to play, and what there was to say of the files that it came from. */
export type Source = Pick<Job, 'state' | 'encounterId'> & { warnings: string[] };

const BAR_LENGTH = 30;
/** Of the warnings about the files, which may be why there is no fight. */
const MOST_CAUSES = 2;
/** This file is built into `main/chunks`. */
const BUILD_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

async function sourceOf(campaign: string | undefined, options: RehearseOptions): Promise<Source> {
  const { party, foes, encounter, ruleset } = options;
  if (campaign !== undefined) {
    if (party ?? foes) refuse('invalid', 'Give a campaign, or --party and --foes, but not both.');
    if (ruleset) refuse('invalid', 'A campaign has its own game, so it takes no --ruleset.');
    return (await import('./rehearsal-campaign')).campaignSource(campaign, encounter);
  }
  if (party === undefined || foes === undefined)
    refuse('invalid', 'Give a campaign, or both --party and --foes.');
  if (encounter !== undefined)
    refuse('invalid', '--encounter goes with a campaign, and not with --party and --foes.');
  return (await import('./rehearsal-sides')).sidesSource(party, foes, ruleset);
}

function variantOf(options: RehearseOptions): Values {
  const {
    rested,
    map: usesMap,
    partyTargeting,
    partySpending,
    foesTargeting,
    foesSpending,
    caught,
  } = options;
  const given = {
    rested,
    usesMap,
    partyTargeting,
    partySpending,
    foesTargeting,
    foesSpending,
    caught,
  };
  return Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  ) as Values;
}

function showProgress(played: number, runs: number): void {
  const bar = '█'.repeat(Math.round((BAR_LENGTH * played) / runs)).padEnd(BAR_LENGTH, '░');
  if (process.stderr.isTTY) process.stderr.write(`\r${bar} ${played} of ${runs}`);
}

async function rehearsed(campaign: string | undefined, options: RehearseOptions): Promise<string> {
  const { runs, seed, workers, json } = options;
  const { warnings, ...source } = await sourceOf(campaign, options);
  const crew = new Crew(
    BUILD_FOLDER,
    [{ ...source, values: variantOf(options), seed }],
    runs,
    workers,
  );
  const [news] = await crew.rehearse(() => showProgress(crew.runsPlayed, runs));
  if (process.stderr.isTTY) process.stderr.write('\r\u001b[K');
  if (news?.problem)
    refuse('unavailable', [news.problem, ...warnings.slice(0, MOST_CAUSES)].join(' '));
  const own = required(news?.report);
  const report = { ...own, warnings: [...own.warnings, ...warnings] };
  return json ? JSON.stringify(report) : printable(rehearsalLines(report));
}

/** What `spellclock rehearse` prints. */
export async function rehearsalReport(
  campaign: string | undefined,
  options: RehearseOptions,
): Promise<Result<string>> {
  try {
    return { ok: true, value: await rehearsed(campaign, options) };
  } catch (error) {
    if (isRefused(error)) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

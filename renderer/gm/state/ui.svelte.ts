import { untrack } from 'svelte';
import type { ActionSpec } from '../../../shared/app/contract/actions';
import type { CampaignView, DetailsView, RowView } from '../../../shared/app/contract/views';
import type { Square } from '../../../shared/kernel/model/map';
import type { Result } from '../../../shared/kernel/refusal';
import type { Dialog } from './dialog';
import { request, session } from './session.svelte';

type Needs = NonNullable<ActionSpec['needs']>;

export type Screen = 'fight' | 'party' | 'encounters' | 'downtime' | 'rules' | 'library';

export const RULES_TABS = ['House rules', 'Reference', 'Odds lab'] as const;

interface Alert {
  text: string;
  /** A refusal goes with the next thing that the GM does. */
  kind: 'trouble' | 'refusal' | 'news';
}

const NOTICE_MILLISECONDS = 4500;
const MOST_ALERTS = 3;

const SCREENS_WITH: Record<Needs, Screen[]> = {
  order: ['fight'],
  selection: ['fight', 'party', 'downtime'],
};

/** What belongs to this window alone: where the GM is looking and whom they have selected. */
class Ui {
  screen = $state<Screen>('fight');
  dialog = $state.raw<Dialog | null>(null);
  notice = $state<string | null>(null);
  /** These stay on screen until they are dismissed. */
  alerts = $state.raw<Alert[]>([]);
  showsMap = $state(false);
  /** The map takes the room of the sheet and the log too. */
  isMapWide = $state(false);
  /** Who would cast at the selection, while it is one that a template made. */
  aimerId = $state<string | null>(null);
  /** The squares that the selection was aimed with, for a spell that stays on them. */
  template = $state.raw<Square[]>([]);
  /** The intersection that a round template is centred on. */
  origin = $state.raw<Square | null>(null);
  rulesTab = $state<(typeof RULES_TABS)[number]>('House rules');
  /** What the Rules screen is searched for. */
  ruleSearch = $state('');
  /** Counts the times that the GM has been pointed at the open question. */
  nudges = $state(0);
  /** The sheet of the first one selected, as last fetched. */
  details = $state.raw<DetailsView | null>(null);

  private selectedIds = $state.raw<string[]>([]);
  private detailsAsOf: CampaignView | null = null;
  private turnKey = '';
  private activeId: string | undefined;
  private noticeTimer: number | undefined;

  /** The rows of the screen in view, with those who are waiting at the end. */
  readonly rows: RowView[] = $derived.by(() => {
    const { view } = session;
    if (!view) return [];
    if (this.screen === 'party' || this.screen === 'downtime') return view.party;
    return view.rows.toSorted((first, second) => Number(first.delaying) - Number(second.delaying));
  });

  /** Never empty while there are rows, so that a key always has someone to act on. */
  readonly selection: RowView[] = $derived.by(() => {
    const chosen = this.selectedIds.flatMap((id) => this.rows.find((row) => row.id === id) ?? []);
    const fallback =
      this.rows.find(({ id, active }) => active || id === this.aimerId) ?? this.rows[0];
    return chosen.length > 0 || !fallback ? chosen : [fallback];
  });

  get selected(): RowView | undefined {
    return this.selection[0];
  }

  /** False while the selection is only a stand-in. */
  get hasChosen(): boolean {
    return this.selectedIds.length > 0;
  }

  /** The last template covered nobody, so the selection is only a stand-in. */
  get isAimedAtNobody(): boolean {
    return this.screen === 'fight' && this.aimerId !== null && this.selectedIds.length === 0;
  }

  readonly ids: string[] = $derived(this.selection.map(({ id }) => id));

  shows(what: Needs): boolean {
    return SCREENS_WITH[what].includes(this.screen);
  }

  select(...ids: string[]): void {
    this.selectedIds = ids;
    this.aimerId = null;
    this.template = [];
  }

  /** Whom a template would be aimed for: whoever is up or, outside a fight, whoever was selected. */
  get nextAimerId(): string | null {
    return this.rows.find(({ active }) => active)?.id ?? this.aimerId ?? this.selected?.id ?? null;
  }

  aimAt(ids: string[], template: Square[], origin: Square | null): void {
    const aimerId = this.nextAimerId;
    this.select(...ids);
    this.aimerId = aimerId;
    this.template = template;
    this.origin = origin;
  }

  toggle(id: string): void {
    const { ids } = this;
    this.select(...(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  }

  /** Selects from the first one selected to this row. */
  extendTo(id: string): void {
    const ids = this.rows.map((row) => row.id);
    const [from, to] = [ids.indexOf(this.selected?.id ?? id), ids.indexOf(id)];
    const span = ids.slice(Math.min(from, to), Math.max(from, to) + 1);
    this.select(...(from <= to ? span : span.reverse()));
  }

  step(by: 1 | -1, extend: boolean): void {
    const next = this.rows[this.rows.findIndex(({ id }) => id === this.ids.at(-1)) + by];
    if (next && extend) this.extendTo(next.id);
    else if (next) this.select(next.id);
  }

  /** Selects whoever the work adds, so that the next key acts on them. */
  async selectingNewcomers(work: Promise<Result>): Promise<Result> {
    const known = this.rows.map(({ id }) => id);
    const result = await work;
    const newcomer = this.rows.find(({ id }) => !known.includes(id));
    if (newcomer) this.select(newcomer.id);
    return result;
  }

  /** After each step, with the sheet that came with it. */
  follow(details: DetailsView | null, isFromAPhone = false): void {
    this.followTurn(isFromAPhone && this.dialog !== null);
    this.detailsAsOf = details && details.id === this.selected?.id ? session.view : null;
    if (this.detailsAsOf) this.details = details;
  }

  /** A new turn selects whoever has it, unless a player began it under a dialog that is about the selection. */
  private followTurn(keepsSelection = false): void {
    const { view } = session;
    const activeId = view?.rows.find(({ active }) => active)?.id;
    const key = `${view?.encounter.id} ${view?.encounter.round} ${activeId}`;
    if (key !== this.turnKey && !keepsSelection) this.select();
    else if (key !== this.turnKey && !this.hasChosen && this.activeId) this.select(this.activeId);
    [this.turnKey, this.activeId] = [key, activeId];
  }

  reset(): void {
    this.screen = 'fight';
    this.dialog = null;
    this.details = null;
    this.notice = null;
    this.alerts = [];
    this.rulesTab = 'House rules';
    this.ruleSearch = '';
    this.select();
    this.followTurn();
  }

  readonly closeDialog = (): void => {
    this.dialog = null;
  };

  pointAtQuestion(): void {
    this.dialog = null;
    this.nudges += 1;
  }

  alert(text: string, kind: Alert['kind'] = 'trouble'): void {
    this.dismiss(text);
    this.alerts = [...this.alerts, { text, kind }].slice(-MOST_ALERTS);
  }

  dismiss(text: string): void {
    this.alerts = this.alerts.filter((alert) => alert.text !== text);
  }

  notify(message: string): void {
    this.notice = message;
    window.clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => (this.notice = null), NOTICE_MILLISECONDS);
  }

  /** For work with no form to show a refusal in. */
  async report(work: Promise<Result<unknown>>): Promise<boolean> {
    const result = await work;
    for (const { text, kind } of this.alerts) if (kind === 'refusal') this.dismiss(text);
    if (result.ok) return true;
    if (result.refusal.code === 'question-open') this.pointAtQuestion();
    else if (result.refusal.code === 'storage') this.alert(result.refusal.message, 'refusal');
    else this.notify(result.refusal.message);
    return false;
  }

  /** For work that gives something to say, or null. */
  async announcing<Work extends Result<string | null>>(
    work: Promise<Work>,
    wording = (text: string): string => text,
  ): Promise<Work> {
    const result = await work;
    if (result.ok && result.value) this.notify(wording(result.value));
    return result;
  }

  /** For work that writes a file and gives its name. */
  announcingSave<Work extends Result<string | null>>(work: Promise<Work>): Promise<Work> {
    return this.announcing(work, (name) => `Saved as ${name}`);
  }

  async refreshDetails(id: string | undefined): Promise<void> {
    if (this.detailsAsOf === session.view && id === untrack(() => this.details?.id)) return;
    const result = id === undefined ? null : await request('watch', { id });
    if (id === this.selected?.id) this.details = result?.ok ? result.value : null;
  }
}

export const ui = new Ui();

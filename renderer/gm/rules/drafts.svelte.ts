import { SvelteMap } from 'svelte/reactivity';
import type { Field, Json } from '../../../shared/kernel/forms/field';
import { listed } from '../../../shared/kernel/text';
import { session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';

/** A number that was typed back in is the same, though it is text until it is saved. */
function asTyped(value: Json | undefined): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'number' || part === null ? String(part ?? '') : part,
  );
}

/** House rules that are edited and not saved yet. They outlast a look at another tab or screen. */
class RuleDrafts {
  private readonly drafts = new SvelteMap<string, { label: string; value: Json }>();

  /** Their names in a sentence, or "" if there are none. */
  get names(): string {
    return listed([...this.drafts.values()].map(({ label }) => `“${label}”`));
  }

  has(key: string): boolean {
    return this.drafts.has(key);
  }

  valueOf(key: string): Json {
    const draft = this.drafts.get(key);
    return draft ? draft.value : (session.view?.houseRules[key] ?? null);
  }

  set({ key, label }: Field, value: Json): void {
    if (asTyped(value) === asTyped(session.view?.houseRules[key])) this.discard(key);
    else this.drafts.set(key, { label, value });
  }

  discard(key: string): void {
    this.drafts.delete(key);
  }

  /** For when their campaign has closed. */
  abandon(): void {
    if (this.names) ui.alert(`The campaign closed before you saved ${this.names}.`);
    this.drafts.clear();
  }
}

export const ruleDrafts = new RuleDrafts();

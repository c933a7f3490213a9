import { tick } from 'svelte';
import type { Refusal, Result } from '../../shared/kernel/refusal';

/** Sends a form's work once at a time, and keeps the reason if it is refused. */
export class Submission {
  refusal = $state.raw<Refusal | null>(null);
  private busy = false;

  constructor(private readonly ondone: () => void = () => undefined) {}

  /** The message for one field, by its dotted path. */
  about(field: string): string | null {
    return this.refusal?.field === field ? this.refusal.message : null;
  }

  /** The message, if it belongs to none of these fields or their parts. */
  apartFrom(fields: readonly string[]): string | null {
    const [root = ''] = this.refusal?.field?.split('.') ?? [];
    return this.refusal && !fields.includes(root) ? this.refusal.message : null;
  }

  async run(work: () => Promise<Result<unknown>>): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    const result = await work().finally(() => (this.busy = false));
    this.refusal = result.ok ? null : result.refusal;
    if (result.ok) {
      this.ondone();
    } else {
      // It was about what had been typed, and is out of date once that changes.
      window.addEventListener('input', () => (this.refusal = null), { once: true, capture: true });
      await tick();
      const culprit = document.querySelector<HTMLInputElement>('input[aria-invalid="true"]');
      culprit?.focus();
      culprit?.select();
    }
    return result.ok;
  }
}

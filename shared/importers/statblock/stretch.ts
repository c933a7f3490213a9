import { before, masked } from '../../features/records/scan';

/** A part of a flattened stat block, in which labels are looked for outside its remarks. */
export class Stretch {
  constructor(
    readonly text: string,
    readonly hidden = masked(text),
  ) {}

  slice(start: number, end?: number): Stretch {
    return new Stretch(this.text.slice(start, end), this.hidden.slice(start, end));
  }

  has(label: RegExp): boolean {
    return this.hidden.search(label) >= 0;
  }

  /** All of it, if the label is not there. */
  before(label: RegExp): Stretch {
    return this.slice(0, before(label, this.hidden).length);
  }

  /** Empty, if the label is not there. */
  from(label: RegExp): Stretch {
    return this.slice(before(label, this.hidden).length);
  }

  after(label: RegExp): Stretch {
    const rest = this.from(label);
    return rest.slice(rest.hidden.match(label)?.[0].length ?? 0);
  }

  /** What a pattern matches, with its remarks. */
  matching(pattern: RegExp): string {
    const found = pattern.exec(this.hidden);
    return found ? this.text.slice(found.index, found.index + found[0].length) : '';
  }

  /** Without the rules and punctuation that part it from its neighbours. */
  get content(): string {
    return this.text.replace(/-{4,}/g, ' ').replace(/^[\s:;,]+|[\s;,]+$/g, '');
  }
}

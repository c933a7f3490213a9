// What the phone keeps over a reload. A browser that blocks storage throws, and then keeps nothing.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The seat then lasts as long as the page.
  }
}

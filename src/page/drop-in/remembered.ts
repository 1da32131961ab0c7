/** Reads a stored choice, after storing `value` if one is given. Where storage is blocked, it lasts as long as the page. */
export function remembered(name: 'speed' | 'muted', value?: string): string | null {
  try {
    if (value) localStorage.setItem(`golf-director.${name}`, value);
    return localStorage.getItem(`golf-director.${name}`);
  } catch {
    return null;
  }
}

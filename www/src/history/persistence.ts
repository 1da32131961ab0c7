// A browser may delete a site's data unasked, unless it has agreed to keep it. Over plain HTTP it cannot be asked.

let hasAsked = false;

/** For when there is first something to keep. Firefox puts the question to the player, so it is asked once a visit. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}

export async function isAtRisk(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}

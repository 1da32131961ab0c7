// Each dialog that is open has an entry in the browser's history, so that Back closes it and the player stays here.

export interface Dialogs {
  count(): number;
  closeTop(): void;
}

/** How many dialogs the current entry stands for. */
const depth = (): number => history.state?.dialogs ?? 0;

/** Gives a function to call whenever the count may have changed. */
export function closeOnBack(dialogs: Dialogs): () => void {
  let isUnwinding = false;
  const follow = (): void => {
    if (isUnwinding) return;
    const wanted = dialogs.count();
    for (let next = depth() + 1; next <= wanted; next++) history.pushState({ dialogs: next }, '');
    // A dialog that was closed in any other way must not leave an entry on which Back does nothing.
    isUnwinding = depth() > wanted;
    if (isUnwinding) history.go(wanted - depth());
  };
  addEventListener('popstate', () => {
    const isBack = !isUnwinding && depth() < dialogs.count();
    isUnwinding = false;
    // Following a link to a deal fires this too.
    if (location.hash) return;
    if (isBack) dialogs.closeTop();
    else follow();
  });
  // A reload keeps the entry, and not its dialogs.
  setTimeout(follow);
  return follow;
}

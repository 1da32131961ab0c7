import type { Speed, Stage, TableSocket } from 'golf-director';
import { byId, setText } from '../dom.js';
import * as say from '../generated/words.js';
import type { Preferences } from '../storage/settings.js';

const NEXT: Record<Speed, Speed> = { normal: 'fast', fast: 'instant', instant: 'normal' };

/** Lets the player set the pace from the table: with the speed button, and by tapping the felt to hurry the CPUs. */
export function offerPace(stage: Stage, socket: TableSocket, preferences: Preferences, signal: AbortSignal): void {
  const button = byId('change-speed');
  const label = (): void => setText(button, say.tableSpeed({ speed: preferences.current.speed }));
  const follow = (): void => {
    stage.configure({ speed: preferences.current.speed });
    socket.restartPause();
    label();
  };
  const hurry = ({ target, detail }: MouseEvent): void => {
    // The second half of a double press may land where a button has just been.
    const isOnFelt = detail < 2 && !(target as Element).closest('button');
    if (isOnFelt && stage.hurry()) socket.restartPause();
  };
  preferences.addEventListener('change', follow, { signal });
  button.addEventListener('click', () => preferences.change({ speed: NEXT[preferences.current.speed] }), { signal });
  byId('table').addEventListener('click', hurry, { signal });
  label();
}

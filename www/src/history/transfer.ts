import { byId, make, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { today } from '../match/daily.js';
import type { Archive } from './archive.js';
import { addHistory, checkHistory, type Progress, writeHistory } from './file.js';
import type { FinishedGames } from './finished-games.js';
import { askToPersist } from './persistence.js';

const BUTTONS = ['history-export', 'history-import', 'history-erase'];
/** The browser goes on reading a download after the press, and does not say when it has finished. */
const DOWNLOAD_LIFETIME_MS = 10 * 60_000;

/** Shows a bar under these words, and keeps the buttons from starting other work, until `work` has ended. */
async function showingProgress<Value>(words: string, work: (progress: Progress) => Promise<Value>): Promise<Value> {
  const bar = byId<HTMLProgressElement>('history-progress');
  const show = (isWorking: boolean): void => {
    bar.hidden = !isWorking;
    setText(byId('history-work'), isWorking ? words : '');
    for (const id of BUTTONS) byId(id).setAttribute('aria-disabled', `${isWorking}`);
  };
  bar.value = 0;
  show(true);
  try {
    return await work((done) => {
      bar.value = done;
    });
  } finally {
    show(false);
  }
}

export const isTransferring = (): boolean => !byId('history-progress').hidden;

/** Gives what to tell the player. */
export async function exportHistory(games: FinishedGames): Promise<string> {
  return showingProgress(say.historyExporting(), async (progress) => {
    const { results, refusal } = await games.results();
    const href = URL.createObjectURL(await writeHistory(results, (id) => games.record(id), progress));
    make('a', { href, download: `golf-history-${today()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
    const exported = say.historyExported({ games: results.length });
    return refusal ? `${exported} ${say.historyOthersUnread({ cause: refusal.name })}` : exported;
  });
}

/** The file is read twice, so that none of a bad one is taken. Gives what to tell the player. */
export async function importHistory(file: File, archive: Archive): Promise<string> {
  await showingProgress(say.historyChecking(), (progress) => checkHistory(file, progress));
  askToPersist();
  const { games, added } = await showingProgress(say.historyImporting(), (progress) =>
    addHistory(file, archive, progress),
  ).catch(({ name }: Error) => {
    throw new Error(say.historyImportStopped({ cause: name }));
  });
  return say.historyImported({ games: added, known: games - added });
}

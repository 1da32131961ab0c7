import { formatPoints } from 'golf-director';
import { byId, make, onClick, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { spokenDate } from '../match/daily.js';
import { shownName } from '../match/names.js';
import { type Result, standings } from '../match/result.js';
import { isCounted, type Try } from '../match/tries.js';
import { ask, openDialog } from '../ui/dialogs.js';
import { dateInWords, isolated, listed, ordinal, toTenths } from '../ui/words.js';
import { comparison } from './comparison.js';
import type { FinishedGames } from './finished-games.js';
import { isAtRisk } from './persistence.js';
import { plot } from './plot.js';
import { scoreGrid } from './score-grid.js';
import { type Showing, showingsByName, statistics } from './statistics.js';
import { exportHistory, importHistory, isTransferring } from './transfer.js';

const ROWS_AT_A_TIME = 20;

function titleOf({ occasion, terms }: Result): string {
  if (occasion.kind === 'daily') return say.historyDaily({ date: spokenDate(occasion.date) });
  if (occasion.kind !== 'challenge') return say.historyHoles({ holes: terms.holes });
  return occasion.from ? say.historyChallenge({ name: isolated(occasion.from) }) : say.historyNamelessChallenge();
}

function figures(showings: Showing[]): HTMLElement[] {
  const { games, wins, score, pointsLost } = statistics(showings);
  const rows: [string, string][] = [
    [say.historyGames(), `${games}`],
    [say.historyWins({ percent: Math.round((100 * wins) / games) }), `${wins}`],
    [say.historyScore(), toTenths(score)],
    [say.historyPointsLost(), pointsLost === null ? '–' : toTenths(pointsLost)],
  ];
  return rows.map(([name, value]) => make('div', {}, make('dt', {}, name), make('dd', {}, value)));
}

/** Past games and their statistics, for one person at a time. */
export class HistoryDialog {
  readonly #games: FinishedGames;
  readonly #actionsFor: (result: Result) => HTMLElement[];
  readonly #who = byId<HTMLSelectElement>('history-who');
  #tries: Try[] = [];
  #byName = new Map<string, Showing[]>();
  /** The chosen person's games that have no row yet, the newest last. */
  #unlisted: Try[] = [];

  constructor(games: FinishedGames, actionsFor: (result: Result) => HTMLElement[]) {
    const { archive } = games;
    this.#games = games;
    this.#actionsFor = actionsFor;
    const file = byId<HTMLInputElement>('history-file');
    this.#who.addEventListener('change', () => this.#draw());
    archive.addEventListener('amended', () => this.#refigure());
    onClick('history-more', () => this.#listMore()[0]?.querySelector('summary')?.focus());
    const whenIdle = (id: string, handle: () => unknown): void => onClick(id, () => isTransferring() || handle());
    whenIdle('history-export', () => this.#attempt(() => exportHistory(games)));
    whenIdle('history-erase', () => this.#attempt(() => this.#erase()));
    whenIdle('history-import', () => file.click());
    file.addEventListener('change', () => {
      const chosen = file.files?.[0];
      // Or choosing the same file again would do nothing.
      file.value = '';
      if (chosen) void this.#attempt(() => importHistory(chosen, archive).finally(() => this.#load()));
    });
  }

  open(): Promise<void> {
    return this.#attempt(async () => {
      await this.#games.catchUp();
      this.#games.grader.catchUp();
      const refusal = await this.#load();
      openDialog('history');
      return refusal ? say.historyStorageRefused({ cause: refusal.name }) : '';
    });
  }

  /** Shows how it went: the words that it gives, or its error. */
  async #attempt(task: () => Promise<string>): Promise<void> {
    setText(byId('history-status'), '');
    const explain = (error: Error): string =>
      error instanceof DOMException ? say.historyStorageRefused({ cause: error.name }) : error.message;
    setText(byId('history-status'), await task().catch(explain));
  }

  async #erase(): Promise<string> {
    const words = { title: say.historyEraseTitle(), text: say.historyEraseText({ games: this.#tries.length }) };
    if (!(await ask({ ...words, yes: say.historyErase(), no: say.questionKeep(), isGrave: true }))) return '';
    await this.#games.erase();
    await this.#load();
    byId('history-import').focus();
    return say.historyErased();
  }

  /** A game has been graded. The list is left alone, since the player may be in it. */
  async #refigure(): Promise<void> {
    const { tries, refusal } = await this.#games.tries();
    if (refusal) return;
    this.#byName = showingsByName(tries);
    this.#drawFigures();
  }

  /** Gives the reason, if some games could not be read. */
  async #load(): Promise<Error | undefined> {
    const { tries, refusal } = await this.#games.tries();
    [this.#tries, this.#byName] = [tries, showingsByName(tries)];
    byId('history-risk').hidden = tries.length === 0 || !(await isAtRisk());
    byId('history-empty').hidden = tries.length > 0;
    for (const id of ['history-export', 'history-erase']) byId(id).hidden = tries.length === 0;
    const chosen = this.#who.value;
    this.#who.replaceChildren(
      ...[...this.#byName.keys()].map((name) => new Option(shownName(name), name, false, name === chosen)),
    );
    byId('history-people').hidden = this.#byName.size < 2;
    this.#draw();
    return refusal;
  }

  #drawFigures(): void {
    const showings = this.#byName.get(this.#who.value) ?? [];
    byId('history-figures').replaceChildren(...(showings.length > 0 ? figures(showings) : []));
    byId('history-plot').replaceChildren(...plot(showings));
  }

  #draw(): void {
    const name = this.#who.value;
    this.#drawFigures();
    this.#unlisted = this.#tries.filter(({ terms }) => terms.seats.some((seat) => !seat.isCpu && seat.name === name));
    byId('history-games').replaceChildren();
    this.#listMore();
  }

  #listMore(): HTMLElement[] {
    const rows = this.#unlisted
      .splice(-ROWS_AT_A_TIME)
      .reverse()
      .map((result) => this.#row(result));
    byId('history-games').append(...rows);
    byId('history-more').hidden = this.#unlisted.length === 0;
    return rows;
  }

  #row(result: Try): HTMLElement {
    const all = standings(result);
    const own = all.find(({ name, isCpu }) => !isCpu && name === this.#who.value);
    const rivals = listed(all.filter((standing) => standing !== own).map(({ name }) => isolated(shownName(name))));
    const repeat = isCounted(result) ? '' : ` · ${say.historyRepeat()}`;
    const summary = make(
      'summary',
      {},
      make('span', { class: own?.isWinner ? 'place won' : 'place' }, ordinal(own?.place ?? 0)),
      make(
        'span',
        {},
        make('b', {}, titleOf(result)),
        ' ',
        make('small', {}, `${dateInWords(result.finishedAt)} · ${rivals}${repeat}`),
      ),
      make(
        'span',
        { class: 'total' },
        formatPoints(own?.total ?? 0),
        make('span', { class: 'spoken' }, ` ${say.historyPoints({ count: own?.total ?? 0 })}`),
      ),
    );
    const details = make('details', {}, summary);
    const fill = (): void =>
      details.append(
        make('div', { class: 'row' }, ...this.#actionsFor(result)),
        ...comparison(result),
        scoreGrid(all, result.terms.holes),
      );
    details.addEventListener('toggle', fill, { once: true });
    return make('li', {}, details);
  }
}

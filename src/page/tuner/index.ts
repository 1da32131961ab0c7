/** The panel that `?golf-director=tune` opens. */

import { button, make } from '../elements.js';
import type { Plan, PlanKind } from '../generated/types.js';
import { limitsOn } from './limits.js';
import { ReportPanel } from './report-panel.js';
import type { Theatre } from './report-player.js';
import { changesAsCode, readSettings } from './settings.js';
import { slider } from './slider.js';
import { timeline } from './timeline.js';
import styles from './tuner.css';

/** What the tuner needs of `window.golfDirector`. */
export interface Tunable {
  readonly stage: { rehearse(kind: PlanKind): boolean; idle(): Promise<void> };
  readonly log: readonly { at: number; plan?: Plan }[];
  slowMotion: number;
}

type Move = Exclude<PlanKind, 'commit' | 'wait'>;

/** The groups of `TIMING` that shape each kind of move. `pace` limits them all. */
const MOVES: Record<Move, string[]> = {
  deal: ['dealing', 'initialFlips'],
  draw: ['draw'],
  swap: ['swap'],
  discard: ['card'],
  flip: ['card'],
  pair: ['celebration'],
  knock: ['knock'],
  reveal: ['reveal'],
  tally: ['tally'],
  reshuffle: ['dealing'],
};
const SLOWER = [1, 2, 4, 8];
const WHERE_TO_PASTE =
  'Paste them at the end of timing-config.js. Browsers cache that file, so hold Shift as you reload the page.';

class Tuner {
  readonly #director: Tunable;
  readonly #settings = readSettings();
  readonly #sliders = new Map([...this.#settings].map(([group, settings]) => [group, settings.map(slider)]));
  readonly #groups = [...this.#sliders].map(([group, sliders]) =>
    make('details', { 'data-group': group }, make('summary', {}, group), ...sliders.map(({ element }) => element)),
  );
  readonly #moves = new Map(
    (Object.keys(MOVES) as Move[]).map((move) => [move, button({}, () => this.#choose(move), move)]),
  );
  readonly #status = make('p', { role: 'status' }, 'Play a little, then press a move to see it again.');
  readonly #timeline = make('div', {
    class: 'timeline',
    role: 'group',
    'aria-label': 'Timeline',
    tabindex: 0,
    hidden: '',
  });
  readonly #limits = make('p', { class: 'limits', hidden: '' });
  readonly #list = make('div', { class: 'groups' }, ...this.#groups);
  readonly #code = make('textarea', {
    readonly: '',
    'aria-label': 'Changed values',
    placeholder: 'Nothing is changed yet.',
  });
  readonly #panel = make('details', { class: 'panel' });
  #chosen: Move | undefined;
  #drawn: Plan | undefined;
  /** Of the chosen move's last replay. In the game itself, the move may have been sped up. */
  #fullLength = 0;

  constructor(director: Tunable, theatre: Theatre) {
    this.#director = director;
    const moves = make('div', { class: 'row', role: 'group', 'aria-label': 'Play again' }, ...this.#moves.values());
    const actions = make(
      'div',
      { class: 'row' },
      button({}, () => this.#copy(), 'Copy'),
      button({}, () => this.#reset(), 'Reset'),
      this.#slowMotion(),
    );
    const body = make(
      'div',
      { class: 'body' },
      moves,
      this.#status,
      this.#timeline,
      this.#limits,
      this.#list,
      this.#code,
      actions,
      new ReportPanel(theatre).element,
    );
    this.#panel.append(make('summary', {}, 'Timing'), body);
    // The console may have changed a value while the panel was not in use.
    for (const type of ['input', 'focusin', 'pointerenter']) this.#panel.addEventListener(type, () => this.#refresh());
    this.#list.addEventListener('change', () => this.#play());
    this.#refresh();
  }

  /** The shadow root keeps the page's styles out. */
  mount(): void {
    const host = make('aside', { class: 'gd-tuner', 'aria-label': 'Timing tuner' });
    host.attachShadow({ mode: 'open' }).append(make('style', {}, styles), this.#panel);
    // A digit typed here is no move in the game.
    for (const type of ['keydown', 'click', 'pointerdown'])
      host.addEventListener(type, (event) => event.stopPropagation());
    document.body.append(host);
    // Where it would cover the lobby's buttons, it starts folded.
    this.#panel.open = true;
    this.#panel.open = this.#panel.getBoundingClientRect().right < innerWidth / 2;
    this.#watchLog();
  }

  #slowMotion(): HTMLElement {
    const options = SLOWER.map((times) =>
      make('option', { value: times }, times === 1 ? 'Full speed' : `${times}× slower`),
    );
    const select = make('select', { 'aria-label': 'Slow motion' }, ...options);
    select.addEventListener('change', () => {
      this.#director.slowMotion = Number(select.value);
    });
    return select;
  }

  /** Brings the move's groups to the top of the list, and plays it. */
  #choose(move: Move): void {
    this.#chosen = move;
    for (const [other, element] of this.#moves) element.setAttribute('aria-current', `${other === move}`);
    for (const group of this.#groups) group.open = [...MOVES[move], 'pace'].includes(group.dataset.group ?? '');
    this.#list.replaceChildren(...[...this.#groups].sort((a, b) => Number(b.open) - Number(a.open)));
    this.#list.scrollTop = 0;
    this.#play();
  }

  #play(): void {
    const { stage, log } = this.#director;
    if (!this.#chosen) return;
    const isPlaying = stage.rehearse(this.#chosen);
    this.#fullLength = (isPlaying && log.at(-1)?.plan?.duration) || 0;
    this.#showLimits();
    if (!isPlaying) {
      this.#status.textContent = `No ${this.#chosen} has been played yet.`;
      return;
    }
    this.#status.textContent = `A change plays the ${this.#chosen} again.`;
    this.#panel.classList.add('playing');
    stage.idle().then(() => this.#panel.classList.remove('playing'));
  }

  /** Draws the newest plan of the chosen move, or of any move until one is chosen. */
  #watchLog(): void {
    requestAnimationFrame(() => this.#watchLog());
    if (!this.#panel.open) return;
    const plans = this.#director.log.flatMap(({ plan }) => (plan && plan.kind in MOVES ? plan : []));
    const plan = plans.filter(({ kind }) => kind === (this.#chosen ?? kind)).at(-1);
    if (plan === this.#drawn || (!plan && this.#drawn?.kind === this.#chosen)) return;
    this.#drawn = plan;
    this.#timeline.hidden = !plan;
    this.#timeline.replaceChildren(plan ? timeline(plan) : '');
  }

  #showLimits(): void {
    if (!this.#chosen) return;
    const { text, isOver } = limitsOn(this.#chosen, this.#fullLength, [...this.#settings.values()].flat());
    Object.assign(this.#limits, { textContent: text, hidden: false }).classList.toggle('over', isOver);
  }

  #refresh(): void {
    this.#showLimits();
    for (const { refresh } of [...this.#sliders.values()].flat()) refresh();
    const code = changesAsCode(this.#settings);
    // Setting the same text would lose its selection.
    if (this.#code.value !== code) this.#code.value = code;
  }

  #reset(): void {
    for (const setting of [...this.#settings.values()].flat()) setting.reset();
    this.#fullLength = 0;
    this.#refresh();
    this.#status.textContent = 'Every value is as the page had it.';
  }

  async #copy(): Promise<void> {
    if (!this.#code.value) {
      this.#status.textContent = 'Nothing is changed yet.';
      return;
    }
    try {
      await navigator.clipboard.writeText(this.#code.value);
      this.#status.textContent = `Copied the changes. ${WHERE_TO_PASTE}`;
    } catch {
      // A page on plain HTTP, such as a phone's view of a desktop's server, has no clipboard.
      this.#code.focus();
      this.#code.select();
      this.#status.textContent = `The values are selected, for you to copy. ${WHERE_TO_PASTE}`;
    }
    // On a phone, the panel has been scrolled to its end to reach the button.
    this.#status.scrollIntoView({ block: 'nearest' });
  }
}

/** A second call does nothing. */
export function openTuner(golfDirector: Tunable, theatre: Theatre): void {
  if (!document.querySelector('.gd-tuner')) new Tuner(golfDirector, theatre).mount();
}

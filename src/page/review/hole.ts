import { type Content, make } from '../elements.js';

import type { HoleReview, Part, PlayerId } from '../generated/types.js';
import * as say from '../generated/words.js';
import { Replay } from '../replay/replay.js';
import { account } from './account.js';
import { graph } from './graph.js';
import { Lessons } from './lessons.js';

import type { ReviewScreenOptions } from './options.js';
import { Pointers } from './pointers.js';
import { rowOf } from './rows.js';
import { SmallTable } from './table.js';

/** The caption says what happens, and the table is too small for the rest. A tally would hide scores, and lag the caption. */
const LEFT_OUT: Part[] = ['narration', 'thinking', 'discard-history', 'rule-notices', 'tooltips', 'keyboard', 'tally'];

export type Look = Omit<ReviewScreenOptions, 'player' | 'hole' | 'wasm'>;

/** Where a hole is shown. */
export interface Frame {
  /** For the table and the replay's controls. */
  table: HTMLElement;
  notes: HTMLElement;
  /** Where the arrow keys work. */
  keys: HTMLElement;
  /** Tells a screen reader. */
  announce(text: string): void;
}

export interface Shown {
  record: unknown;
  player: PlayerId;
  hole: number;
  /** None, under a rule that we do not know. */
  review: HoleReview | undefined;
}

/** Shows one hole at its last step, with its review. Gives the replay, for the caller to destroy. */
export function showHole(frame: Frame, { record, player, hole, review }: Shown, look: Look): Replay {
  const { anime, speaker, ...pace } = look;
  const table = new SmallTable(anime, (sound) => speaker?.play(sound, replay.timing));
  frame.table.replaceChildren(table.screen);
  // Our running scores could be wrong under an unknown rule.
  frame.table.classList.toggle('ungraded', !review);
  const replay: Replay = new Replay(table, record, { ...pace, player, hole, without: LEFT_OUT });
  replay.seek(replay.positionOf(review?.graph.at(-1)?.entry ?? Number.POSITIVE_INFINITY));
  replay.addControls(frame.table, frame.keys);
  if (review)
    frame.notes.append(...notes(review, replay, new Lessons(replay, new Pointers(table, player), frame.announce)));
  return replay;
}

function notes(hole: HoleReview, replay: Replay, lessons: Lessons): Content[] {
  const rows = hole.moments.map((moment) => rowOf(moment, hole, replay));
  const [moments, hinted] = [
    rows.filter(({ tone }) => tone !== 'hinted'),
    rows.filter(({ tone }) => tone === 'hinted'),
  ];
  return [
    make('p', { class: 'summary' }, hole.summary),
    make('small', {}, say.reviewSigns()),
    graph(hole, replay, moments, (moment) => lessons.explain(moment)),
    replay.steps.some(({ unread }) => unread) ? make('p', { class: 'gap' }, say.reviewGap()) : '',
    moments.length > 0 ? make('section', {}, make('h3', {}, say.reviewMoments()), lessons.list(moments)) : '',
    hinted.length > 0
      ? make('details', {}, make('summary', {}, say.reviewHintedMoves({ moves: hinted.length })), lessons.list(hinted))
      : '',
    account(hole.account),
  ];
}

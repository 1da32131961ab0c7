/** Makes what happened fit to pass on. Only the types and fields listed here are kept, so a new one can leak nothing. */

import type { ClientMessage, ServerMessage } from '../generated/types.js';
import type { Happening } from './format.js';

type Fields = Record<string, unknown>;

const SNAPSHOT = 'game_state';
/** What is kept of each type of message. Of any other, only the type and a snapshot are. */
const MESSAGES: Partial<Record<(ServerMessage | ClientMessage)['type'], string>> = {
  room_created: 'player_id',
  room_joined: 'player_id',
  player_joined: 'players',
  player_left: 'players player_id player_name',
  card_drawn: 'card source',
  card_revealed: 'card player_id position',
  can_flip: 'optional',
  round_over: 'scores finisher_id round total_rounds rankings',
  game_over: 'final_scores rankings',
  game_ended: 'reason',
  room_expired: 'message',
  error: 'message',
  flip_initial: 'positions',
  draw: 'source',
  swap: 'position',
  flip_card: 'position',
  flip_as_action: 'position',
};

const fields = (names: string): Set<string> => new Set(names.split(/\s+/));

/** What is kept inside those fields, and of a press. */
const PLAIN = fields(`kind phase position rank suit face_up deck_id score total total_score rounds_won all_face_up
  is_cpu is_host dealer_idx deck_remaining deck_top_deck_id current_round total_rounds has_drawn_card can_discard
  waiting_for_initial_flip initial_flips flip_on_discard flip_mode flip_is_optional flip_as_action knock_early
  active_rules deck_colors considering players cards card drawn_card discard_top by_points by_holes_won width height`);
/** Their own keys are the server's to choose. */
const TABLES = fields('card_values scoring_rules');
const IDS = fields('id player player_id current_player_id dealer_id drawn_player_id finisher_id');
const NAMES = fields('name player_name');
const SENTENCES = fields('message reason');

/** The client writes some of these into its markup as they are. */
const PROTOCOL_WORD = /^[\p{Letter}\p{Number}_ ★.+-]{0,40}$/u;
const QUERY_ADDRESS_OR_TOKEN = /\?\S+=\S*|[\w.+-]{1,64}@[\w-]+\.[\w.-]+|[\w+=-]{28,}/g;
const DEEPEST = 8;
const LONGEST_TEXT = 2000;
const MOST_LEFT_OUT = 1000;

const isMessage = ({ kind }: Happening): boolean => kind === 'received' || kind === 'sent';
const isCpu = (id: unknown): boolean => `${id}`.startsWith('cpu_');
const keptOf = (type: unknown): Set<string> =>
  fields(`type ${SNAPSHOT} ${Object.hasOwn(MESSAGES, `${type}`) ? MESSAGES[type as keyof typeof MESSAGES] : ''}`);

/** It lives as long as the page, since an error may name a player of an earlier game. */
export class Scrubber {
  readonly #ids = new Map<string, string>();
  readonly #names = new Map<string, string>();
  /** The latest texts from fields that are not kept, such as a room's code or a line of chat. An error may quote one. */
  readonly #leftOut: string[] = [];

  /** Notes all in a message that an error must not repeat. */
  learn(happening: Happening): void {
    if (!isMessage(happening)) return;
    const message: Fields = Object(happening.data);
    const kept = keptOf(message.type);
    for (const [field, text] of Object.entries(message)) {
      if (typeof text !== 'string') continue;
      if (IDS.has(field) || NAMES.has(field)) this.#string(text, field);
      else if (!kept.has(field) && this.#leftOut.push(text) > MOST_LEFT_OUT) this.#leftOut.shift();
    }
    for (const player of [message.players ?? Object(message.game_state).players ?? []].flat()) {
      const { id, name }: Fields = Object(player);
      this.#value({ id, name });
    }
  }

  happening(happening: Happening): Happening {
    const { data } = happening;
    const kept = isMessage(happening) ? keptOf(Object(data).type) : undefined;
    return { ...happening, data: kept ? this.#fields(Object(data), (field) => kept.has(field), 0) : this.#value(data) };
  }

  /** Free text, without any name, id or other text that has been learnt. */
  text(text: string): string {
    const aliases = new Map([...this.#leftOut.map((it): [string, string] => [it, '…']), ...this.#ids, ...this.#names]);
    const secrets = [...aliases.keys()].filter((it) => it && text.includes(it)).sort((a, b) => b.length - a.length);
    const anySecret = secrets.map((secret) => secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)';
    // A name such as Al must not spoil every word that holds it.
    const wholeSecret = new RegExp(`(^|[^a-z])(${anySecret})(?![a-z])`, 'g');
    return text
      .replace(wholeSecret, (_, before, secret) => before + aliases.get(secret))
      .replace(QUERY_ADDRESS_OR_TOKEN, '…')
      .slice(0, LONGEST_TEXT);
  }

  #value(value: unknown, key = '', depth = 0): unknown {
    if (typeof value === 'string') return this.#string(value, key);
    if (typeof value !== 'object' || value === null) return value;
    if (depth > DEEPEST) return null;
    if (Array.isArray(value)) return value.map((item) => this.#value(item, key, depth + 1));
    const isKept = (field: string): boolean => {
      if (TABLES.has(key)) return PROTOCOL_WORD.test(field);
      if (field === 'rank' || field === 'suit') return key !== 'cards' || (value as Fields).face_up === true;
      return [PLAIN, TABLES, IDS, NAMES].some((listed) => listed.has(field));
    };
    return this.#fields(value as Fields, isKept, depth);
  }

  #fields(object: Fields, isKept: (field: string) => boolean, depth: number): Fields {
    // A CPU's name is nobody's, and sets how long it thinks.
    const keyOf = (field: string): string => (field === 'name' && isCpu(object.id) ? '' : field);
    const kept = Object.entries(object).filter(([field]) => isKept(field));
    return Object.fromEntries(kept.map(([field, item]) => [field, this.#value(item, keyOf(field), depth + 1)]));
  }

  #string(text: string, key: string): string {
    const alias = (known: Map<string, string>, stem: string): string => {
      if (!known.has(text)) known.set(text, `${stem}${known.size + 1}`);
      return known.get(text) ?? '';
    };
    if (IDS.has(key)) return alias(this.#ids, isCpu(text) ? 'cpu_' : 'person_');
    if (NAMES.has(key)) return alias(this.#names, 'Player ');
    if (SENTENCES.has(key)) return this.text(text).replace(/[<>]/g, '');
    return PROTOCOL_WORD.test(text) ? text : '?';
  }
}

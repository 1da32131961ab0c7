/** Makes messages fit to pass on. Only the fields that are listed here are kept, so a new one can leak nothing. */

const fields = (names: string): Set<string> => new Set(names.split(/\s+/));

const PLAIN = fields(`type kind phase source position positions optional rank suit face_up deck_id score total
  total_score rounds_won all_face_up is_cpu is_host dealer_idx deck_remaining deck_top_deck_id current_round
  total_rounds round has_drawn_card can_discard waiting_for_initial_flip initial_flips flip_on_discard flip_mode
  flip_is_optional flip_as_action knock_early active_rules deck_colors considering game_state players cards card
  drawn_card discard_top scores final_scores rankings by_points by_holes_won width height`);
/** Their own keys are the server's to choose. */
const TABLES = fields('card_values scoring_rules');
const IDS = fields('id player player_id current_player_id dealer_id drawn_player_id finisher_id');
const NAMES = fields('name player_name');
const SENTENCES = fields('message reason');
/** The `card` of any other message may be one that only its player has seen. */
const SHOW_A_CARD = [undefined, 'card_drawn', 'card_revealed'];

/** The client writes some of these into its markup as they are. */
const PROTOCOL_WORD = /^[\p{Letter}\p{Number}_ ★.+-]{0,40}$/u;
const QUERY_OR_TOKEN = /\?\S+=\S*|[\w+=-]{28,}/g;
const DEEPEST = 8;
const LONGEST_TEXT = 2000;

export class Scrubber {
  readonly #ids = new Map<string, string>();
  readonly #names = new Map<string, string>();

  value(value: unknown, key = '', depth = 0): unknown {
    if (typeof value === 'string') return this.#string(value, key);
    if (typeof value !== 'object' || value === null) return value;
    if (depth > DEEPEST) return null;
    if (Array.isArray(value)) return value.map((item) => this.value(item, key, depth + 1));
    const { id, type, face_up: isFaceUp } = value as Record<string, unknown>;
    const isKept = (field: string): boolean => {
      if (TABLES.has(key)) return PROTOCOL_WORD.test(field);
      if (field === 'rank' || field === 'suit') return key !== 'cards' || isFaceUp === true;
      if (field === 'card') return SHOW_A_CARD.some((it) => it === type);
      return [PLAIN, TABLES, IDS, NAMES, SENTENCES].some((listed) => listed.has(field));
    };
    // A CPU's name is nobody's, and sets how long it thinks.
    const keyOf = (field: string): string => (field === 'name' && `${id}`.startsWith('cpu_') ? '' : field);
    const kept = Object.entries(value).filter(([field]) => isKept(field));
    return Object.fromEntries(kept.map(([field, item]) => [field, this.value(item, keyOf(field), depth + 1)]));
  }

  /** Free text, without the names and ids that `value` has met. */
  text(text: string): string {
    const secrets = [...this.#ids, ...this.#names].filter(([secret]) => secret).sort(([a], [b]) => b.length - a.length);
    const anySecret = secrets.map(([secret]) => secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)';
    // A name such as Al must not spoil every word that holds it.
    const wholeSecret = new RegExp(`(^|[^a-z])(${anySecret})(?![a-z])`, 'g');
    const aliases = new Map(secrets);
    return text
      .replace(wholeSecret, (_, before, secret) => before + aliases.get(secret))
      .replace(QUERY_OR_TOKEN, '…')
      .slice(0, LONGEST_TEXT);
  }

  #string(text: string, key: string): string {
    const alias = (known: Map<string, string>, stem: string): string => {
      if (!known.has(text)) known.set(text, `${stem}${known.size + 1}`);
      return known.get(text) ?? '';
    };
    if (IDS.has(key)) return alias(this.#ids, text.startsWith('cpu_') ? 'cpu_' : 'person_');
    if (NAMES.has(key)) return alias(this.#names, 'Player ');
    if (SENTENCES.has(key)) return this.text(text).replace(/[<>]/g, '');
    return PROTOCOL_WORD.test(text) ? text : '?';
  }
}

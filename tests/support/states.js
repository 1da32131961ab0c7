export const ME = 'me';
export const KENJI = 'cpu_kenji';
export const BO = 'bo';

const SUITS = { '♥': 'hearts', '♦': 'diamonds', '♣': 'clubs', '♠': 'spades' };

/** "7♥" is face up, "?" face down, and "?7♥" face down with its face sent, as the viewer's own are. */
export function card(text) {
  if (!text) return null;
  const face = text.replace('?', '');
  return { ...(face && { rank: face.slice(0, -1), suit: SUITS[face.at(-1)] }), face_up: face === text, deck_id: 0 };
}

export function faceOf(wire) {
  return wire ? wire.rank + Object.keys(SUITS).find((symbol) => SUITS[symbol] === wire.suit) : '';
}

/** A `game_state`, changed step by step. It starts with the viewer, a CPU and a person, and the CPU to play. */
export class State {
  constructor(fields) {
    const player = (id, name, cards) => ({
      id,
      name,
      cards: cards.split(' ').map(card),
      score: null,
      total_score: 0,
      rounds_won: 0,
    });
    this.fields = fields ?? {
      phase: 'playing',
      players: [
        player(ME, 'Ada', '9♥ 4♣ ? ? ? ?'),
        player(KENJI, 'Kenji', 'Q♦ 5♠ ? ? ? ?'),
        player(BO, 'Bo', 'K♣ 8♦ ? ? ? ?'),
      ],
      current_player_id: KENJI,
      dealer_id: ME,
      discard_top: card('6♥'),
      deck_remaining: 33,
      current_round: 1,
      total_rounds: 2,
      can_discard: true,
      active_rules: [],
      deck_colors: ['red'],
    };
  }

  with(changes) {
    return new State({ ...this.fields, ...changes });
  }

  seat(index, changes) {
    return this.with({ players: this.fields.players.with(index, { ...this.fields.players[index], ...changes }) });
  }

  hand(index, cards) {
    return this.seat(index, { cards: cards.split(' ').map(card) });
  }

  turn(id) {
    return this.with({ current_player_id: id });
  }

  finishedBy(id) {
    return this.with({ phase: 'final_turn', finisher_id: id });
  }

  #holding(held, changes) {
    const holder = held && this.fields.current_player_id;
    return this.with({ drawn_card: held, has_drawn_card: !!held, drawn_player_id: holder, ...changes });
  }

  draws(face) {
    return this.#holding(card(face), { deck_remaining: this.fields.deck_remaining - 1 });
  }

  takes(uncovering) {
    return this.#holding(this.fields.discard_top, { can_discard: false, discard_top: card(uncovering) });
  }

  /** The held card is gone, and this one is on the pile. */
  leaves(top) {
    return this.#holding(null, { can_discard: true, discard_top: card(top) });
  }

  message(type = 'game_state') {
    return { type, game_state: this.fields };
  }

  /** The faces that a page must show. */
  faces() {
    const { players, discard_top: top, drawn_card: held } = this.fields;
    const hands = players.map(({ cards }) => cards.map((wire) => (wire.face_up ? faceOf(wire) : '?')).join(' '));
    return { hands, pile: faceOf(top), held: faceOf(held) };
  }
}

/** Kenji and then Bo draw and swap, which leaves the viewer to play. */
export function round(start = new State()) {
  const kenjiHolds = start.draws('3♣');
  const kenjiDone = kenjiHolds.leaves('J♦').hand(1, 'Q♦ 5♠ 3♣ ? ? ?').turn(BO);
  const boHolds = kenjiDone.draws('4♦');
  return [kenjiHolds, kenjiDone, boHolds, boHolds.leaves('8♦').hand(2, 'K♣ 4♦ ? ? ? ?').turn(ME)];
}

/** Bo holds the hole's last card, and the messages that end it. The viewer went out, and pays a knock penalty. */
export function lastTurn() {
  const holding = new State()
    .with({ active_rules: ['Knock Penalty'] })
    .hand(0, '9♥ 4♣ A♥ 2♥ 3♥ 5♥')
    .hand(1, 'Q♦ 5♠ A♦ Q♠ 3♦ 4♦')
    .finishedBy(ME)
    .turn(BO)
    .draws('7♠');
  const scored = [30, 13, 32].reduce(
    (state, score, seat) => state.seat(seat, { score, total_score: score }),
    holding.leaves('J♣').hand(2, 'K♣ 8♦ 10♠ 3♠ 4♠ 7♠').with({ phase: 'round_over' }),
  );
  const scores = scored.fields.players.map(({ name, score }) => ({ name, score, total: score }));
  return { holding, ending: [scored, { type: 'round_over', scores }] };
}

import { attach, ornament, setAttributes } from '../dom.js';
import type { Decorator, PartContext } from '../stage/part.js';

export function thinking({ scenery }: PartContext): Decorator {
  const face = ornament('thinking-indicator', '🤔');
  const eye = ornament('pile-eye-indicator');
  // A waverer's eye seems to move, because this one and the other take turns to show.
  const glance = ornament('gd-glance');
  return (board) => {
    const { player, state, showsFace, pile, personality, wavers } = board?.thinking ?? {};
    const area = player ? scenery.element({ kind: 'area', player }) : null;
    const [likely, other] = (pile === 'deck' ? (['deck', 'pile'] as const) : (['pile', 'deck'] as const)).map((kind) =>
      pile ? scenery.element({ kind }) : null,
    );
    setAttributes(face, { 'data-personality': personality ?? '' });
    attach(face, showsFace ? area : null);
    attach(eye, likely);
    attach(glance, wavers ? other : null);
    return [
      [area, 'thinking'],
      [area, `gd-${state}`],
      [likely, 'being-considered'],
      [wavers ? eye : null, 'gd-wavering'],
    ];
  };
}

// All that the first release's docs name. Later releases add to these lists, and never take from them.

const words = (text) => text.trim().split(/\s+/);

export const EXPORTS = words(
  'AnimationQueue Director Stage StateDiffer Table TableSocket catalogue countRemainingTurns init',
);

export const MEMBERS = {
  Director: words('receive turnsLeft likelyPile advise next free'),
  Stage: words(`receive board timing click sent openEarly advise showHint cardNote swapPreview configure redecorate skip
    idle reset destroy`),
  Table: words('send cpuPause step greeting scores save free'),
  TableSocket: words('send close addEventListener'),
  StateDiffer: words('diff summarize'),
  AnimationQueue: words('enqueue isAnimating clear'),
};

export const TYPES = words(`Action Advice Alternative Anime Board Card CardAnimations CardNote Catalogue Column Commit
  CpuPauseOptions Cue Decision Deck DirectorOptions DurationName EasingName Effect FaceUpCard FinalTurn FlipMode GolfEvent
  Held Host HouseRuleEntry Level Line LineKind Locate Mark MarkState Movement PaceOptions PairMark PersonalityEntry Phase
  PileLocator Place Plan PlanKind PlayerId Pose Position Rank Rectangle SeatView ServerMessage SlotLocator SlotView Sound
  Source Speed Spot Sprite Step Subject Suit SwapPreview TableOptions TableSocketOptions Tally Thinking ThinkingState Tone
  Turned Update WasmSource`);

export const EVENTS = {
  deal: words('hole'),
  draw: words('player source card'),
  swap: words('player position placed discarded wasFaceUp'),
  discard: words('player card'),
  putBack: words('player card'),
  flip: words('player position card'),
  skipFlip: words('player'),
  left: words('player'),
  knock: words('player early'),
  reveal: words('player cards'),
  pair: words('player column rank points'),
  reshuffle: [],
  gameOver: [],
  roundOver: words('tallies'),
  resync: [],
};

export const FIELDS = {
  advice: words('action title reason alternatives'),
  alternative: words('action expectedScore expectedMargin winChance'),
  tally: words('player lines score'),
  line: words('kind points label position'),
  commit: words('board changed delivered'),
  board: words('phase dealing hole holes seats deck pile held decision actions prompt finalTurn thinking tallies'),
  seat: words('id name isViewer isDealer isCurrent isFinisher slots pairs showing total holesWon'),
  slot: words('card deck_id name'),
  plan: words('kind duration watchdog sprites marks cues'),
  sprite: words('subject spot from until body turn shadow'),
  pose: words('at x y angle scaleX scaleY opacity'),
  spot: words('x y width height angle fontSize'),
  mark: words('place state from until'),
  cue: words('at essential effect'),
};

export const PLAN_KINDS = words('commit wait deal reshuffle draw swap discard flip reveal pair knock tally');

export const EASINGS = words('flip move lift settle arc');

export const DURATIONS = words(`flip swapLift swapTravel swapSettle deckLift deckTravel deckBeat deckFlip pileLift
  pileTravel pileSettle discardTravel discardSettle pilePulse reshuffle shuffle dealFlight dealStagger dealPass firstDiscard
  openingStagger dealLimit revealPause revealHighlight revealStagger revealBetween pairDelay pairGlow tallyPause tallyCard
  tallyPair tallyRule tallyScore tallyBetween tallyLimit knockStagger knockPause shake stillBeat think thinkPile thinkSwap
  thinkDiscard sofia sofiaSpread maya mayaSpread priya priyaSpread marcus marcusSpread kenji kenjiSpread diego diegoSpread
  river riverSpread sage sageSpread tableRest banner ruleNotice hintNotice badgeEnter badgeCount slowLoop quickLoop fade
  tooltipHover tooltipPress soundShort soundMedium soundLong maxBehind maxLag replyTimeout doubleClick watchdog`);

/** The duration that each path in `window.TIMING` sets. */
export const PATHS = Object.fromEntries(
  words(`card.flip=flip swap.lift=swapLift swap.arc=swapTravel swap.settle=swapSettle draw.deckLift=deckLift
    draw.deckMove=deckTravel draw.deckRevealPause=deckBeat draw.deckFlip=deckFlip draw.discardLift=pileLift
    draw.discardMove=pileTravel draw.discardViewPause=pileSettle card.move=discardTravel card.settle=discardSettle
    feedback.discardLand=pilePulse dealing.shufflePause=shuffle dealing.cardFlyTime=dealFlight
    dealing.cardStagger=dealStagger dealing.roundPause=dealPass dealing.discardFlipDelay=firstDiscard
    reveal.initialPause=revealPause reveal.highlightDuration=revealHighlight reveal.cardStagger=revealStagger
    reveal.playerPause=revealBetween celebration.pairDelay=pairDelay celebration.pairDuration=pairGlow
    tally.initialPause=tallyPause tally.cardHighlight=tallyCard tally.pairCelebration=tallyPair
    tally.finalScoreReveal=tallyScore tally.playerPause=tallyBetween knock.statusDuration=banner`).map((entry) =>
    entry.split('='),
  ),
);

export const DROP_IN_FILES = words('drop-in.js drop-in.wasm index.js golf-director.wasm');

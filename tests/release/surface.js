// Names that a release documented, and that pages have in their own files.

const words = (text) => text.trim().split(/\s+/);

export const EASINGS = words('flip move lift settle arc');

export const DURATIONS = words(`flip swapLift swapTravel swapSettle deckLift deckTravel deckBeat deckFlip deckView
  pileLift pileTravel pileSettle discardTravel discardSettle pilePulse reshuffle shuffle dealFlight dealStagger
  dealPass firstDiscard openingStagger openingStart openingEnd dealLimit lastPlay revealPause revealHighlight
  revealStagger revealBetween pairDelay pairGlow tallyPause tallyCard tallyPair tallyColumn tallyRule tallyScore
  tallyRead tallyBetween tallyWinner tallyLimit scoresRead knockStagger knockPause shake stillBeat think thinkPile
  thinkSwap thinkDiscard sofia sofiaSpread maya mayaSpread priya priyaSpread marcus marcusSpread kenji kenjiSpread
  diego diegoSpread river riverSpread sage sageSpread tableRest replayRest banner ruleNotice hintNotice badgeEnter
  badgeCount slowLoop quickLoop fade tooltipHover previewHover tooltipPress soundShort soundMedium soundLong
  handOver confetti hapticTap maxBehind maxLag replyTimeout doubleClick watchdog`);

/** The duration that each path in `window.TIMING` sets. */
export const PATHS = Object.fromEntries(
  words(`card.flip=flip swap.lift=swapLift swap.arc=swapTravel swap.settle=swapSettle draw.deckLift=deckLift
    draw.deckMove=deckTravel draw.deckRevealPause=deckBeat draw.deckFlip=deckFlip draw.deckViewPause=deckView
    draw.discardLift=pileLift draw.discardMove=pileTravel draw.discardViewPause=pileSettle card.move=discardTravel
    card.settle=discardSettle feedback.discardLand=pilePulse dealing.reshuffle=reshuffle
    dealing.shufflePause=shuffle dealing.cardFlyTime=dealFlight dealing.cardStagger=dealStagger
    dealing.roundPause=dealPass dealing.discardFlipDelay=firstDiscard initialFlips.cardStagger=openingStagger
    initialFlips.windowStart=openingStart initialFlips.windowEnd=openingEnd dealing.limit=dealLimit
    reveal.lastPlayPause=lastPlay reveal.initialPause=revealPause reveal.highlightDuration=revealHighlight
    reveal.cardStagger=revealStagger reveal.playerPause=revealBetween celebration.pairDelay=pairDelay
    celebration.pairDuration=pairGlow tally.initialPause=tallyPause tally.cardHighlight=tallyCard
    tally.pairCelebration=tallyPair tally.columnPause=tallyColumn tally.ruleHighlight=tallyRule
    tally.finalScoreReveal=tallyScore tally.handPause=tallyRead tally.playerPause=tallyBetween
    tally.winnerPause=tallyWinner tally.limit=tallyLimit scoresheet.minimumView=scoresRead
    knock.cardStagger=knockStagger knock.shakePause=knockPause knock.shake=shake card.reducedMotion=stillBeat
    cpuThinking.beforeDraw=think cpuThinking.discardConsider=thinkPile cpuThinking.beforeSwap=thinkSwap
    cpuThinking.beforeDiscard=thinkDiscard cpuThinking.sofia=sofia cpuThinking.sofiaSpread=sofiaSpread
    cpuThinking.maya=maya cpuThinking.mayaSpread=mayaSpread cpuThinking.priya=priya
    cpuThinking.priyaSpread=priyaSpread cpuThinking.marcus=marcus cpuThinking.marcusSpread=marcusSpread
    cpuThinking.kenji=kenji cpuThinking.kenjiSpread=kenjiSpread cpuThinking.diego=diego
    cpuThinking.diegoSpread=diegoSpread cpuThinking.river=river cpuThinking.riverSpread=riverSpread
    cpuThinking.sage=sage cpuThinking.sageSpread=sageSpread cpuThinking.offlineRest=tableRest
    replay.rest=replayRest knock.statusDuration=banner notices.rule=ruleNotice notices.hint=hintNotice
    finalTurn.badgeEnter=badgeEnter finalTurn.countPulse=badgeCount badges.slowLoop=slowLoop
    badges.quickLoop=quickLoop badges.fade=fade tooltip.hoverDelay=tooltipHover tooltip.previewDelay=previewHover
    tooltip.pressDelay=tooltipPress sound.short=soundShort sound.medium=soundMedium sound.long=soundLong
    page.handOver=handOver page.confetti=confetti page.hapticTap=hapticTap pace.maxBehind=maxBehind
    pace.maxLag=maxLag pace.replyTimeout=replyTimeout pace.doubleClick=doubleClick pace.watchdog=watchdog`).map(
    (entry) => entry.split('='),
  ),
);

export const DROP_IN_FILES = words(
  'drop-in.js drop-in.wasm index.js golf-director.wasm tuner.js review.js review-worker.js',
);

export const LEAN_FILES = words('drop-in.js drop-in.wasm tuner.js');

export const PARTS = words(`deal reveal pair-glow final-turn thinking tally swap-preview knock pair-marker swap
  draw tooltips rule-notices discard-history sounds flip narration keyboard speed-button`);

/** Those that a page may set, on `:root` and on `.gd-review`. */
export const CSS_PROPERTIES = {
  table: words('accent on-accent panel on-panel good bad alert hint considered banner-size notice-size face-size'),
  review: words('surface felt text accent good bad heading-font width height'),
};

use serde::Serialize;
use tsify::Tsify;

macro_rules! durations {
    ($($variant:ident $name:literal = $default:literal from $group:literal $key:literal, $meaning:literal;)*) => {
        /// The name of a duration.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
        #[tsify(rename = "DurationName")]
        pub enum Duration { $(#[doc = $meaning] #[serde(rename = $name)] $variant),* }

        impl Duration {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            const SPELLINGS: &[Spelling] = &[$(Spelling { name: $name, group: $group, key: $key }),*];

            pub const fn default_length(self) -> u16 {
                const DEFAULTS: &[u16] = &[$($default),*];
                DEFAULTS[self as usize]
            }

            /// For the manual and the tuner, as the doc comments are.
            pub fn meaning(self) -> &'static str {
                [$($meaning),*][self as usize]
            }
        }
    };
}

/// How a duration is written in options, and in `window.TIMING`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub name: &'static str,
    pub group: &'static str,
    pub key: &'static str,
}

impl Duration {
    pub fn spellings() -> impl Iterator<Item = (Self, Spelling)> {
        Self::ALL.iter().copied().zip(Self::SPELLINGS.iter().copied())
    }
}

durations! {
    Flip "flip" = 400 from "card" "flip", "A card turns over";
    SwapLift "swapLift" = 80 from "swap" "lift", "Both cards of a swap lift";
    SwapTravel "swapTravel" = 280 from "swap" "arc", "They cross";
    SwapSettle "swapSettle" = 60 from "swap" "settle", "They settle";
    DeckLift "deckLift" = 120 from "draw" "deckLift", "A card lifts off the deck";
    DeckTravel "deckTravel" = 250 from "draw" "deckMove", "It travels to the holding place";
    DeckBeat "deckBeat" = 80 from "draw" "deckRevealPause", "It waits, face down";
    DeckFlip "deckFlip" = 320 from "draw" "deckFlip", "It turns over";
    DeckView "deckView" = 0 from "draw" "deckViewPause", "It is seen, before anything else moves";
    PileLift "pileLift" = 80 from "draw" "discardLift", "A card lifts off the pile";
    PileTravel "pileTravel" = 260 from "draw" "discardMove", "It travels to the holding place";
    PileSettle "pileSettle" = 60 from "draw" "discardViewPause", "It settles";
    DiscardTravel "discardTravel" = 280 from "card" "move", "A held card goes to the pile";
    DiscardSettle "discardSettle" = 60 from "card" "settle", "It settles";
    PilePulse "pilePulse" = 300 from "feedback" "discardLand", "The pile pulses under a new card";
    Reshuffle "reshuffle" = 600 from "dealing" "reshuffle", "The pile goes back to the deck";
    Shuffle "shuffle" = 400 from "dealing" "shufflePause", "The shuffle before a deal";
    DealFlight "dealFlight" = 150 from "dealing" "cardFlyTime", "A dealt card flies";
    DealStagger "dealStagger" = 80 from "dealing" "cardStagger", "Between dealt cards";
    DealPass "dealPass" = 50 from "dealing" "roundPause", "Between passes round the table";
    FirstDiscard "firstDiscard" = 200 from "dealing" "discardFlipDelay", "The first discard turns up";
    OpeningStagger "openingStagger" = 70 from "initialFlips" "cardStagger", "Between one player's opening flips";
    OpeningStart "openingStart" = 0 from "initialFlips" "windowStart", "From the deal to the window in which opponents' opening flips begin";
    OpeningEnd "openingEnd" = 400 from "initialFlips" "windowEnd", "From the deal to that window's end";
    DealLimit "dealLimit" = 3100 from "dealing" "limit", "The longest deal, before the opening flips; a longer one is sped up";
    LastPlay "lastPlay" = 1000 from "reveal" "lastPlayPause", "A hole's last move is seen, before its reveal";
    RevealPause "revealPause" = 500 from "reveal" "initialPause", "From a last move to its reveal";
    RevealHighlight "revealHighlight" = 200 from "reveal" "highlightDuration", "A hand is lit before it turns";
    RevealStagger "revealStagger" = 100 from "reveal" "cardStagger", "Between revealed cards";
    RevealBetween "revealBetween" = 400 from "reveal" "playerPause", "Between revealed hands";
    PairDelay "pairDelay" = 50 from "celebration" "pairDelay", "From a landing to its pair's glow";
    PairGlow "pairGlow" = 400 from "celebration" "pairDuration", "A new pair glows";
    TallyPause "tallyPause" = 300 from "tally" "initialPause", "Before the tally";
    TallyCard "tallyCard" = 200 from "tally" "cardHighlight", "A card is counted";
    TallyPair "tallyPair" = 400 from "tally" "pairCelebration", "A pair cancels";
    TallyColumn "tallyColumn" = 60 from "tally" "columnPause", "Between columns";
    TallyRule "tallyRule" = 900 from "tally" "ruleHighlight", "A bonus or penalty is named";
    TallyScore "tallyScore" = 400 from "tally" "finalScoreReveal", "A player's score stands";
    TallyRead "tallyRead" = 350 from "tally" "handPause", "Its hand's labels stay a little longer";
    TallyBetween "tallyBetween" = 150 from "tally" "playerPause", "Between players";
    TallyWinner "tallyWinner" = 1200 from "tally" "winnerPause", "The hole's winner is named";
    TallyLimit "tallyLimit" = 9500 from "tally" "limit", "The longest tally; a longer one is sped up";
    ScoresRead "scoresRead" = 3000 from "scoresheet" "minimumView", "The least that a hole's scores stay, if someone else deals on";
    KnockStagger "knockStagger" = 150 from "knock" "cardStagger", "Between the flips of an early knock";
    KnockPause "knockPause" = 300 from "knock" "shakePause", "From those flips to the shake";
    Shake "shake" = 300 from "knock" "shake", "The table shakes";
    StillBeat "stillBeat" = 200 from "card" "reducedMotion", "Stands in for a movement under reduced motion";
    Think "think" = 800 from "cpuThinking" "beforeDraw", "A CPU thinks before drawing. A change shifts every personality by as much";
    ThinkPile "thinkPile" = 400 from "cpuThinking" "discardConsider", "More, when it eyes the pile";
    ThinkSwap "thinkSwap" = 500 from "cpuThinking" "beforeSwap", "A CPU thinks before a swap";
    ThinkDiscard "thinkDiscard" = 300 from "cpuThinking" "beforeDiscard", "A CPU thinks before a discard or a flip";
    Sofia "sofia" = 1200 from "cpuThinking" "sofia", "Sofia thinks before drawing";
    SofiaSpread "sofiaSpread" = 200 from "cpuThinking" "sofiaSpread", "Sofia's pause varies by this much either way";
    Maya "maya" = 600 from "cpuThinking" "maya", "Maya thinks before drawing";
    MayaSpread "mayaSpread" = 100 from "cpuThinking" "mayaSpread", "Maya's pause varies by this much either way";
    Priya "priya" = 1000 from "cpuThinking" "priya", "Priya thinks before drawing";
    PriyaSpread "priyaSpread" = 300 from "cpuThinking" "priyaSpread", "Priya's pause varies by this much either way";
    Marcus "marcus" = 800 from "cpuThinking" "marcus", "Marcus thinks before drawing";
    MarcusSpread "marcusSpread" = 150 from "cpuThinking" "marcusSpread", "Marcus's pause varies by this much either way";
    Kenji "kenji" = 500 from "cpuThinking" "kenji", "Kenji thinks before drawing";
    KenjiSpread "kenjiSpread" = 200 from "cpuThinking" "kenjiSpread", "Kenji's pause varies by this much either way";
    Diego "diego" = 700 from "cpuThinking" "diego", "Diego thinks before drawing";
    DiegoSpread "diegoSpread" = 400 from "cpuThinking" "diegoSpread", "Diego's pause varies by this much either way";
    River "river" = 900 from "cpuThinking" "river", "River thinks before drawing";
    RiverSpread "riverSpread" = 250 from "cpuThinking" "riverSpread", "River's pause varies by this much either way";
    Sage "sage" = 1100 from "cpuThinking" "sage", "Sage thinks before drawing";
    SageSpread "sageSpread" = 150 from "cpuThinking" "sageSpread", "Sage's pause varies by this much either way";
    TableRest "tableRest" = 900 from "cpuThinking" "offlineRest", "The offline table leaves time for a page that it cannot ask";
    ReplayRest "replayRest" = 600 from "replay" "rest", "A replay rests between two steps";
    Banner "banner" = 1500 from "knock" "statusDuration", "The knock banner stays readable";
    RuleNotice "ruleNotice" = 3000 from "notices" "rule", "A house rule's notice stays";
    HintNotice "hintNotice" = 8000 from "notices" "hint", "A hint stays, unless play moves on";
    BadgeEnter "badgeEnter" = 300 from "finalTurn" "badgeEnter", "The final-turn badge enters";
    BadgeCount "badgeCount" = 200 from "finalTurn" "countPulse", "Its count pulses";
    SlowLoop "slowLoop" = 2000 from "badges" "slowLoop", "One cycle of the warm pulse and other glows";
    QuickLoop "quickLoop" = 900 from "badges" "quickLoop", "One bob of the thinking face, or one urgent pulse";
    Fade "fade" = 150 from "badges" "fade", "Chrome fades or lifts";
    TooltipHover "tooltipHover" = 500 from "tooltip" "hoverDelay", "Hover before a tooltip";
    PreviewHover "previewHover" = 60 from "tooltip" "previewDelay", "Hover before the swap preview";
    TooltipPress "tooltipPress" = 300 from "tooltip" "pressDelay", "Long press before a tooltip";
    SoundShort "soundShort" = 70 from "sound" "short", "A card is dealt or slapped down";
    SoundMedium "soundMedium" = 160 from "sound" "medium", "A card slides or turns; one note of a cue";
    SoundLong "soundLong" = 400 from "sound" "long", "A shuffle; the last note of a cue";
    HandOver "handOver" = 700 from "page" "handOver", "A move stays in view before the device goes to the next person";
    Confetti "confetti" = 2200 from "page" "confetti", "Confetti falls on a win";
    HapticTap "hapticTap" = 12 from "page" "hapticTap", "A phone gives a light tap";
    MaxBehind "maxBehind" = 900 from "pace" "maxBehind", "The most that the display trails the viewer's turn";
    MaxLag "maxLag" = 2000 from "pace" "maxLag", "The longest that any other move waits to begin";
    ReplyTimeout "replyTimeout" = 1000 from "pace" "replyTimeout", "Input is held back while a move has no reply";
    DoubleClick "doubleClick" = 500 from "pace" "doubleClick", "Two presses on one spot, or of one key, make one move";
    Watchdog "watchdog" = 500 from "pace" "watchdog", "A plan that overruns by this much is ended";
    HostLimit "hostLimit" = 5000 from "pace" "hostLimit", "The longest wait for a host to draw, and the most that its own animation may outlast ours";
}

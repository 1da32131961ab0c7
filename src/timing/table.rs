use serde::Serialize;
use tsify::Tsify;

macro_rules! durations {
    ($($variant:ident $name:literal = $default:literal $(from $group:literal $key:literal)?, $meaning:literal;)*) => {
        /// The name of a duration.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
        #[tsify(rename = "DurationName")]
        pub enum Duration { $(#[doc = $meaning] #[serde(rename = $name)] $variant),* }

        impl Duration {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(super) const DEFAULTS: &[u16] = &[$($default),*];
            /// Where the existing client's `window.TIMING` keeps the durations that it has.
            pub const IN_PAGE: &[(Self, &str, &str)] = &[$($((Self::$variant, $group, $key),)?)*];

            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),*];
                NAMES[self as usize]
            }

            pub fn meaning(self) -> &'static str {
                [$($meaning),*][self as usize]
            }
        }
    };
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
    PileLift "pileLift" = 80 from "draw" "discardLift", "A card lifts off the pile";
    PileTravel "pileTravel" = 260 from "draw" "discardMove", "It travels to the holding place";
    PileSettle "pileSettle" = 60 from "draw" "discardViewPause", "It settles";
    DiscardTravel "discardTravel" = 280 from "card" "move", "A held card goes to the pile";
    DiscardSettle "discardSettle" = 60 from "card" "settle", "It settles";
    PilePulse "pilePulse" = 300 from "feedback" "discardLand", "The pile pulses under a new card";
    Reshuffle "reshuffle" = 600, "The pile goes back to the deck";
    Shuffle "shuffle" = 400 from "dealing" "shufflePause", "The shuffle before a deal";
    DealFlight "dealFlight" = 150 from "dealing" "cardFlyTime", "A dealt card flies";
    DealStagger "dealStagger" = 80 from "dealing" "cardStagger", "Between dealt cards";
    DealPass "dealPass" = 50 from "dealing" "roundPause", "Between passes round the table";
    FirstDiscard "firstDiscard" = 200 from "dealing" "discardFlipDelay", "The first discard turns up";
    OpeningStagger "openingStagger" = 70, "Between opening flips";
    DealLimit "dealLimit" = 3800, "The longest deal; a longer one is sped up";
    RevealPause "revealPause" = 500 from "reveal" "initialPause", "From a last move to its reveal";
    RevealHighlight "revealHighlight" = 200 from "reveal" "highlightDuration", "A hand is lit before it turns";
    RevealStagger "revealStagger" = 100 from "reveal" "cardStagger", "Between revealed cards";
    RevealBetween "revealBetween" = 400 from "reveal" "playerPause", "Between revealed hands";
    PairDelay "pairDelay" = 50 from "celebration" "pairDelay", "From a landing to its pair's glow";
    PairGlow "pairGlow" = 400 from "celebration" "pairDuration", "A new pair glows";
    TallyPause "tallyPause" = 300 from "tally" "initialPause", "Before the tally";
    TallyCard "tallyCard" = 200 from "tally" "cardHighlight", "A card is counted";
    TallyPair "tallyPair" = 400 from "tally" "pairCelebration", "A pair cancels";
    TallyRule "tallyRule" = 900, "A bonus or penalty is named";
    TallyScore "tallyScore" = 400 from "tally" "finalScoreReveal", "A player's score stands";
    TallyBetween "tallyBetween" = 150 from "tally" "playerPause", "Between players";
    TallyLimit "tallyLimit" = 9500, "The longest tally; a longer one is sped up";
    KnockStagger "knockStagger" = 150, "Between the flips of an early knock";
    KnockPause "knockPause" = 300, "From those flips to the shake";
    Shake "shake" = 300, "The table shakes";
    StillBeat "stillBeat" = 200, "Stands in for a movement under reduced motion";
    Think "think" = 800, "A CPU with no known personality thinks before drawing";
    ThinkPile "thinkPile" = 400, "More, when it eyes the pile";
    ThinkSwap "thinkSwap" = 500, "A CPU thinks before a swap";
    ThinkDiscard "thinkDiscard" = 300, "A CPU thinks before a discard or a flip";
    Sofia "sofia" = 1200, "Sofia's `think`";
    SofiaSpread "sofiaSpread" = 200, "Give or take";
    Maya "maya" = 600, "Maya's `think`";
    MayaSpread "mayaSpread" = 100, "Give or take";
    Priya "priya" = 1000, "Priya's `think`";
    PriyaSpread "priyaSpread" = 300, "Give or take";
    Marcus "marcus" = 800, "Marcus's `think`";
    MarcusSpread "marcusSpread" = 150, "Give or take";
    Kenji "kenji" = 500, "Kenji's `think`";
    KenjiSpread "kenjiSpread" = 200, "Give or take";
    Diego "diego" = 700, "Diego's `think`";
    DiegoSpread "diegoSpread" = 400, "Give or take";
    River "river" = 900, "River's `think`";
    RiverSpread "riverSpread" = 250, "Give or take";
    Sage "sage" = 1100, "Sage's `think`";
    SageSpread "sageSpread" = 150, "Give or take";
    TableRest "tableRest" = 900, "The offline table leaves time for a page that it cannot ask";
    Banner "banner" = 1500 from "knock" "statusDuration", "The knock banner stays readable";
    RuleNotice "ruleNotice" = 3000, "A house rule's notice stays";
    HintNotice "hintNotice" = 8000, "A hint stays, unless play moves on";
    BadgeEnter "badgeEnter" = 300, "The final-turn badge enters";
    BadgeCount "badgeCount" = 200, "Its count pulses";
    SlowLoop "slowLoop" = 2000, "One cycle of the warm pulse and other glows";
    QuickLoop "quickLoop" = 900, "One bob of the thinking face, or one urgent pulse";
    Fade "fade" = 150, "Chrome fades or lifts";
    TooltipHover "tooltipHover" = 500, "Hover before a tooltip";
    TooltipPress "tooltipPress" = 300, "Long press before a tooltip";
    SoundShort "soundShort" = 70, "A card is dealt or slapped down";
    SoundMedium "soundMedium" = 160, "A card slides or turns; one note of a cue";
    SoundLong "soundLong" = 400, "A shuffle; the last note of a cue";
    MaxBehind "maxBehind" = 900, "The most that the display trails the viewer's turn";
    MaxLag "maxLag" = 2000, "The longest that any other move waits to begin";
    ReplyTimeout "replyTimeout" = 1000, "Input is held back while a move has no reply";
    DoubleClick "doubleClick" = 300, "A second click on one place is ignored";
    Watchdog "watchdog" = 500, "A plan that overruns by this much is ended";
}

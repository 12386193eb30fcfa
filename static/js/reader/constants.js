// Written by `python -m tools.reader` from the modules of recognizer/. Do not edit.
export const adviceConstants = {
  BLURRED: 0.27,
  CARD_VIEW: {"width": 104, "height": 144, "reach_across": 1.1, "reach_down": 1.1},
  DARK: 70,
  FAR: 70,
  OVERVIEW: 320,
  REACH: 5,
  SAMPLE: 3,
};
export const classesConstants = {
  CARD_CELL: 16,
  CARD_VIEW: {"width": 80, "height": 112, "reach_across": 1.2, "reach_down": 1.2},
  CODES: ["AC", "AD", "AH", "AS", "2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D", "4H", "4S", "5C", "5D", "5H", "5S", "6C", "6D", "6H", "6S", "7C", "7D", "7H", "7S", "8C", "8D", "8H", "8S", "9C", "9D", "9H", "9S", "10C", "10D", "10H", "10S", "JC", "JD", "JH", "JS", "QC", "QD", "QH", "QS", "KC", "KD", "KH", "KS", "RJ", "BJ"],
  CORNER_GAIN: 4.0,
  DIAMONDS: 1,
  FINDER_STEP: 32,
  HEARTS: 2,
  INDEX_CELL: 4,
  INDEX_VIEW: {"width": 48, "height": 64, "reach_across": 1.125, "reach_down": 1.5},
  JOKER: 13,
  JOKERS: ["RJ", "BJ"],
  KINDS: 16,
  NOTHING: 15,
  STRANGER: 14,
  SUITS: ["C", "D", "H", "S"],
  USUAL_CARD: 64.0,
  USUAL_INDEX: 12.0,
};
export const cutoutConstants = {
  CAMERAS: [0.75, 0.5625],
  FRAME_SHARE: 0.72,
  LEAST_CONTRAST: 4,
  LEAST_PIXELS: 40,
  PHOTOGRAPHED: [0.42, 0.92],
  SCANNED: [0.5, 0.745],
  SIDE: 420,
};
export const finderConstants = {
  AMPLE_INDEX: 17.0,
  CLOSE_LOOK: 900000,
  CROWDED: 11.0,
  FIRST_LOOK: 330000,
  LEAST_SCORE: 0.29,
  MOST_PEAKS: 240,
  PROMISING: 0.35,
  QUICK_LOOK: 230000,
  SMALL_CARD: 45.0,
  SMALL_INDEX: 11.5,
  STEP_BACK: 2.6,
};
export const groupingConstants = {
  AGREES: 0.45,
  CERTAIN: 0.9,
  LEAST_PRESENCE: 0.3,
  PLAINLY_A_CARD: 0.85,
};
export const likenessConstants = {
  AGREES: 0.5,
  FAINT_COLOUR: 0.02,
  HEIGHT: 96,
  INKED: 0.002,
  WIDTH: 64,
  WINDOW: [7, 7],
};
export const overlookedConstants = {
  BEYOND_DOUBT: 0.97,
  CLEAR: 0.9,
  SCORE: 0.5,
};
export const readerConstants = {
  BATCH: 12,
  DISMISSED: 0.96,
  SETTLED: 0.99,
};
export const recognizerConstants = {
  CLEAR_LEAD: 3,
  MAYBE_MIRRORED: -0.7,
  MIRROR_HANDICAP: 1,
};
export const taughtConstants = {
  CLEAR_LEAD: 0.06,
  COMPARE_SIDE: 1000,
  FLAWLESS: 0.04,
  MOST_PLACES: 20,
  NEARLY_ALL: 0.8,
  OTHER_JOKER: {"RJ": "BJ", "BJ": "RJ"},
  OTHER_TINT: 0.55,
  PLAIN: 0.4,
  QUICK_SEARCH_SIDE: 480,
  SAME_TINT: 0.3,
  SEARCH_SIDE: 640,
  TRIED_AT_A_PLACE: 3,
  TWIN_SUIT: {"H": "D", "D": "H", "S": "C", "C": "S"},
};
export const verdictConstants = {
  CHOICES: 5,
  DOUBTFUL: 0.9,
  FINDER_WEIGHT: 10,
  JOKER_HANDICAP: 1.5,
  LEAST_CONFIDENCE: 0.5,
  LEAST_FOR_A_GLIMPSE: 0.8,
  LEAST_FOR_A_TWIN: 0.95,
  MOST_JOKERS: 4,
  UNLIKELY: 0.2,
  WHOLE_HANDICAP: 1.5,
};
export const SURE_ABOVE = 0.9923;
export const KNOWN_CARD = "QH";

// The messages of suite/net/web/messages.py, for the type checker.

export interface Frame {
  type: "Frame";
  language: string;
  rightToLeft: boolean;
  texts: Record<string, string>;
  colours: Record<string, string>;
  portraits: Record<string, string>;
  reactions: Record<string, string>;
}

export interface Form {
  type: "Form";
  needsNumber: boolean;
  problem: string;
}

export interface Cell {
  name: string;
  row: number;
  column: number;
  playable: boolean;
  image: number | null;
  faceUp: boolean;
  drawing: string;
  seat: number | null;
  highlighted: boolean;
  selected: boolean;
}

export interface Player {
  name: string;
  label: string;
  drawing: string;
  points: number;
  active: boolean;
  isYou: boolean;
}

export interface Button {
  label: string;
  enabled: boolean;
}

export interface Sheet {
  title: string;
  lines: string[];
  drawings: string[];
  isResult: boolean;
  sound: string;
  rematch: Button | null;
}

export interface ShownReaction {
  seat: number;
  reaction: string;
  spoken: string;
}

export interface CardSound {
  place: number;
  wav: string; // In Base64.
}

export interface Screen {
  type: "Screen";
  game: string;
  step: number;
  title: string;
  heading: string;
  yourTurn: boolean;
  caption: string;
  boardName: string;
  holdsCards: boolean;
  cells: Cell[];
  players: Player[];
  hint: Button | null;
  sheet: Sheet | null;
  sounds: string[];
  cardSound: CardSound | null;
  spoken: string;
  reactions: ShownReaction[];
  images: Record<number, string>;
}

export type ToPage =
  | Frame
  | Form
  | Screen
  | { type: "Admitted"; token: string }
  | { type: "Notice"; text: string; isFinal: boolean }
  | { type: "Heartbeat" };

export interface CardSize {
  type: "CardSize";
  shortSide: number;
  sideways: boolean;
  silent: boolean;
}

export type FromPage =
  | CardSize
  | { type: "Knock"; token: string; secret: string }
  | { type: "Join"; secret: string; number: string; name: string; portrait: string }
  | { type: "Tap"; step: number; place: number }
  | { type: "Press"; step: number; button: "hint" | "rematch" | "leave" }
  | { type: "SendReaction"; reaction: string };

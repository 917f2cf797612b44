// What the server sends, as far as the pages read it. docs/reference/routes.md and package story describe each key.

export type GameKind = "lists" | "numbers";

export interface State {
  version: number;
  viewpoint: string;
  language: string;
  url: string;
  you: { name?: string; team?: string; seat?: string; claim?: Claim };
  people: Person[];
  teams: Team[];
  next: { game: GameKind; rounds: number; players: string[]; seats: number; waiting?: string[] };
  night: { games: unknown[]; standings: NightStanding[] };
  rules?: Section[];
  last_game?: PastGame;
  crowned?: string[];
  deck?: Deck;
  game?: Game;
  host?: Host;
}

export type HostState = State & { host: Host };

export interface Claim {
  name: string;
  code: string;
}

export interface Person {
  name: string;
  phone: boolean;
  online: boolean;
  host?: boolean;
  sits_out?: boolean;
  team?: string;
  seat?: string;
}

export interface Team {
  name: string;
  members: string[];
}

export interface NightStanding {
  name: string;
  points: number;
  rank: number;
  place: string;
}

export interface PastGame {
  finished: boolean;
  seats: { name: string; chips: number; rank: number; place: string }[];
}

export interface Deck {
  name?: string;
  color?: string;
  logo?: string;
  cover?: string;
  font?: string;
}

export interface Host {
  choices: Choices;
  decks: { id: string; name: string; subjects: number; questions: number }[];
  tags?: string[];
  urls: string[];
  claims?: Claim[];
  locked: boolean;
  problem?: string;
  offer_teams?: number;
  offline?: number;
  crowds?: { name: string; count: number }[];
}

export interface Choices {
  game: GameKind;
  decks: string[] | null;
  tag: string;
  settings: Record<string, string | number | boolean | undefined>;
  bots: number;
  level: string;
  hold_timer: boolean;
  run_on?: boolean;
}

export interface Game {
  id: number;
  game: GameKind;
  version: number;
  step: number;
  seq: number;
  scope?: string;
  open?: boolean;
  phase: string;
  paused: boolean;
  viewer: { seat?: string };
  timer?: { total_ms: number; left_ms: number; running: boolean; held?: boolean };
  next_in_ms?: number;
  turn?: string;
  waiting?: string[];
  done?: string[];
  legal: { do: string }[];
  later?: { do: string }[];
  ledger: unknown[];
  entries?: Entry[];
  own_by?: string;
  acted?: Record<string, string>;
  decimal?: string;
  picture?: string;
  category?: { color: string };
  problem?: string;
  story: Story;
}

export interface Entry {
  id: string;
  rev: number;
  text: string;
  by?: string;
}

/** A move, or a command for the room. */
export interface Move {
  do: string;
  [field: string]: unknown;
}

export interface Story {
  round: string;
  phase: string;
  aim: string;
  help: string;
  status: string;
  yours: boolean;
  news: string[];
  card?: Card;
  pot?: Amount;
  wealth: string;
  seats: Seat[];
  mat: Slot[];
  own?: Own;
  actions: Action[];
  host: Action[];
  reveal?: Reveal;
  ending?: Ending;
  rules: Section[];
}

export interface Amount {
  value: number;
  text: string;
}

export interface Card {
  category: string;
  prompt?: string;
  detail?: string;
  secret?: string;
  private?: boolean;
}

export interface Seat {
  name: string;
  you?: boolean;
  dealer?: boolean;
  stack: Amount;
  before?: Amount;
  net?: Amount;
  place?: string;
  status?: string;
  tone?: string;
}

export interface Own {
  summary?: string;
  guess?: string;
  room: number;
  tokens: { slot: string; label: string; pays: string; stake: number; max_stake: number }[];
  tokens_left: number;
  stake_left?: Amount;
}

export interface Action {
  do: string;
  label: string;
  help?: string;
  confirm?: string;
  discards?: string;
  choices?: Choice[];
}

export interface Choice {
  amount?: number;
  player?: string;
  label: string;
  help?: string;
  confirm?: string;
  quick?: string;
  chosen?: boolean;
}

export interface Slot {
  id?: string;
  label?: string;
  odds: string;
  pays?: string;
  by?: string;
  yours?: number;
  place?: Move;
  tokens?: { player: string; stake?: string }[];
  wins?: boolean;
}

export interface Reveal {
  headline: string;
  answer?: string;
  note?: string;
  remarks: string[];
  results: Result[];
  boards: Board[];
  answers: { name: string; finders: string[] }[];
  missed_title?: string;
  missed: string[];
  wrong: string[];
  close_calls?: string;
}

export interface Result {
  player: string;
  you?: boolean;
  net: Amount;
  lines: { amount: Amount; reason: string }[];
}

export interface Board {
  player: string;
  tally: string;
  calls: Call[];
  unscored?: string[];
}

export interface Call {
  input: string;
  counts: boolean;
  close?: boolean;
  why?: string;
  overrule?: { label: string; move: Move; ask_answer?: boolean };
}

export interface Ending {
  headline: string;
  remark?: string;
  winners: string[];
  yours?: string;
  rounds: string[];
  standings: { name: string; you?: boolean; rank: number; place: string; stack: Amount; changes: Amount[] }[];
}

export interface Section {
  title: string;
  lines: string[];
}

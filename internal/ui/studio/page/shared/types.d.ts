// What the server sends. The Go types of the same names say what each field means.

export type Section = "deck" | "subjects" | "questions";
export type Ref = { section: Section; file: string; id: string; nth: number };

export type Problem = { severity: string; rule: string; message: string; where: string; source: string; fix?: number };

export type Card = {
  slot: string;
  content: string;
  key: string;
  id: string;
  kind: "subject" | "question";
  category: string;
  prompt: string;
  back: string;
  tags: string[] | null;
  where: string;
  faces: number;
  problems: Problem[] | null;
  ref: Ref;
  noAnswer?: boolean;
  echo?: string;
};

export type Snapshot = {
  version: string;
  name: string;
  summary: string;
  color: string;
  stale: boolean;
  broken: boolean;
  width: number;
  height: number;
  cards: Card[];
  problems: Problem[];
};

export type Verdict = {
  input: string;
  verdict: string;
  answer: string;
  counts: boolean;
  close: boolean;
  why: string;
  parts?: Verdict[];
};

// biome-ignore lint/suspicious/noExplicitAny: a form's keys are listed on the server, which checks each value
export type Form = Record<string, any>;
export type Answer = { name: string; aliases: string[]; exact: boolean };
export type Reject = { name: string; why: string };

export type Cure = { label: string; changes: Form };
export type Remark = { severity: string; message: string; key: string; index: number; cures: Cure[] | null };
export type Offer = { add: string; text: string; answer?: string; from: string; why: string; doubtful?: boolean };
export type FaultyCard = { ref?: Ref; title: string; message: string };

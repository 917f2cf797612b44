// How the pages put the state into words.

export const GAMES = {
  lists: { name: "Lists", pitch: "Bet on who can name the most.", money: "chips" },
  numbers: { name: "Numbers", pitch: "Guess a number, then bet on the best guess.", money: "points" },
};

export const PHASES = {
  "first-betting": "Place your bets",
  write: "Name as many as you can",
  "second-betting": "Last bets",
  guess: "Make your guess",
  wager: "Bet on the best guess",
  reveal: "The reveal",
  over: "Final standings",
};

export const MAT_RULE = "The closest guess that is not too high wins.";

export const amount = (n) => n.toLocaleString("en");
export const signed = (n) => (n > 0 ? `+${amount(n)}` : n < 0 ? `−${amount(-n)}` : "0");
export const count = (n, noun, plural = `${noun}s`) => `${n} ${n === 1 ? noun : plural}`;
export const ordinal = (n) => n + (["st", "nd", "rd"][n - 1] ?? "th");
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
export const bare = (url) => url.replace("http://", "");

export function list(names) {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

export const wins = (names) => `${list(names)} ${names.length > 1 ? "share the win" : "wins"}`;

/** The round's result in one line. */
export function outcome({ game, reveal }) {
  const paid = (reasons) => [...new Set(reveal.payouts.filter((p) => p.player && p.amount > 0 && reasons.includes(p.reason)).map((p) => p.player))];
  if (game === "numbers") {
    const names = paid(["token", "bonus"]);
    return names.length ? `${list(names)} ${names.length > 1 ? "get" : "gets"} paid` : "Nobody gets paid";
  }
  const names = reveal.by_folds ? paid(["pot"]) : reveal.boards.filter((b) => b.best).map((b) => b.player);
  return `${list(names) || "The bank"} ${names.length > 1 ? "split" : "takes"} the pot`;
}

/** What a seat is doing, as {text, tone}. */
export function doing({ game, people }, seat) {
  const status = (text, tone = "plain") => ({ text, tone });
  const person = people.find((p) => p.name === seat.name);
  if (seat.out) return status(seat.removed ? "Left" : "Out", "gone");
  if (seat.absent) return status("Away", "gone");
  if (game.done?.includes(seat.name)) return seat.folded ? status("Folded", "gone") : status("✓ Done", "done");
  if (seat.folded) return status("Folded", "gone");
  if (game.phase !== "reveal" && person?.phone && !person.online) return status("Offline", game.turn === seat.name ? "turn" : "plain");
  if (game.turn === seat.name) return status("To bet", "turn");
  if (game.waiting?.includes(seat.name)) return status("Thinking…");
  if (seat.all_in) return status("All in", "bet");
  return seat.bet ? status(`Bet ${amount(seat.bet)}`, "bet") : status("");
}

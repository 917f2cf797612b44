// Asks the server's judge. The static site has none.

const PATIENCE_MS = 8000;

/**
 * @param {import("./types.js").Card} card
 * @param {string[]} entries
 * @returns {Promise<{verdicts?: import("./memory.js").Verdict[], values?: string[]} | null>} Null if no answer came.
 */
export async function askJudge(card, entries) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE_MS);
  const body = JSON.stringify({ card: card.ref, entries });
  try {
    const reply = await fetch("judge", { method: "POST", body, signal: waiting.signal });
    return reply.ok ? await reply.json() : null;
  } catch {
    return null;
  }
}

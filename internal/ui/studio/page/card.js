// One card on the page. Users' text is only ever set as textContent.

const template = document.querySelector("#card").content.firstElementChild;
const zoom = document.querySelector("#zoom");
const mostProblems = 50;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function showProblems(list, problems) {
  const items = (problems ?? []).slice(0, mostProblems).map((problem) => {
    const item = element("li", problem.severity);
    item.append(element("b", "", problem.severity), " ");
    // Messages put what the author should type between backticks.
    problem.message.split("`").forEach((part, i) => item.append(i % 2 ? element("code", "", part) : part));
    item.append(element("small", "", `${problem.where} · ${problem.rule}`));
    if (problem.source) item.append(element("pre", "", problem.source));
    return item;
  });
  if (problems?.length > mostProblems) {
    items.push(element("li", "", `and ${problems.length - mostProblems} more; antedeck check lists them all`));
  }
  list.replaceChildren(...items);
}

export function fold(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

// CardView lasts as long as its card's id does, so a save keeps what was typed in its box.
export class CardView {
  root = template.cloneNode(true);
  #box = this.root.querySelector("textarea");
  #trials = 0;

  constructor() {
    this.#box.addEventListener("input", () => this.#try());
    this.#box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && this.card.kind === "question") event.preventDefault();
    });
  }

  update(card, width, height) {
    const old = this.card;
    this.card = card;
    const part = (selector) => this.root.querySelector(selector);
    part(".about").textContent = [card.where, ...(card.tags ?? []).map((tag) => `#${tag}`)].join("  ");
    if (JSON.stringify(old?.problems) !== JSON.stringify(card.problems)) showProblems(part(".problems"), card.problems);
    if (old?.key === card.key) return;

    this.text = fold([card.id, card.category, card.prompt, card.back, ...(card.tags ?? [])].join(" "));
    this.root.dataset.id = part(".id").textContent = card.id;
    part(".ask").textContent = card.kind === "subject" ? "Try answers, one a line" : "Try a guess";
    this.#box.rows = card.kind === "subject" ? 2 : 1;
    part(".faces").replaceChildren(...Array.from({ length: card.faces }, (_, n) => this.#face(n, width, height)));
    this.#try();
  }

  #face(n, width, height) {
    const { key, category, prompt, back } = this.card;
    const picture = Object.assign(new Image(width, height), {
      loading: "lazy",
      alt: n % 2 ? `Back: ${back}` : `Front: ${category}. ${prompt}`,
      src: `cards/${key}/faces/${n}`,
    });
    const button = element("button", "face");
    button.append(picture);
    button.addEventListener("click", () => {
      Object.assign(zoom.querySelector("img"), { src: picture.src, alt: picture.alt });
      zoom.showModal();
    });
    return button;
  }

  async #try() {
    const turn = ++this.#trials;
    const trial = this.#box.value.trim() ? await judge(this.card.key, this.#box.value) : { summary: "" };
    if (turn !== this.#trials) return;
    this.root.querySelector(".score").textContent = trial.summary;
    this.root.querySelector(".verdicts").replaceChildren(...(trial.verdicts ?? []).map(verdictItem));
  }
}

async function judge(key, typed) {
  try {
    const response = await fetch(`cards/${key}/try`, { method: "POST", body: typed });
    return response.ok ? await response.json() : { summary: await response.text() };
  } catch {
    return { summary: "The preview has stopped." };
  }
}

function verdictItem(verdict) {
  const item = element("li", verdict.counts ? "counts" : "misses");
  const answer = verdict.answer && verdict.answer !== verdict.input ? ` → ${verdict.answer}` : "";
  item.append(
    element("b", "", `${verdict.counts ? "✓" : "✗"} ${verdict.verdict}${verdict.close ? ", close" : ""}`),
    element("span", "", verdict.input + answer),
  );
  if (verdict.verdict !== "exact" && verdict.why) item.append(element("small", "", verdict.why));
  return item;
}

zoom.addEventListener("click", () => zoom.close());

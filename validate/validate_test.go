package validate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

var today = time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)

func deckOf(t *testing.T, id, cards string) *deck.Deck {
	t.Helper()
	d, problems := deck.Parse(id+".yaml", []byte("format: 1\ndeck: {id: "+id+", name: Night Out}\n"+cards))
	require.Empty(t, problems)
	return d
}

func rulesBrokenBy(decks ...*deck.Deck) string {
	var rules []string
	for _, problem := range validate.Check(decks, validate.Options{Now: today}) {
		rules = append(rules, problem.Rule)
	}
	return strings.Join(rules, " ")
}

func subject(prompt, keys string) string {
	return fmt.Sprintf("subjects:\n  - {id: s, prompt: %q, %s}\n", prompt, keys)
}

func question(prompt, keys string) string {
	return fmt.Sprintf("questions:\n  - {id: q, prompt: %q, %s}\n", prompt, keys)
}

const four = "answers: [Alpha, Bravo, Charlie, Delta]"

func TestOneCard(t *testing.T) {
	for cards, want := range map[string]string{
		subject("Things", "answers: [Iran, Iraq, Alien, Aliens, C, C++]"):              "",
		subject("Things", "answers: [Café, CAFE, Tea]"):                                "duplicate-answer",
		subject("Things", "answers: [Tea, {name: Chai, aliases: [tea]}, Milk]"):        "duplicate-answer",
		subject("Things", four+", reject: [alpha]"):                                    "rejected-answer",
		subject("Things", four+", expect: 5, allow: [expect]"):                         "expect unknown-allow",
		subject("Things", "answers: [a, b]"):                                           "short-list",
		subject("Things", "answers: [a, b], allow: [Short-List]"):                      "",
		subject("Delta and friends", four):                                             "giveaway",
		subject("Things", four+", category: Bravo Bravo"):                              "giveaway",
		subject("Near Erie", "answers: [Lake Erie, b, c], optional_words: [Lake]"):     "giveaway",
		subject("Lake names", "answers: [Lake Erie, b, c], optional_words: [Lake]"):    "",
		subject("After Lincoln", "kind: people, answers: [Abraham Lincoln, b, c]"):     "giveaway",
		subject("Marx Brothers", "kind: people, answers: [Chico Marx, Harpo Marx, c]"): "",
		subject("Neighbours of South Sudan", "answers: [Sudan, Kenya, Uganda]"):        "",
		subject("Alphabet words", four):                                                "",
		subject("Name a film that is up for it", "answers: [Up, It, Her]"):             "",
		question("How many of the 1,200 seats are there?", "answer: 1200"):             "giveaway",
		question("How many squares has an 8x8 board's side?", "answer: 8"):             "",
		question("How tall is the current champion?", "answer: 2"):                     "undated",
		question("How tall is the current champion?", "answer: 2, as_of: 2025"):        "",
		question("How tall is the current champion?", "answer: 2, as_of: 2019-05"):     "stale",
		question("How many wins since 1950?", "answer: 2, as_of: 2019"):                "stale",
		question("How many wins up to 2019?", "answer: 2, as_of: 2019"):                "",
		question("How many wins?", "answer: 2, as_of: 01/02/2024"):                     "as-of",
		question("How many wins?", "answer: 2, as_of: 2031"):                           "as-of",
		question("How much electric current trips it?", "answer: 2"):                   "",
		question("How fast is the current in the strait?", "answer: 2"):                "",
		question("How long is Apocalypse Now?", "answer: 2"):                           "",
		question("TODO: write this", "answer: 2"):                                      "placeholder",
		subject("Things", "answers: [Alpha, Bravo, tbd, Answer 4]"):                    "placeholder placeholder",
		subject("Things", "answers: [XXIX, XXX, Todo sobre mi madre]"):                 "",
		subject("Things", "answers: [Alpha, Bravo, etc., ..., ETC Group]"):             "placeholder placeholder",
		subject("Squares from 1 to 100", "answers: [1, 4, 100]"):                       "",
		subject("Months that may be long", "answers: [March, May, July]"):              "",
		question("How many are the Seven Dwarfs?", "answer: 7"):                        "giveaway",
		question("How many metres is the 100m?", "answer: 100"):                        "giveaway",
		"subjects: []": "empty-deck",
	} {
		assert.Equal(t, want, rulesBrokenBy(deckOf(t, "d", cards)), cards)
	}
}

func TestGiveawayKnowsTheJudgesForms(t *testing.T) {
	for _, c := range []struct{ prompt, answer, want string }{
		{"Islands such as St Lucia", "Saint Lucia", "giveaway"},
		{"Tudors, like Henry 8", "Henry VIII", "giveaway"},
		{"Bands such as U2", "U2", "giveaway"},
		{"Countries like Trinidad & Tobago", "Trinidad and Tobago", "giveaway"},
		{"Heroes like Spiderman", "Spider-Man", "giveaway"},
		{"Hunters such as wolves", "Wolf", "giveaway"},
		{"Fruits like cherries", "Cherry", "giveaway"},
		{"Kings after Henry VII", "Henry VIII", ""},
		{"Books of the King James Bible", "Kings", ""},
		{"Neighbours of Nigeria", "Niger", ""},
		{"Neighbours of Austria", "Australia", ""},
		{"Games to go with dinner", "Go", ""},
	} {
		cards := subject(c.prompt, "answers: ["+c.answer+", Xylophone, Zeppelin]")
		assert.Equal(t, c.want, rulesBrokenBy(deckOf(t, "d", cards)), c.prompt)
	}
}

func TestInvisibleCharacters(t *testing.T) {
	for alias, invisible := range map[string]bool{`A\u200bB`: true, `A\u00adB`: true, `A\u202eB`: true, `A\eB`: true, `A\u200dB`: true, `10\u00a0km`: false, `می\u200cخواهم`: false} {
		rules := rulesBrokenBy(deckOf(t, "d", subject("Things", `answers: [{name: x, aliases: ["`+alias+`"]}, y, z]`)))
		assert.Equal(t, invisible, strings.Contains(rules, "invisible"), alias)
	}
}

func TestCountInThePrompt(t *testing.T) {
	for want, prompts := range map[string][]string{
		"prompt-count": {
			"The Seven Dwarfs", "Name the 5 Great Lakes", "All twenty-two cards", "Snow White's seven dwarfs", "Top 10 rivers",
			"What are the six wives of Henry VIII?", "Great Lakes (5)", "7 wonders of the world", "The Seven Wonders of the World",
			"Seasons [5]", "Seasons (five)", "Seasons (there are 5)", "Seasons: name all 5", "Seasons - 5 answers", "There are five seasons. Name them.",
			"Name each of the five senses", "Write down the five senses", "The names of the seven dwarfs", "The twenty six letters", "The 50 US States",
			"Name as many of the 50 states as you can", "The five countries bordering Laos", "The six famous wives", "The Seven Deadly Sins Of Pope Gregory",
		},
		"": {
			"The four seasons", "Seasons (4)", "Winners of the Six Nations", "The Six Nations winners", "50 Cent albums", "One Direction members",
			"The 1975 albums", "Five-letter countries", "The 100 metres champions", "Characters in Dune (2021)", "007 films",
			"The five lakes other than the biggest", "The three fighters and one boss", "Name 3 rivers", "Twenty One Pilots songs",
			"The Six Nations Stadiums", "The 12 Angry Men Cast", "The Three Musketeers Film Directors", "The 39 Steps film directors",
			"The Four Seasons' number ones", "Ocean's Eleven actors", "The 7 Up flavours", "The 8 times table", "The twenty-four hour clock",
		},
	} {
		for _, prompt := range prompts {
			assert.Equal(t, want, rulesBrokenBy(deckOf(t, "d", subject(prompt, four))), prompt)
		}
	}
}

func TestWordingOfThePrompt(t *testing.T) {
	for want, prompts := range map[string][]string{
		"undated": {
			"Current members of NATO", "Members of NATO (current)", "Members of NATO today", "Last year's champions", "Defending champions",
			"Monarchs still alive", "Winners in the past decade", "Winners to date", "Winners thus far", "The Latest Bond Films", "Homes of current senators",
		},
		"placeholder": {"todo: write it", "TBC", "Winners in 20XX", "<subject>", "Insert prompt here", "Winners (tbd)", "Winners of [INSERT YEAR]", "{{prompt}}"},
		"giveaway":    {"Signs such as deltas"},
		"": {
			"Lands Warmed By The North Atlantic Current", "Major ocean currents", "Current account fees", "Reigning Queens Before 1700",
			"Ways used to date bones", "Feasts on the latest possible Easter", "Planets so far from the Sun", "Editors of USA Today",
			"The longest-reigning monarchs", "Films of the last year of the war",
		},
	} {
		for _, prompt := range prompts {
			assert.Equal(t, want, rulesBrokenBy(deckOf(t, "d", subject(prompt, four))), prompt)
		}
	}
}

func TestTheSameCardTwice(t *testing.T) {
	eight := "a1, b2, c3, d4, e5, f6, g7, h8"
	piano := question("How many keys does a standard piano have?", "answer: 88")
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{subject("Call signs", four), subject("Radio letters", "answers: [DELTA, charlie, Bravo, The Alpha]"), true},
		{subject("Squares", "answers: ["+eight+"]"), subject("Cells", "answers: ["+eight+", i9]"), true},
		{subject("Squares", "answers: ["+eight+"]"), subject("Cells", "answers: ["+eight+", i9, j10, k11]"), false},
		{subject("Call signs", four), subject("Call signs", "answers: [x, y, z]"), true},
		{subject("Call signs", four+", allow: [duplicate-card]"), subject("Radio letters", four), false},
		{piano, question("What is the number of keys on a full-size piano?", "answer: 88.0"), true},
		{piano, question("How many constellations are there?", "answer: 88"), false},
		{piano, question("How many white keys does a standard piano have?", "answer: 52"), false},
		{question("How many players has a soccer team?", "answer: 11"), question("How many players has a cricket team?", "answer: 11"), false},
		{question("When did Apollo 11 land?", "answer: 1969"), question("When did Apollo 12 land?", "answer: 1969, kind: year"), false},
		{question("When did Apollo 11 land?", "answer: 1969"), question("When did Apollo 12 land?", "answer: 1969"), false},
	} {
		rules := rulesBrokenBy(deckOf(t, "a", c.a), deckOf(t, "b", c.b))
		assert.Equal(t, map[bool]string{true: "duplicate-card"}[c.same], rules, c.b)
	}
}

func TestErrorsLeavesWarningsOut(t *testing.T) {
	d := deckOf(t, "d", subject("TODO", "answers: [a]")+"questions: [{id: S, prompt: P, answer: 1}]")
	problems := validate.Errors([]*deck.Deck{d})
	require.Len(t, problems, 1)
	assert.Equal(t, "d.yaml:5:18: error: the id `S` is also used on line 4; give each card an id of its own [duplicate-id]", problems[0].String())
}

func deckIn(t *testing.T, language, cards string) *deck.Deck {
	t.Helper()
	d, problems := deck.Parse("d.yaml", []byte("format: 1\ndeck: {id: d, name: Quiz, language: "+language+"}\n"+cards))
	require.Empty(t, problems)
	return d
}

func TestLanguages(t *testing.T) {
	const spiders = "questions:\n  - {id: a, prompt: Wie viele Beine hat eine Spinne, answer: 8}\n" +
		"  - {id: b, prompt: Wie viele Beine hat eine Milbe, answer: 8}\n"
	for _, c := range []struct{ language, cards, want string }{
		{"de-AT", subject("Dinge", four), ""},
		{"nl", subject("Dingen", four), "language"},
		{"nl", subject("Dingen", four+", allow: [language]"), ""},
		{"nl", question("Hoeveel", "answer: 8"), ""},
		{"Deutsch", subject("Dinge", four), "language"},
		{"plain words", question("Wie viele", "answer: 8"), "language"},
		{"de", spiders, ""},
		{"de", subject("Quadratzahlen von 10 bis 100", `answers: ["16", "25", "100"]`), ""},
		{"de", subject("Wann reift Mais", "answers: [Mai, Juni, Juli]"), ""},
		{"de", subject("Alles außer Äpfeln und Birnen", "answers: [Birne, Pflaume, Quitte]"), "giveaway"},
		{"de", subject("Jahreszeiten (5)", four), "prompt-count"},
		{"de", question("Der Gipfel liegt auf 2.962 Metern. Wie hoch", "answer: 2962"), "giveaway"},
		{"de", subject("Songs von Current Joys", four), ""},
		{"es", subject("Palabras", "answers: [todo, nada, algo]"), ""},
		{"es", subject("Palabras", "answers: [TODO, nada, algo]"), "placeholder"},
		{"fr", subject("Six lettres", four), ""},
		{"fr", subject("Boissons au citron vert", "answers: [thé vert, mojito, punch]"), ""},
	} {
		assert.Equal(t, c.want, rulesBrokenBy(deckIn(t, c.language, c.cards)), c.cards)
	}
}

func TestAColourForAMisspeltCategory(t *testing.T) {
	for colors, want := range map[string]string{
		`Rivres: "#123"`:                 "look-category",
		`RIVERS: "#123"`:                 "",
		`Mountains: "#123"`:              "",
		`Rivers: "#123", Divers: "#456"`: "",
	} {
		d := deckIn(t, "en, look: {categories: {"+colors+"}}", question("How long", "category: Rivers, answer: 8"))
		assert.Equal(t, want, rulesBrokenBy(d), colors)
	}
}

func TestFixes(t *testing.T) {
	at := func(line, column int) deck.Position { return deck.Position{File: "d.yaml", Line: line, Column: column} }
	for _, c := range []struct {
		language, answer string
		want             *deck.Fix
	}{
		{"en", "Lake Michagan", &deck.Fix{Start: at(4, 41), Text: "Lake Michigan"}},
		{"German", "Zug", &deck.Fix{Start: at(2, 37), Text: "de"}},
		{"en", `"Zaïre (or Congo, DR)"`, &deck.Fix{
			Start: at(4, 41), End: at(4, 63), Text: `{name: Zaïre, aliases: ["Congo, DR"]}`,
		}},
		{"en", "{name: Burma (aka Myanmar)}", nil},
	} {
		d := deckIn(t, c.language, subject("Things", "answers: ["+c.answer+", Bravo, Delta]"))
		problems := validate.Check([]*deck.Deck{d}, validate.Options{Now: today})
		require.Len(t, problems, 1, c.answer)
		assert.Equal(t, c.want, problems[0].Fix, c.answer)
	}
}

// Cards are checked on all cores, and each of these fixes reads the file that they share.
func TestEveryCardOfALargeDeckGetsItsOwnFix(t *testing.T) {
	const count, name = 500, "Myanmar (or Burma)"
	var cards strings.Builder
	for i := range count {
		fmt.Fprintf(&cards, "  - {id: c%d, prompt: %s, answers: [Laos, %s]}\n", i, strings.Repeat("é", 1+i%30), name)
	}
	d, fixes := deckOf(t, "d", "subjects:\n"+cards.String()), 0
	for _, problem := range validate.Check([]*deck.Deck{d}, validate.Options{}) {
		if problem.Rule == "alias-in-name" && problem.Fix != nil {
			assert.Equal(t, len(name), problem.Fix.End.Column-problem.Fix.Start.Column)
			fixes++
		}
	}
	assert.Equal(t, count, fixes)
}

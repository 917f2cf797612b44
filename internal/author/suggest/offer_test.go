package suggest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/validate"
)

func deckOf(t *testing.T, header, subjects string) *deck.Deck {
	t.Helper()
	d, problems := deck.Parse("deck.yaml", []byte("format: 1\ndeck: {"+header+"}\nsubjects:\n"+subjects))
	require.Empty(t, problems)
	return d
}

func TestOffers(t *testing.T) {
	known := Learn(deckOf(t, "id: shelf", `
- {id: a, prompt: A, answers: [{name: Netherlands, aliases: [Holland]}, Peru, {name: Fiji, aliases: [Flying Fijians]}]}
- {id: b, prompt: B, answers: [{name: Netherlands, aliases: [Holland]}, Fiji, {name: Mayotte, aliases: [France]}]}
- {id: c, prompt: C, answers: [France, Fiji, {name: Mercury, aliases: [Quicksilver]}]}
- {id: f, prompt: F, answers: [{name: United Kingdom, aliases: [UK, The United Kingdom]}]}
- {id: d, prompt: D, kind: people, answers: [{name: John F. Kennedy, aliases: [JFK]}, Mary Shelley]}
`), deckOf(t, "id: regal, language: de", `- {id: e, prompt: E, answers: [{name: Chile, aliases: [Andenstaat]}]}`))

	// An offer is written as text>answer, with a question mark if it is doubtful.
	for card, want := range map[string]string{
		"answers: [Netherlands, Peru]":                          "Holland>Netherlands",
		"answers: [United Kingdom]":                             "UK>United Kingdom",
		"answers: [{name: United Kingdom, aliases: [uk]}]":      "",
		"answers: [Holland, Chile]":                             "Netherlands>Holland",
		"answers: [Netherlands], reject: [Holland]":             "",
		"answers: [Netherlands, Holland]":                       "",
		"answers: [Fiji, Peru]":                                 "Flying Fijians>Fiji?",
		"answers: [Mercury, Venus]":                             "Quicksilver>Mercury?",
		"answers: [France, Mayotte]":                            "",
		"answers: [Mayotte, Guam]":                              "France>Mayotte?",
		"answers: [France, Spain]":                              "",
		"answers: [John F. Kennedy, Mary Quant]":                "people>|JFK>John F. Kennedy",
		"answers: [Sri Lanka (formerly Ceylon), Laos]":          "Ceylon>Sri Lanka (formerly Ceylon)",
		"answers: [Dune (1984), Heat (film), Up]":               "",
		"answers: [Paris (Texas), Paris (France)]":              "",
		"answers: [Oslo (Norway), Bern (Swiss), Riga (Latvia)]": "Norway>Oslo (Norway)?|Swiss>Bern (Swiss)?|Latvia>Riga (Latvia)?",
		"answers: [Mumbai/Bombay, AC/DC, 9/11]":                 "Mumbai>Mumbai/Bombay|Bombay>Mumbai/Bombay",
		`answers: ["CSI: Miami", "CSI: Vegas", Miami Vice]`:     "Vegas>CSI: Vegas",
		"answers: [Loch Ness, Loch Lomond, Windermere]":         "Loch>",
		"answers: [North Dakota, North Korea, North Yemen]":     "",
		"answers: [Gobi Desert, Sahara]":                        "Gobi>Gobi Desert?",
		"answers: [Trinidad and Tobago, Cuba]":                  "Trinidad>Trinidad and Tobago?",
		"answers: [Papua New Guinea, Samoa]":                    "PNG>Papua New Guinea?",
	} {
		d := deckOf(t, "id: mine", "- {id: new, prompt: Some, "+card+"}")
		var got []string
		for _, offer := range known.Offers(&d.Subjects[0]) {
			got = append(got, offer.Text+">"+offer.Answer+map[bool]string{true: "?"}[offer.Doubtful])
		}
		assert.Equal(t, want, strings.Join(got, "|"), card)
	}
}

func TestEveryOfferForTheStarterDeckCanBeTaken(t *testing.T) {
	starter, err := content.Starter()
	require.NoError(t, err)
	known, taken := Learn(starter), 0
	for _, card := range starter.Subjects {
		offers := known.Offers(&card)
		for _, offer := range offers {
			card = offer.Suggestion().appliedTo(card)
			taken++
		}
		list := match.Prepare(&card)
		for _, offer := range offers {
			assert.True(t, offer.Add != addAlias || scoresFor(list, offer.Text, offer.Answer), offer)
		}
		assert.Empty(t, validate.Errors([]*deck.Deck{{Subjects: []deck.Subject{card}}}))
	}
	assert.Positive(t, taken)
}

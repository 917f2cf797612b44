package deck_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/antedeck/antedeck/deck"
)

func questionIn(language, unit string) *deck.Question {
	return &deck.Question{Card: deck.Card{Language: language}, Unit: unit}
}

func TestAGuessFollowsTheCardsLanguageAndUnit(t *testing.T) {
	const askedAgain = ""
	for _, c := range []struct {
		language, unit string
		guesses        map[string]string
	}{
		{"", "", map[string]string{
			"1,000": "1000", "1 000": "1000", "1e3": "1000", "1k": "1000", "50%": "50", "3,14": "3.14", "1.233": "1.233",
			"2.5 million": "2500000", "-40": "-40", "$3m": "3000000", "7.": "7", ".5": "0.5", "20 €": "20", "5 percent": "5",
			"2 mill": askedAgain, "2 thou": askedAgain, "5 km": askedAgain, "10²": askedAgain, "1/2": askedAgain,
			"million3": askedAgain, "": askedAgain, "1e99": askedAgain, "2 million 5": askedAgain, "5 or 6": askedAgain,
		}},
		{"en", "metres", map[string]string{
			"300m": "300", "300 M": "300", "300 meters": "300", "1 metre": "1", "8.8k m": "8800", "2 million metres": "2000000",
			"2mm": askedAgain, "2 km": askedAgain, "900 ft": askedAgain,
		}},
		{"en", "m", map[string]string{"300m": "300", "300 metres": "300", "2k": "2000", "3 minutes": askedAgain}},
		{"en", "miles", map[string]string{"31 mi": "31", "31 m": askedAgain, "93 million": "93000000", "93m miles": "93000000"}},
		{"en", "keys", map[string]string{"2k": "2000", "2 keys": "2", "2 k": askedAgain}},
		{"en", "kilometres", map[string]string{"40km": "40", "40 kms": "40", "40k": askedAgain, "150m": "150000000"}},
		{"en", "degrees Celsius", map[string]string{"-89°C": "-89", "57 degrees": "57", "57°": "57", "57F": askedAgain}},
		{"en", "km²", map[string]string{"9 km2": "9", "9 square kilometres": "9"}},
		{"en", "US dollars", map[string]string{"$2m": "2000000", "40 dollars": "40", "2bn USD": "2000000000"}},
		{"en", "million viewers", map[string]string{"30": "30", "30m": "30", "30 million viewers": "30", "1.2bn": "1200"}},
		{"en", "$ million", map[string]string{"$30 million": "30"}},
		{"de-AT", "km", map[string]string{
			"1.233": "1233", "42,195": "42.195", "3,5 Millionen": "3500000", "1.233,5 Kilometer": "1233.5", "3.14": "3.14",
			"2 Mio. km": "2000000", "1 Billion": "1000000000000", "2 Mill.": askedAgain, "2 thousand": askedAgain,
		}},
		{"de-CH", "", map[string]string{"1'233.5": "1233.5"}},
		{"es", "habitantes", map[string]string{
			"5 mil": "5000", "1 millón": "1000000", "8 mil millones": "8000000000", "47 millones de habitantes": "47000000",
		}},
		{"es-MX", "", map[string]string{"1,233": "1233"}},
		{"fr", "mètres", map[string]string{"4 808 m": "4808", "4,808": "4.808", "2 milliards de mètres": "2000000000"}},
		{"fr", "€", map[string]string{"3 M€": "3000000", "3 millions d’euros": "3000000"}},
		{"pl", "km", map[string]string{"1,047": "1.047", "1 047 km": "1047", "2 billion": askedAgain}},
	} {
		for typed, want := range c.guesses {
			n, err := questionIn(c.language, c.unit).ReadGuess(typed)
			if want == askedAgain {
				assert.Error(t, err, "%q in %s gave %s", typed, c.unit, n)
			} else if assert.NoError(t, err) {
				assert.Equal(t, want, n.String(), "%q in %s", typed, c.unit)
			}
		}
	}
}

func TestNoStartOfTheUnitIsAMultiplier(t *testing.T) {
	for _, unit := range []string{"miles", "millimetres", "months", "bones", "keys", "kilograms", "tonnes", "million men"} {
		for end := range len(unit) + 1 {
			if n, err := questionIn("en", unit).ReadGuess("31 " + unit[:end]); err == nil {
				assert.Equal(t, "31", n.String(), unit[:end])
			}
		}
	}
}

func TestNumbersAreShownAsTheLanguageWritesThem(t *testing.T) {
	for _, c := range []struct{ language, unit, number, shown, echo string }{
		{"en", "£", "23500", "£23,500", "£23 500"},
		{"en", "£", "3.5", "£3.50", "£3.50"},
		{"en", "$ million", "-1.5", "-$1.5 million", "-$1.5 million"},
		{"en", "%", "3.142", "3.142%", "3.1420%"},
		{"de", "km", "1233", "1.233 km", "1 233 km"},
		{"de", "€", "42.195", "42,195 €", "42,1950 €"},
		{"fr", "%", "12345.6", "12 345,6 %", "12 345,6 %"},
	} {
		n, err := deck.ParseNumber(c.number)
		require.NoError(t, err)
		q := questionIn(c.language, c.unit)
		assert.Equal(t, strings.Fields(c.shown), strings.Fields(q.WithUnit(n)))
		assert.Equal(t, strings.Fields(c.echo), strings.Fields(q.Echo(n)))
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	languages := rapid.SampledFrom([]string{"en", "de", "de-CH", "es", "es-MX", "fr", "pl", "ar", "ja"})
	for seed := range 2000 {
		n, err := deck.ParseNumber(rapid.StringMatching(`-?[0-9]{1,8}(\.[0-9]{1,4})?`).Example(seed))
		require.NoError(t, err)
		own, other := questionIn(languages.Example(seed), ""), questionIn(languages.Example(seed+1), "")
		for text, reader := range map[string]*deck.Question{own.Display(n): own, own.Echo(n): other, n.Portable(): other} {
			again, err := reader.ReadGuess(text)
			require.NoError(t, err)
			require.Zero(t, n.Cmp(again), "%q from %s in %s", text, own.Language, reader.Language)
		}
	}
}

func TestAnAnswerWithASecondReadingKeepsItsMeaningAndWarns(t *testing.T) {
	const start = "format: 1\ndeck: {id: d, language: de}\nquestions:\n  - id: q\n    prompt: P\n    answer: "
	for written, c := range map[string]struct{ value, cure string }{
		"3.798": {"3.798", "3798"}, `"21,097"`: {"21097", "21097e-3"}, "2 billion": {"2000000000", "2000000000000"},
	} {
		d, problems := deck.Parse("deck.yaml", []byte(start+written))
		assert.Equal(t, c.value, d.Questions[0].Answer.String())
		require.Len(t, problems, 1, written)
		assert.Equal(t, deck.Warning, problems[0].Severity)
		assert.Equal(t, c.cure, problems[0].Fix.Text)

		var exported bytes.Buffer
		require.NoError(t, deck.Write(&exported, d))
		assert.Equal(t, c.value, mustParse(t, exported.String()).Questions[0].Answer.String())
	}
	for _, clear := range []string{"3798", "3.5", `"3,5"`, "0.125", "21097e-3", "3.798\n    allow: [number]"} {
		mustParse(t, start+clear)
	}
}

package amount

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
)

const howMany = "How many?"

func read(prompt string, mark Mark, texts ...string) (string, error) {
	var spellings []Spelling
	for _, text := range texts {
		spellings = append(spellings, Spelling{Text: text})
	}
	found, err := Read(spellings, Question{Prompt: prompt, Mark: mark})
	shown := found.Value.String()
	if found.Unit != "" {
		shown += " [" + found.Unit + "]"
	}
	if found.Year {
		shown += " year"
	}
	return shown, err
}

func TestAmounts(t *testing.T) {
	for _, c := range [][3]string{
		{howMany, "11,385", "11385"},
		{howMany, "1 000 000", "1000000"},
		{howMany, "1'000", "1000"},
		{howMany, "1,00,000", "100000"},
		{howMany, "７.４４２", "7.442"},
		{howMany, "1.2E+06", "1200000"},
		{howMany, "6.5 x 10^3", "6500"},
		{howMany, "−40", "-40"},
		{howMany, "2½", "2.5"},
		{howMany, "3 1/2 hours", "3.5 [hours]"},
		{howMany, "about 100", "100"},
		{howMany, "206 (in adults)", "206"},
		{howMany, "Twenty-two", "22"},
		{howMany, "seventeen", "17"},
		{howMany, "One hundred and six", "106"},
		{howMany, "Two million", "2000000"},
		{howMany, "37.5k", "37500"},
		{howMany, "7.8B", "7800000000"},
		{howMany, "2.5 million people", "2500000 [people]"},
		{howMany, "A dozen", "12"},
		{howMany, "a hundred billion", "100000000000"},
		{howMany, "Three thousand six hundred", "3600"},
		{howMany, "twentyfour", "24"},
		{howMany, "minus 229 degrees", "-229 [degrees]"},
		{howMany, "6.02×10²³", "602000000000000000000000"},
		{howMany, "1,234[1]", "1234"},
		{howMany, "5 ± 1", "5"},
		{howMany, "206 - babies have 270", "206"},
		{howMany, "Two, Phobos and Deimos", "2"},
		{howMany, "4,132 miles / 6,650 km", "4132 [miles]"},
		{"How many watched the longest final?", "17.3m", "17300000"},
		{"How many metres is the pool?", "50m", "50 [m]"},
		{"What did it gross (in $M)?", "$476m", "476 [million dollars]"},
		{"The record was broken at?", "18 minutes", "18 [minutes]"},
		{"What share?", "8.80%", "8.80 [%]"},
		{"What did it gross?", "$395.8m", "395800000 [dollars]"},
		{"What did it gross?", "$5 million dollars", "5000000 [dollars]"},
		{"What did it gross?", "20 €", "20 [euros]"},
		{"What did it gross?", "-£3", "-3 [pounds]"},
		{"How many views (in millions)?", "77 million", "77 [million]"},
		{"How many views (in millions)?", "1.2 billion", "1200 [million]"},
		{"Its gross, in millions of USD?", "$93m", "93 [million dollars]"},
		{"How many billions of dollars?", "90", "90"},
		{"The Earth is 93 million miles out. How far is Venus?", "67 million miles", "67000000 [miles]"},
		{"How tall is the tower?", "330m", "330 [m]"},
		{"At what point does nitrogen boil?", "-196 °C", "-196 [°C]"},
		{"What is the temperature of its surface?", "5772 K", "5772 [K]"},
		{"How big is it?", "41,285 km²", "41285 [km²]"},
		{"In what year did it sink?", "1912.", "1912 year"},
		{"When was Rome founded?", "753 BCE", "753 [BCE] year"},
		{"When did it erupt?", "AD 79", "79 [AD] year"},
		{"In welchem Jahr fiel die Mauer?", "1989", "1989 year"},
		{"How many were built in the year 1950?", "1200", "1200"},
		{"What was its population when it fell?", "1500", "1500"},
	} {
		got, err := read(c[0], Point, c[1])
		require.NoError(t, err, c[1])
		assert.Equal(t, c[2], got, "%s %s", c[0], c[1])
	}
}

func TestWhatIsNoAmount(t *testing.T) {
	for want, texts := range map[error][]string{
		ErrText: {"Paris", "Apollo 17", "AK-47", "1960s", "5th", "3D", "007", "192.168.100.200", "1,2,3", "5 ft 10 in", "882 ft | 268.8 m",
			"1/3", "NaN", "#DIV/0!", "(40)", "Nineteen eighty-four", "Two thirds", "two and a half", "5 and 6", "3万", "5 hundred", "1e999",
			"3 1/25", "Three, four", "3 km or 4 km"},
		ErrRange: {"3 to 6 percent", "1915 - 1916", "1..5", "over 100", "100+", "<5", "3 or 4", "3, or 4 with Pluto"},
		ErrDate:  {"4 July", "July 4, 1776", "1969-07-20", "20/07/1969", "20.07.1969", "3:59", "9 pm", "5-Mar"},
	} {
		for _, text := range texts {
			_, err := read(howMany, Point, text)
			assert.ErrorIs(t, err, want, text)
		}
	}
}

func TestThePromptTellsANameFromAnAmount(t *testing.T) {
	for _, c := range []struct {
		prompt, text string
		want         error
	}{
		{"Which film stars Bruce Willis?", "12 Monkeys", ErrWords},
		{"Who had the highest score?", "50 Cent", ErrWords},
		{"Which song closed the show?", "One", ErrText},
		{"Which firm makes Post-it notes?", "3M", ErrLetter},
		{"How many, in millions?", "77,000,000", ErrScale},
	} {
		_, err := read(c.prompt, Point, c.text)
		assert.ErrorIs(t, err, c.want, c.text)
	}
}

func TestDecimalMarks(t *testing.T) {
	for _, c := range []struct {
		text string
		mark Mark
		want string
	}{
		{"1.234", Point, "1.234"}, {"1,234", Point, "1234"}, {"1.234", Comma, "1234"}, {"1,234", Comma, "1.234"},
		{"3,14", 0, "3.14"}, {"1.234,5", 0, "1234.5"}, {"0,125", 0, "0.125"}, {"1.234.567", Comma, "1234567"}, {"3,7 Millionen", Comma, "3700000"},
	} {
		got, err := read(howMany, c.mark, c.text)
		require.NoError(t, err, c.text)
		assert.Equal(t, c.want, got, c.text)
	}
	_, err := read(howMany, 0, "8.849 m")
	assert.ErrorIs(t, err, ErrMark)
}

func TestSpellingsMustAgree(t *testing.T) {
	got, err := read(howMany, Point, "Seven", "7", "sevn")
	require.NoError(t, err)
	assert.Equal(t, "7", got)

	got, err = read(howMany, Point, "2.5 million", "2.5", "2,500,000")
	require.NoError(t, err)
	assert.Equal(t, "2500000", got)

	got, err = read("What was his average?", Point, ".406", "406")
	require.NoError(t, err)
	assert.Equal(t, "0.406", got)

	_, err = read(howMany, Point, "8", "9")
	assert.ErrorIs(t, err, ErrSeveral)

	_, err = read("Which mission landed first?", Point, "Apollo 11", "11")
	assert.ErrorIs(t, err, ErrText)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"$395.8m", "about 1.234,5 km (roughly)", "AD 79", "twenty-two", "3 1/2"} {
		f.Add("How many, in millions?", seed)
	}
	f.Fuzz(func(t *testing.T, prompt, text string) {
		found, err := Read([]Spelling{{Text: text}}, Question{Prompt: prompt, Mark: MarkIn(text)})
		if err != nil {
			return
		}
		again, err := deck.ParseNumber(found.Value.String())
		require.NoError(t, err)
		assert.Zero(t, again.Cmp(found.Value))
	})
}

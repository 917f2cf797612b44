package convert

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

func requireRoundTrips(t *testing.T, d *deck.Deck) {
	t.Helper()
	var want bytes.Buffer
	require.NoError(t, deck.Write(&want, d))
	for _, format := range ExportFormats() {
		var file bytes.Buffer
		require.NoError(t, Export(&file, d, format))
		result, err := Import("another-name."+format, file.Bytes(), Options{})
		require.NoError(t, err, format)
		require.Empty(t, result.Skipped, format)
		require.Equal(t, want.String(), string(result.YAML), format)
	}
}

func TestTheStarterDeckRoundTrips(t *testing.T) {
	starter, err := content.Starter()
	require.NoError(t, err)
	requireRoundTrips(t, starter)
}

func TestAwkwardTextRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"=", "+", "-", "@", "'", `"`, "|", `\`, ",", ";", " ", "  ", "\t", "\n", "\n```\n", "é", "😀", "&amp;", "<b>x</b>", "**", "/", "1.", "_x000D_", "007"}
	count := 0
	text := func() string {
		count++
		start := pieces[random.IntN(6)]
		for range random.IntN(4) {
			start += pieces[random.IntN(len(pieces))]
		}
		return fmt.Sprintf("%sword%d%s", start, count, strings.TrimSpace(pieces[random.IntN(len(pieces))]))
	}
	card := func(id string, kind deck.Kind) deck.Card {
		return deck.Card{ID: id, Category: text(), Prompt: text(), Kind: kind, Tags: []string{text(), text()}, Source: text(), AsOf: "2020-01", Note: text(), Allow: []string{"short-list"}}
	}
	for range 20 {
		d := &deck.Deck{ID: "Odd_1", Name: text(), Language: "en", License: text(), Authors: []string{text(), text()}}
		d.Subjects = []deck.Subject{{
			Card: card("007", deck.People), Expect: 2, OptionalWords: []string{text()},
			Answers: []deck.Answer{{Name: text(), Aliases: []string{text(), text()}, Exact: true}, {Name: text()}},
			Reject:  []deck.Reject{{Name: text(), Why: text()}},
		}}
		for i, written := range []string{"-40", "1.234", "1.50", "12345678901234567890.123", "1969"} {
			number, err := deck.ParseNumber(written)
			require.NoError(t, err)
			d.Questions = append(d.Questions, deck.Question{Card: card(fmt.Sprint("q", i), []deck.Kind{deck.Quantity, deck.Year}[i/4]), Answer: number, Unit: text()})
		}
		requireRoundTrips(t, d)
	}
}

func TestAnExportSurvivesSortingAndAnotherLocale(t *testing.T) {
	result, err := Import("d.csv", []byte("My deck;;;\nid;type;prompt;answer\n"+
		"lakes;answer;;Erie\nlakes;subject;Lakes;\n;answer;;Huron\npi;question;Pi?;3,142\ne;question;E?;2,72\nx;answer;;Lost\nd;deck;;\n"), Options{})
	require.NoError(t, err)
	assert.Equal(t, "Lakes => Erie | Huron\nPi? => 3.142\nE? => 2.72\n! line 8: no subject has this row's id\n", outline(result))
}

func TestIDsOutlastAddedAndReorderedRows(t *testing.T) {
	rows := []string{
		"A,How many keys does a standard piano have?,88", "A,How many keys does a standard piano have in Vienna?,97",
		"A,Сколько клавиш?,88", "A,Сколько струн?,230", "A,How many episodes?,26", "B,How many episodes?,62", "A,Year it sank,1912", "A,Year it sank,1912",
	}
	idsOf := func(rows []string) (ids []string) {
		result, err := Import("q.csv", []byte("category,question,answer\n"+strings.Join(rows, "\n")), Options{})
		require.NoError(t, err)
		for _, q := range result.Deck.Questions {
			ids = append(ids, q.ID+"="+q.Answer.String())
		}
		return ids
	}
	before := idsOf(rows)
	require.Len(t, before, len(rows))
	assert.Contains(t, before, "year-it-sank=1912")
	slices.Reverse(rows)
	assert.Subset(t, idsOf(append([]string{"A,How many keys does a standard piano lack?,9"}, rows...)), before)
}

func TestIDsNeverChangeBetweenReleases(t *testing.T) {
	assert.Equal(t, "keys-standard-piano-6frqi", idFor(promptKey("How many keys are on a standard piano?")))
}

func TestACardThatFailsCheckIsReportedAndTheRestKept(t *testing.T) {
	result, err := Import("q.csv", []byte("prompt,answer 1,answer 2\nLakes,Erie,Huron\nLong,a,"+strings.Repeat("b", 501)+"\nSeas,Red,Dead\n"), Options{})
	require.NoError(t, err)
	assert.Equal(t, "Lakes => Erie | Huron\nSeas => Red | Dead\n! line 3: "+reasonFailsCheck+"\n", outline(result))
}

func TestEncodings(t *testing.T) {
	result, err := Import("q.csv", []byte("question,answer\nHow many caf\xe9s?,3\n"), Options{})
	require.NoError(t, err)
	assert.Equal(t, "How many cafés? => 3\n", outline(result))

	cyrillic := []byte("question,answer\n\xd1\xea\xee\xeb\xfc\xea\xee?,3\n")
	_, err = Import("q.csv", cyrillic, Options{})
	require.ErrorContains(t, err, "--encoding")
	result, err = Import("q.csv", cyrillic, Options{Encoding: "windows-1251"})
	require.NoError(t, err)
	assert.Equal(t, "Сколько? => 3\n", outline(result))
}

func TestWorkbookOfSeveralSheets(t *testing.T) {
	book := excelize.NewFile()
	for _, s := range []struct {
		name string
		rows [][]any
	}{
		{"Read me", [][]any{{"Made for the pub"}, {"Ask Sam"}}},
		{"Music", [][]any{{"Question", "Answer"}, {"How many keys?", 88}, {"Wie viele?", 1.234}}},
		{"Great Lakes", [][]any{{"Erie"}, {"Huron"}}},
		{"Old", [][]any{{"How many then?", 1}}},
	} {
		_, err := book.NewSheet(s.name)
		require.NoError(t, err)
		for i, row := range s.rows {
			require.NoError(t, book.SetSheetRow(s.name, fmt.Sprint("B", i+2), &row))
		}
	}
	require.NoError(t, book.SetSheetVisible("Old", false))
	file, err := book.WriteToBuffer()
	require.NoError(t, err)

	result, err := Import("quiz.xlsx", file.Bytes(), Options{})
	require.NoError(t, err)
	assert.Equal(t, "Great Lakes => Erie | Huron\nMusic / How many keys? => 88\nMusic / Wie viele? => 1.234\n"+
		"! sheet Old, row 2: the sheet is hidden; --sheet reads it\n"+
		"! sheet Read me, row 2: the sheet is not laid out as cards; --sheet reads it alone, or says what is unclear\n", outline(result))

	result, err = Import("quiz.xlsx", file.Bytes(), Options{Sheet: "old"})
	require.NoError(t, err)
	assert.Equal(t, "How many then? => 1\n", outline(result))
}

func TestLimits(t *testing.T) {
	for want, data := range map[string]string{
		"over the limit of 16 MB": strings.Repeat("a\n", deck.MaxFileBytes/2+1),
		"more than a million":     strings.Repeat("a\n", 1_000_001),
		"nests over 32 deep":      strings.Repeat("[", 1000),
		"#Q format":               "#Q How many legs has a crab?\n^ 10\nA 8\nB 10\n",
		"old .xls":                "\xD0\xCF\x11\xE0",
		"more than 2100 columns":  strings.Repeat(strings.Repeat("a\t", 3000)+"\n", 2),
	} {
		_, err := Import("file", []byte(data), Options{})
		assert.ErrorContains(t, err, want)
	}
}

// FuzzImport holds every reader to one promise: an error, or a deck that passes check.
func FuzzImport(f *testing.F) {
	endings := []string{"csv", "txt", "json", "yaml", "gift"}
	for _, e := range examples(f) {
		f.Add(e.input, uint8(max(0, slices.IndexFunc(endings, func(ending string) bool { return strings.HasSuffix(e.name, ending) }))), uint8(0))
	}
	options := []Options{{}, {Layout: layoutRows}, {Layout: layoutColumns}, {Header: "2"}, {Header: noHeader}, {AnswerColumns: []string{"2-"}},
		{AnswerColumns: []string{"1"}, GroupColumn: "2"}, {PromptColumn: "name"}, {Separator: " - ", ListSeparator: ","},
		{Layout: layoutBlocks}, {AnswerColumns: []string{"answers.1"}}, {AnswerColumns: []string{"2"}, Correct: correctFromOne}, {Language: "es"}}
	f.Fuzz(func(t *testing.T, input string, ending, option uint8) {
		result, err := Import("file."+endings[int(ending)%len(endings)], []byte(input), options[int(option)%len(options)])
		if err != nil || result.Cards() == 0 {
			return
		}
		d, problems := deck.Parse("out.yaml", result.YAML)
		require.False(t, deck.HasErrors(problems), problems)
		require.Empty(t, validate.Errors([]*deck.Deck{d}))
	})
}

func BenchmarkImportCSV(b *testing.B) {
	for _, rows := range []int{1500, 15000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			file := []byte("question,answer\n")
			for i := range rows {
				file = fmt.Appendf(file, "How many people live in town number %d?,\"%d,000\"\n", i, i%900+1)
			}
			for b.Loop() {
				result, err := Import("q.csv", file, Options{})
				require.NoError(b, err)
				require.Equal(b, rows, result.Cards())
			}
		})
	}
}

func BenchmarkImportExport(b *testing.B) {
	starter, err := content.Starter()
	require.NoError(b, err)
	for _, format := range ExportFormats() {
		b.Run(format, func(b *testing.B) {
			var file bytes.Buffer
			require.NoError(b, Export(&file, starter, format))
			b.ReportAllocs()
			for b.Loop() {
				_, err := Import("starter."+format, file.Bytes(), Options{})
				require.NoError(b, err)
			}
		})
	}
}

func TestDatesBesideAnswersAreAsOf(t *testing.T) {
	result, err := Import("q.csv", []byte("How many moons?,95,February 2024\nHow many rings?,7,\"Mar 5, 2023\"\n"), Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"2024-02", "2023-03-05"}, []string{result.Deck.Questions[0].AsOf, result.Deck.Questions[1].AsOf})
}

func TestTheLookAndLanguageRoundTrip(t *testing.T) {
	d, problems := deck.Parse("", []byte(`format: 1
deck:
  id: oma
  name: Oma
  language: de
  look: {color: "#8a1538", categories: {Wasser: "#1d4e89"}, logo: art/logo.png, cover: art/cover.jpg, font: a.ttf}
subjects:
  - {id: enkel, prompt: Die Enkel, kind: people, first_names: true, order: as-written, image: art/e.jpg, answers: [Rot Eins, Blau Zwei]}
questions:
  - {id: lauf, prompt: "Wie weit?", answer: 42.1950, image: art/lauf.jpg}
`))
	require.Empty(t, problems)
	requireRoundTrips(t, d)
}

func TestEveryUnusedFieldIsNamed(t *testing.T) {
	file := `{"version": 2, "questions": [{"question": "How many?", "answer": 3, "level": "easy", "meta": {"by": "Red"}}]}`
	result, err := Import("q.json", []byte(file), Options{})
	require.NoError(t, err)
	notes := strings.Join(result.Notes, "\n")
	assert.Contains(t, notes, "Not used: level, meta.by")
	assert.Contains(t, notes, "not used: version")
}

func TestHiddenRowsAndTextNumbersInAWorkbook(t *testing.T) {
	book := excelize.NewFile()
	for i, row := range [][]any{{"Frage", "Antwort"}, {"Wie hoch?", "1.141"}, {"Wie weit?", 42.195}, {"Wie alt?", 9}} {
		require.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	require.NoError(t, book.SetRowVisible("Sheet1", 4, false))
	file, err := book.WriteToBuffer()
	require.NoError(t, err)

	const shown = "Wie hoch? => 1141\nWie weit? => 42.195\n"
	result, err := Import("q.xlsx", file.Bytes(), Options{Language: "de"})
	require.NoError(t, err)
	assert.Equal(t, shown+"! sheet Sheet1, row 4: the row is hidden; --keep-hidden reads it\n", outline(result))
	result, err = Import("q.xlsx", file.Bytes(), Options{Language: "de", KeepHidden: true})
	require.NoError(t, err)
	assert.Equal(t, shown+"Wie alt? => 9\n", outline(result))
}

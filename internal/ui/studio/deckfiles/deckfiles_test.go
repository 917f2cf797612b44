package deckfiles

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
)

const pub = `# Our pub's cards.
format: 1
deck: {id: pub, name: Pub}

subjects:
  # Ask this first.
  - id: lakes
    Category: Water  # or Maps?
    prompt: 'The Great Lakes'
    answers:
      - Erie      # shallow
      # The big two:
      - {name: Superior, aliases: [Gitche Gumee]}
      - name: Huron
        exact: yes
    tags: easy

questions:
  - {id: keys, prompt: Keys on a piano, answer: "1,088"}
`

type fixture struct {
	t    *testing.T
	path string
	*Deck
}

func put(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func opened(t *testing.T, text string) fixture {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pub.yaml")
	put(t, path, text)
	return fixture{t, path, Open(path)}
}

func (f fixture) lakes() Ref { return Ref{Section: form.Subjects, File: f.path, ID: "lakes"} }
func (f fixture) keys() Ref  { return Ref{Section: form.Questions, File: f.path, ID: "keys"} }

func (f fixture) read(ref Ref) form.Form {
	f.t.Helper()
	saved, err := f.Save(Save{Ref: ref})
	require.NoError(f.t, err)
	return saved.News
}

func (f fixture) change(ref Ref, changes form.Form) Saved {
	f.t.Helper()
	saved, err := f.Save(Save{Ref: ref, Base: f.read(ref), Changes: changes})
	require.NoError(f.t, err)
	require.Empty(f.t, saved.Conflicts)
	return saved
}

func answer(name string, aliases ...any) form.Form {
	return form.Form{"name": name, "aliases": append([]any{}, aliases...), "exact": name == "Huron"}
}

func TestAnEditChangesOnlyItsOwnText(t *testing.T) {
	erie, superior, huron := answer("Erie"), answer("Superior", "Gitche Gumee"), answer("Huron")
	for _, c := range []struct {
		changes  form.Form
		old, new string
	}{
		{form.Form{"prompt": " The Great Lakes "}, "", ""},
		{form.Form{"prompt": "Lakes: #1"}, "'The Great Lakes'", `"Lakes: #1"`},
		{form.Form{"category": ""}, "Water  #", `""  #`},
		{form.Form{"tags": []any{}}, "    tags: easy\n", ""},
		{form.Form{"tags": []any{"easy", "No"}}, "tags: easy", `tags: [easy, "No"]`},
		{form.Form{"expect": "3"}, "    answers:", "    expect: 3\n    answers:"},
		{form.Form{"answers": []any{answer("Eerie"), superior, huron}}, "- Erie ", "- Eerie "},
		{form.Form{"answers": []any{answer("Erie", "E"), superior, huron}}, "- Erie ", "- {name: Erie, aliases: [E]} "},
		{form.Form{"answers": []any{erie, answer("Superior"), huron}}, "{name: Superior, aliases: [Gitche Gumee]}", "Superior"},
		{form.Form{"answers": []any{erie, superior, answer("Huron", "H")}}, "        exact", "        aliases: [H]\n        exact"},
		{form.Form{"answers": []any{superior, huron}}, "      - Erie      # shallow\n", ""},
		{form.Form{"answers": []any{erie, superior, huron, answer("null")}}, "yes\n", "yes\n      - \"null\"\n"},
	} {
		f := opened(t, pub)
		f.change(f.lakes(), c.changes)
		assert.Equal(t, strings.Replace(pub, c.old, c.new, 1), textOf(t, f.path))
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(text string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		return encoded
	}
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for _, saved := range []func(string) string{utf16, windows, strings.TrimSpace} {
		f := opened(t, saved(pub))
		f.change(f.lakes(), form.Form{"note": "Très bien"})
		assert.Equal(t, saved(strings.Replace(pub, "    tags", "    note: Très bien\n    tags", 1)), textOf(t, f.path))
		_, err := f.Undo(Step{})
		require.NoError(t, err)
		assert.Equal(t, saved(pub), textOf(t, f.path))
	}
}

func TestNumbersAreTypedInTheDecksLanguage(t *testing.T) {
	for _, c := range []struct{ language, typed, means, shown string }{
		{"de", "1.233", "1233", "1233"}, {"de", "42,195", "42.195", "42,195"}, {"de", "3,5 Millionen", "3500000", "3500000"},
		{"fr", "1 233,5", "1233.5", "1233,5"}, {"en", "1.233", "1.233", "1.233"}, {"en", "1,233", "1233", "1233"},
		{"de", "12,5%", "12.5", "12,5%"}, {"en", "-40", "-40", "-40"},
	} {
		f := opened(t, strings.NewReplacer("name: Pub", "language: "+c.language, `"1,088"`, "1").Replace(pub))
		assert.Empty(t, f.change(f.keys(), form.Form{"answer": c.typed}).News, c)
		decks, problems := deck.Load(f.path)
		assert.Empty(t, problems, c)
		assert.Equal(t, c.means, decks[0].Questions[0].Answer.String(), c)
		assert.Equal(t, c.shown, f.read(f.keys())["answer"], c)
	}
}

func TestAChangeMadeElsewhereIsKept(t *testing.T) {
	f := opened(t, pub)
	base := f.read(f.lakes())
	theirs := strings.NewReplacer("Great", "Big", "Water", "Maps", "- Erie", "- Ontario\n      - Erie").Replace(pub)
	put(t, f.path, theirs)
	mine := append(slices.Clone(base["answers"].([]any)), answer("Michigan"))
	saved, err := f.Save(Save{Ref: f.lakes(), Base: base, Changes: form.Form{"prompt": "Lakes", "answers": mine}})
	require.NoError(t, err)
	assert.Equal(t, form.Form{"prompt": "The Big Lakes"}, saved.Conflicts)
	assert.Equal(t, "Maps", saved.News["category"])
	assert.Equal(t, strings.Replace(theirs, "yes\n", "yes\n      - Michigan\n", 1), textOf(t, f.path))

	_, err = f.Delete(Action{Ref: f.lakes(), Base: base})
	assert.ErrorContains(t, err, "changed elsewhere")

	put(t, f.path, textOf(t, f.path)+"# added later\n")
	_, err = f.Undo(Step{})
	require.NoError(t, err)
	assert.Equal(t, theirs+"# added later\n", textOf(t, f.path))
}

func TestRefusalsLeaveTheFileAlone(t *testing.T) {
	for _, c := range []struct {
		text    string
		changes form.Form
		want    string
	}{
		{strings.Replace(pub, "- Erie", "- [Erie", 1), form.Form{"note": "x"}, "has an error"},
		{strings.Replace(pub, "Erie      # shallow", "Mambo #5", 1), form.Form{"note": "x"}, "has an error"},
		{strings.Replace(pub, "format: 1", "format: 2", 1), form.Form{"note": "x"}, "has an error"},
		{pub, form.Form{"note": strings.Repeat("x", 2001)}, "over the limit"},
		{pub, form.Form{"id": "KEYS"}, "another card has the id"},
		{pub, form.Form{"id": "a/b"}, "cannot be an id"},
		{pub, form.Form{"kind": "animals"}, "cannot be"},
		{pub, form.Form{"answers": "Erie"}, "not the fields"},
		{pub, form.Form{"answers": []any{form.Form{"name": 3.0}}}, "not the fields"},
	} {
		f := opened(t, c.text)
		_, err := f.Save(Save{Ref: f.lakes(), Base: form.Form{"id": "lakes"}, Changes: c.changes})
		assert.ErrorContains(t, err, c.want)
		assert.Equal(t, c.text, textOf(t, f.path))
	}
}

func TestNothingIsWrittenOutsideTheDeck(t *testing.T) {
	outside := opened(t, pub)
	folder := t.TempDir()
	if err := os.Symlink(outside.path, filepath.Join(folder, "a.yaml")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	require.NoError(t, os.Symlink(filepath.Dir(outside.path), filepath.Join(folder, artFolder)))
	d := Open(folder)
	for _, file := range []string{outside.path, filepath.Join(folder, "a.yaml")} {
		_, err := d.Save(Save{Ref: Ref{Section: form.Subjects, File: file, ID: "lakes"}, Changes: form.Form{"note": "x"}})
		assert.Error(t, err)
	}
	_, err := d.keep("logo", ".png", []byte("x"))
	assert.Error(t, err)
	assert.Equal(t, pub, textOf(t, outside.path))
	assert.NoFileExists(t, filepath.Join(filepath.Dir(outside.path), "logo.png"))
}

func TestAFolderOfSeveralFiles(t *testing.T) {
	folder := t.TempDir()
	first, second := filepath.Join(folder, "a.yaml"), filepath.Join(folder, "more", "b.yaml")
	put(t, first, pub)
	put(t, second, "format: 1\ndeck: {id: pub, name: Pub, authors: [Red]}\n")
	put(t, filepath.Join(folder, "art", "a.png"), "a picture")
	f := fixture{t, first, Open(folder)}

	f.change(Ref{Section: form.Header}, form.Form{"id": "inn", "name": "Inn", "color": "#123456", "authors": []any{"Blue"}})
	card := form.Form{"prompt": "The keys", "answer": "2", "image": "art/a.png"}
	saved, err := f.Save(Save{Ref: Ref{Section: form.Questions}, IsNew: true, Changes: card})
	require.NoError(t, err)
	assert.Equal(t, Ref{Section: form.Questions, File: second, ID: "keys-2"}, saved.Ref)
	decks, problems := deck.Load(folder)
	require.Empty(t, problems)
	d := decks[0]
	assert.Equal(t, []string{"inn", "Inn", "#123456", "Blue"}, append([]string{d.ID, d.Name, d.Look.Color}, d.Authors...))
	assert.Equal(t, "art/a.png", d.Questions[1].Image.Path)
}

func TestStart(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "empty.yml", "")
	for path, id := range map[string]string{
		"Oma wird 80": "oma-wird-80", "new/1e3.yaml": "1e3", "empty.yml": "empty", "starter.yaml": "my-deck", "!": "my-deck",
	} {
		for _, want := range []bool{true, false} {
			started, err := Start(path)
			require.NoError(t, err)
			assert.Equal(t, want, started, path)
		}
		decks, problems := deck.Load(path)
		require.Empty(t, problems, path)
		assert.Equal(t, id, decks[0].ID)
	}
}

func TestRandomEditsReadBackAndUndoToTheSameBytes(t *testing.T) {
	texts := []string{"Erie", "Huron", "a: b", "#5", "*x", "No", "~", "1,000", "é 東京", `"q"`, "two\nlines", "[x]", ""}
	for seed := range uint64(25) {
		random := rand.New(rand.NewPCG(seed, 1))
		text := func() string { return texts[random.IntN(len(texts))] }
		f := opened(t, pub)
		for range 8 {
			answers := f.read(f.lakes())["answers"].([]any)
			random.Shuffle(random.IntN(len(answers)+1), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
			answers = answers[random.IntN(min(2, len(answers)+1)):]
			for range random.IntN(3) {
				answers = slices.Insert(answers, random.IntN(len(answers)+1), any(answer(text(), []any{text()}[:random.IntN(2)]...)))
			}
			changes := form.Form{"answers": answers, []string{"prompt", "note", "category"}[random.IntN(3)]: text()}
			f.change(f.lakes(), changes)
			now := f.read(f.lakes())
			for key, value := range changes {
				require.Equal(t, value, now[key], fmt.Sprint("seed ", seed))
			}
			if random.IntN(4) == 0 {
				_, err := f.Copy(Action{Ref: f.lakes()})
				require.NoError(t, err)
			}
		}
		for steps, _ := f.Steps(""); steps > 0; steps-- {
			_, err := f.Undo(Step{})
			require.NoError(t, err)
		}
		require.Equal(t, pub, textOf(t, f.path))
	}
}

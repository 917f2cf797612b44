package convert

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const (
	maxLines = 1_000_000
	// sampleBytes is how much of a file decides its format and separator.
	sampleBytes = 64 << 10
)

// source is what a file holds, and the report of how it was read.
type source struct {
	Options
	grids  []*grid
	header deck.Deck
	// stem is the file's name without its ending, or "" for stdin.
	stem string
	// sample is the start of a file that is rows or lines of text.
	sample string
	// delimiter separates the cells of such a file.
	delimiter string
	// structured is for JSON, YAML and GIFT, where numbers seldom follow a locale.
	structured bool
	// deckText is set, and grids is not, if the file is a deck's YAML or JSON.
	deckText string

	// notes name each guess, with the flag that overrides it.
	notes   []string
	skipped []Skip

	ending string
}

// Skip is an entry, or one answer of a list, that was left out.
type Skip struct {
	At           Place
	Reason, Text string
}

// Place is where an entry stands in its file.
type Place struct {
	Sheet       string
	Line, Entry int
}

// String gives "line 4", "line 1, entry 37" or "sheet Films, row 4".
func (p Place) String() string {
	switch {
	case p.Sheet != "":
		return fmt.Sprintf("sheet %s, row %d", p.Sheet, p.Line)
	case p.Entry > 0:
		return fmt.Sprintf("line %d, entry %d", p.Line, p.Entry)
	}
	return fmt.Sprintf("line %d", p.Line)
}

func (f *source) note(format string, values ...any) {
	if text := fmt.Sprintf(format, values...); !slices.Contains(f.notes, text) {
		f.notes = append(f.notes, text)
	}
}

func (f *source) skip(at Place, reason, text string) {
	f.skipped = append(f.skipped, Skip{at, reason, shorten(text, 200)})
}

// titleOfList gives the prompt of a list that has none in the file.
func (f *source) titleOfList(fallback string) (string, error) {
	switch {
	case f.Title != "":
		return f.Title, nil
	case fallback == "":
		return "", errors.New("the list has no title to be its prompt; " +
			"give one with --title, or --header 1 if its first line is the title")
	}
	f.note("The list has no title, so its prompt is %q (--title gives another, --header 1 takes the first line).",
		humanise(fallback))
	return humanise(fallback), nil
}

var errEmpty = errors.New("it is empty")

// Formats that people try, by their first bytes.
var unreadable = map[string]string{
	"\xD0\xCF\x11\xE0": "it is an old .xls workbook or has a password; save it as .xlsx with no password, or as CSV",
	"%PDF":             "it is a PDF; copy its text into a plain text file",
	`{\rtf`:            "it is rich text; save it as plain text",
	"\x1f\x8b":         "it is compressed; unpack it first",
}

func readSource(name string, data []byte, options Options) (*source, error) {
	ending := filepath.Ext(name)
	f := &source{Options: options, stem: clean(strings.TrimSuffix(name, ending)), ending: strings.ToLower(ending)}
	for start, advice := range unreadable {
		if bytes.HasPrefix(data, []byte(start)) {
			return nil, errors.New(advice)
		}
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return f, f.readWorkbook(data)
	}
	text, err := f.decode(data)
	if err != nil {
		return nil, err
	}
	// Text that is copied from a chat comes in a code fence.
	if f.ending == ".md" || strings.HasPrefix(strings.TrimSpace(text), "```") {
		text = fenceLine.Replace(text, "")
	}
	return f, f.readText(text)
}

func (f *source) decode(data []byte) (string, error) {
	if encoding, err := htmlindex.Get(f.Encoding); err == nil {
		data, err = encoding.NewDecoder().Bytes(data)
		if err != nil || bytes.ContainsRune(data, utf8.RuneError) {
			return "", fmt.Errorf("it is not in %s; try another --encoding", f.Encoding)
		}
	}
	decoded, err := yamltext.Decode(data)
	if err != nil {
		return "", fmt.Errorf("%w, or name its encoding with --encoding", err)
	}
	if decoded.IsGuess() {
		f.note("It is not UTF-8, so it was read as Windows-1252 (--encoding names another).")
	}
	return decoded.Text, nil
}

var (
	fenceLine = pattern.New("(?m)^```\\w* *$")
	jsonStart = pattern.New(`^(?://.*\s*)*(?:\{\s*["}]|\[\s*(?:[{\["]|\]\s*$))`)
	yamlKey   = pattern.New(`(?m)^AUTHOR: `, `^format: *\d`, `^deck: *(?:\{|$)`, `^\S.*\?["']?: *(?:\n *- |\[)`,
		`^\s*- (?:question|prompt): `)
)

// Text that would pass for a list, and is none.
var otherFormats = []struct {
	start  pattern.Regexp
	advice string
}{
	{pattern.New(`(?i)^<(?:\?xml|!doctype|html|table|quiz)`),
		"it is a web page or XML; download the data itself, as CSV, xlsx, JSON or GIFT"},
	{pattern.New(`(?m)^#Q .*\n(?:.*\n){0,5}\^ `),
		"it is in OpenTriviaQA's #Q format, which is not read; put the questions and answers in two columns of a CSV"},
	{pattern.New(`(?mi)^(?:insert (?:or \w+ )?into|create table)\b`), "it is SQL; export the table itself as CSV"},
	{pattern.New(`^(?://.*\s*)*(?:\w[\w .]*= *)?\[?\s*\{\s*(?:\w+ *:|')`, `(?m)^\w[\w .]*= *[\[{]\s*$`),
		"it is a program's source, not JSON; keep just the data, with double quotes round each key and text"},
}

func (f *source) readText(text string) error {
	start := strings.TrimSpace(text)
	if start == "" {
		return errEmpty
	}
	if strings.Count(start, "\n") >= maxLines {
		return errors.New("it has more than a million lines; split it into smaller files")
	}
	start = start[:min(len(start), sampleBytes)]
	format := f.formatOf(start)
	for _, other := range otherFormats {
		if f.Format == "" && format != formatYAML && other.start.In(start) {
			return errors.New(other.advice)
		}
	}
	f.structured = format == formatJSON || format == formatYAML || format == formatGIFT
	if !f.structured {
		f.sample = text
	}
	if len(f.sample) > sampleBytes {
		f.sample = text[:strings.LastIndex(text[:sampleBytes], "\n")+1]
	}
	switch format {
	case formatJSON:
		return f.readJSON(text)
	case formatYAML:
		return f.readYAML(text)
	case formatGIFT:
		return f.readGIFT(text)
	case formatList:
		return f.readOutline(textLines(text), "", f.stem)
	}
	return f.readDelimited(text)
}

// formatOf gives "" for text that may be rows of cells or lines.
func (f *source) formatOf(start string) string {
	switch {
	case f.Format != "":
		return f.Format
	case f.Separator != "":
		return formatRows
	case f.Layout == layoutBlocks:
		return formatList
	case f.ending == ".json", f.ending == ".jsonl", jsonStart.In(start):
		return formatJSON
	case f.ending == ".csv", f.ending == ".tsv":
		return ""
	case f.ending == ".yaml", f.ending == ".yml", yamlKey.In(start):
		return formatYAML
	case f.ending == ".gift", giftAnswers.In(start):
		return formatGIFT
	}
	return ""
}

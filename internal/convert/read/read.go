// Package read turns a file of any format into rows of named fields. It makes
// no cards, and leaves it to the caller what the fields are for.
package read

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/wording"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const (
	maxLines = 1_000_000
	// sampleBytes is how much of a file decides its format and separator.
	sampleBytes = 64 << 10
)

// File is what a file holds, and the report of how it was read.
type File struct {
	Options
	Grids   []*Grid
	Authors []string
	// Stem is the file's name without its ending, or "" for stdin.
	Stem string
	// Sample is the start of a file that is rows or lines of text.
	Sample       string
	SampleIsPart bool
	// Delimiter separates the cells of such a file.
	Delimiter string
	// Structured is for JSON, YAML and GIFT, where numbers seldom follow a locale.
	Structured bool
	// DeckText is set, and Grids is not, if the file is a deck's YAML or JSON.
	DeckText string

	// Notes name each guess, with the flag that overrides it.
	Notes   []string
	Skipped []Skip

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

// Note adds a line to the report, once.
func (f *File) Note(format string, values ...any) {
	if text := fmt.Sprintf(format, values...); !slices.Contains(f.Notes, text) {
		f.Notes = append(f.Notes, text)
	}
}

// Skip reports something that gives no card.
func (f *File) Skip(at Place, reason, text string) {
	f.Skipped = append(f.Skipped, Skip{at, reason, wording.Shorten(text, 200)})
}

// TitleOfList gives the prompt of a list that has none in the file.
func (f *File) TitleOfList(fallback string) (string, error) {
	switch {
	case f.Title != "":
		return f.Title, nil
	case fallback == "":
		return "", errors.New("the list has no title to be its prompt; " +
			"give one with --title, or --header 1 if its first line is the title")
	}
	f.Note("The list has no title, so its prompt is %q (--title gives another).", wording.Humanise(fallback))
	return wording.Humanise(fallback), nil
}

var errEmpty = errors.New("it is empty")

// Formats that people try, by their first bytes.
var unreadable = map[string]string{
	"\xD0\xCF\x11\xE0": "it is an old .xls workbook or has a password; save it as .xlsx with no password, or as CSV",
	"%PDF":             "it is a PDF; copy its text into a plain text file",
	`{\rtf`:            "it is rich text; save it as plain text",
	"\x1f\x8b":         "it is compressed; unpack it first",
}

// Read reads a file's content. The name, which may be empty, hints at the format.
func Read(name string, data []byte, options Options) (*File, error) {
	ending := filepath.Ext(name)
	f := &File{Options: options, Stem: wording.Clean(strings.TrimSuffix(name, ending)), ending: strings.ToLower(ending)}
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

// ReadSample reads the Sample again, with the options as they are now.
func (f *File) ReadSample() (*File, error) {
	again := &File{Options: f.Options, Stem: f.Stem, ending: f.ending}
	return again, again.readText(f.Sample)
}

func (f *File) decode(data []byte) (string, error) {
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
		f.Note("It is not UTF-8, so it was read as Windows-1252 (--encoding names another).")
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
var lookAlikes = []struct {
	start  pattern.Regexp
	advice string
}{
	{pattern.New(`(?i)^<(?:\?xml|!doctype|html|table|quiz)`),
		"it is a web page or XML; download the data itself, as CSV, xlsx, JSON or GIFT"},
	{pattern.New(`(?m)^#Q .*\n(?:.*\n){0,5}\^ `),
		"it is in OpenTriviaQA's #Q format, which is not read; put the questions and answers in two columns of a CSV"},
	{pattern.New(`^(?://.*\s*)*(?:\w[\w .]*= *)?\[?\s*\{\s*(?:\w+ *:|')`, `(?m)^\w[\w .]*= *[\[{]\s*$`),
		"it is a program's source, not JSON; keep just the data, with double quotes round each key and text"},
}

func (f *File) readText(text string) error {
	start := strings.TrimSpace(text)
	if start == "" {
		return errEmpty
	}
	if strings.Count(start, "\n") >= maxLines {
		return errors.New("it has more than a million lines; split it into smaller files")
	}
	start = start[:min(len(start), sampleBytes)]
	format := f.formatOf(start)
	for _, other := range lookAlikes {
		if f.Format == "" && format != FormatYAML && other.start.In(start) {
			return errors.New(other.advice)
		}
	}
	f.Structured = format == FormatJSON || format == FormatYAML || format == FormatGIFT
	if !f.Structured {
		f.Sample, f.SampleIsPart = text, len(text) > sampleBytes
	}
	if f.SampleIsPart {
		f.Sample = text[:strings.LastIndex(text[:sampleBytes], "\n")+1]
	}
	switch format {
	case FormatJSON:
		return f.readJSON(text)
	case FormatYAML:
		return f.readYAML(text)
	case FormatGIFT:
		return f.readGIFT(text)
	case FormatList:
		return f.readOutline(textLines(text), "", f.Stem)
	}
	return f.readDelimited(text)
}

// formatOf gives "" for text that may be rows of cells or lines.
func (f *File) formatOf(start string) string {
	switch {
	case f.Format != "":
		return f.Format
	case f.Separator != "":
		return FormatRows
	case f.Layout == LayoutBlocks:
		return FormatList
	case f.ending == ".json", f.ending == ".jsonl", jsonStart.In(start):
		return FormatJSON
	case f.ending == ".csv", f.ending == ".tsv":
		return ""
	case f.ending == ".yaml", f.ending == ".yml", yamlKey.In(start):
		return FormatYAML
	case f.ending == ".gift", giftAnswers.In(start):
		return FormatGIFT
	}
	return ""
}

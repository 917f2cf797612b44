package convert

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/language"
)

// Options settle what a file leaves open. Each is the flag of the same name,
// and the zero value detects everything.
type Options struct {
	ID, Name, Language, Title string

	Format, Encoding, Separator, Decimal string
	Sheet, Header, Layout                string

	// A column is a number, a letter, a header's text or a key. AnswerColumns also takes ranges.
	PromptColumn, GroupColumn, CategoryColumn, NoteColumn string
	AliasColumn, TagColumn                                string
	AnswerColumns                                         []string

	Correct, ListSeparator        string
	KeepSlashes, KeepHidden, AsIs bool
}

// The words that flags take.
const (
	formatRows = "table"
	formatList = "list"
	formatJSON = "json"
	formatYAML = "yaml"
	formatGIFT = "gift"

	layoutRows    = "rows"
	layoutColumns = "columns"
	layoutBlocks  = "blocks"

	correctText     = "text"
	correctFromOne  = "from-1"
	correctFromZero = "from-0"

	noHeader = "none"
)

// Choices has the words that each flag with a fixed set of them takes.
var Choices = map[string][]string{
	"format":  {formatRows, formatList, formatJSON, formatYAML, formatGIFT},
	"decimal": {"point", "comma"},
	"layout":  {layoutRows, layoutColumns, layoutBlocks},
	"correct": {correctText, correctFromOne, correctFromZero},
}

func (o *Options) flags() map[string]*string {
	return map[string]*string{
		"--format": &o.Format, "--decimal": &o.Decimal, "--layout": &o.Layout, "--correct": &o.Correct,
		"--separator": &o.Separator, "--title": &o.Title,
		"--prompt-column": &o.PromptColumn, "--group-column": &o.GroupColumn,
	}
}

// Check finds options that no file could satisfy.
func (o *Options) Check() error {
	for _, flag := range slices.Sorted(maps.Keys(Choices)) {
		if given := *o.flags()["--"+flag]; given != "" && !slices.Contains(Choices[flag], given) {
			return fmt.Errorf("--%s cannot be %q; choose from %s", flag, given, strings.Join(Choices[flag], ", "))
		}
	}
	_, encodingErr := htmlindex.Get(o.Encoding)
	_, languageErr := language.Parse(o.Language)
	switch {
	case o.Encoding != "" && encodingErr != nil:
		return fmt.Errorf("--encoding %q is not known; name one such as windows-1251, shift_jis or gbk", o.Encoding)
	case o.Language != "" && languageErr != nil:
		return fmt.Errorf("--language %q is not known; give a tag such as de or pt-BR", o.Language)
	case o.Header != "" && o.Header != noHeader && o.headerLine() < 1:
		return fmt.Errorf("--header takes the number of a line, or none, not %q", o.Header)
	case o.PromptColumn != "" && o.GroupColumn != "":
		return errors.New("--prompt-column and --group-column both name the column of prompts; give one")
	case strings.Contains(o.Separator, "\n"):
		return errors.New("--separator stands between the cells of one line, so it cannot hold a line break")
	}
	return nil
}

// headerLine is 0 unless --header gives a line.
func (o *Options) headerLine() int {
	line, _ := strconv.Atoi(o.Header)
	return line
}

func (o *Options) namesColumns() bool {
	return o.PromptColumn != "" || o.GroupColumn != "" || len(o.AnswerColumns) > 0
}

func (o *Options) betweenAnswers() string {
	return separatorFor(o.ListSeparator)
}

var separatorNames = map[string]string{
	"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ",
}

// separatorFor lets a flag spell out what is awkward to type.
func separatorFor(flag string) string {
	if separator, ok := separatorNames[strings.ToLower(flag)]; ok {
		return separator
	}
	return strings.ReplaceAll(flag, `\t`, "\t")
}

package yamltext

import (
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

var yamlErrorShape = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// lineFeed hands out a line at a time, which shows how far the parser got.
type lineFeed struct {
	text  string
	given int
}

func (f *lineFeed) Read(buffer []byte) (int, error) {
	if f.given == len(f.text) {
		return 0, io.EOF
	}
	chunk := f.text[f.given:min(len(f.text), f.given+len(buffer))]
	if end := strings.IndexByte(chunk, '\n'); end >= 0 {
		chunk = chunk[:end+1]
	}
	f.given += len(chunk)
	return copy(buffer, chunk), nil
}

func (f *lineFeed) linesGiven() int {
	return IndexLines(f.text[:f.given]).Count()
}

// firstFailingLine finds the shortest run of lines that gives the same error,
// because yaml.v3 mostly names the start of the enclosing block. The parser
// stopped at or before line last, so the search goes back from there.
func firstFailingLine(lines *Lines, last int, err error) int {
	failsAlike := func(n int) bool {
		other := syntaxErrorOf(lines.through(n))
		return other != nil && other.Error() == err.Error()
	}
	step := 1
	for last > step && failsAlike(last-step) {
		last -= step
		step *= 2
	}
	first := max(1, last-step+1)
	return first + sort.Search(last-first, func(i int) bool { return failsAlike(first + i) })
}

func splitYAMLError(err error) (line int, cause string) {
	parts := yamlErrorShape.FindStringSubmatch(err.Error())
	if parts == nil {
		return 1, err.Error()
	}
	line, _ = strconv.Atoi(parts[1]) // no line is 0
	return max(line, 1), parts[2]
}

// excerpt is some of a file's entries, under their section's key, to parse in place of the whole.
type excerpt struct {
	*Lines
	// skipped is what to add to its line numbers to get the file's.
	skipped int
}

func (s *Schema) excerpt(lines *Lines, first, last int) excerpt {
	for key := first - 1; key > 0; key-- {
		if line := lines.Line(key); !strings.HasPrefix(line, " ") && s.startsSection(line) {
			entries := lines.text[lines.starts[first-1]:lines.starts[last]]
			return excerpt{IndexLines(line + "\n" + entries), first - 2}
		}
	}
	return excerpt{IndexLines(lines.through(last)), 0}
}

// nextEntry gives the nearest line after from, or before it if step is -1, that starts an entry.
func (s *Schema) nextEntry(lines *Lines, from, step int) int {
	n := from + step
	for n > 1 && n <= lines.Count() && !s.startsEntry(lines.Line(n)) {
		n += step
	}
	return max(n, 1)
}

// entriesAround gives the entry that holds line n, with an entry or so on each side.
func (s *Schema) entriesAround(lines *Lines, n int) excerpt {
	first := s.nextEntry(lines, s.nextEntry(lines, n, -1), -1)
	return s.excerpt(lines, first, s.nextEntry(lines, n, 1)-1)
}

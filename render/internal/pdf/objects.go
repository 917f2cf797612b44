package pdf

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// header starts every PDF that is written here, which is how one is known again.
const header = "%PDF-1.7\n%\xE2\xE3\xCF\xD3 antedeck\n"

// Marked reports whether head is the start of a PDF that Write wrote.
func Marked(head []byte) bool {
	return bytes.HasPrefix(head, []byte(header))
}

// object is one numbered object of a PDF.
type object struct {
	text []byte
	// stream, if set, is data that filter decodes, and text is the rest of its dictionary. The usual filter is zlib's.
	stream []byte
	filter string
}

// objects holds a PDF's objects by number. There is no object 0.
type objects struct {
	all []object
	// info and catalog are the numbers of the document's information and of its root.
	info, catalog int
}

// A PDF ends with a table of where its objects start. An entry is an offset,
// a generation and a letter: n for an object in use, f for object 0.
const (
	offsetDigits = 10
	inUse        = " 00000 n \n"
	objectZero   = "0000000000 65535 f \n"
	entryBytes   = offsetDigits + len(inUse)
)

var errSkeleton = errors.New("gofpdf wrote a PDF in an unexpected form")

// readObjects takes apart a file from gofpdf, by its table of offsets.
func readObjects(file []byte) (*objects, error) {
	tableAt := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	_, entries, found := bytes.Cut(file[tableAt:], []byte(objectZero))
	if tableAt == 0 || !found {
		return nil, errSkeleton
	}
	type start struct{ number, offset int }
	var starts []start
	for len(entries) > entryBytes && string(entries[offsetDigits:entryBytes]) == inUse {
		offset, err := strconv.Atoi(string(entries[:offsetDigits]))
		if err != nil {
			return nil, errSkeleton
		}
		starts = append(starts, start{len(starts) + 1, offset})
		entries = entries[entryBytes:]
	}
	last := len(starts)
	read := &objects{all: make([]object, last+1), info: last - 1, catalog: last}
	// An object ends where the next in the file starts, so they are read from the back.
	slices.SortFunc(starts, func(a, b start) int { return cmp.Compare(b.offset, a.offset) })
	end := tableAt
	for _, s := range starts {
		_, text, _ := bytes.Cut(file[s.offset:end], []byte(" obj\n"))
		read.all[s.number].text = bytes.TrimSuffix(text, []byte("\nendobj\n"))
		end = s.offset
	}
	return read, nil
}

func (o *objects) add(added object) int {
	o.all = append(o.all, added)
	return len(o.all) - 1
}

func (o *objects) write(w io.Writer) error {
	out, offset := bufio.NewWriter(w), 0
	put := func(format string, args ...any) {
		n, _ := fmt.Fprintf(out, format, args...) // A bufio.Writer keeps its first error for Flush.
		offset += n
	}
	put("%s", header)
	var table []byte
	for i, object := range o.all[1:] {
		table = fmt.Appendf(table, "%0*d%s", offsetDigits, offset, inUse)
		put("%d 0 obj\n", i+1)
		if object.stream == nil {
			put("%s", object.text)
		} else {
			put("<<%s/Filter/%s/Length %d>>\n", object.text, cmp.Or(object.filter, "FlateDecode"), len(object.stream))
			put("stream\n%s\nendstream", object.stream)
		}
		put("\nendobj\n")
	}
	tableAt := offset
	put("xref\n0 %d\n%s%s", len(o.all), objectZero, table)
	put("trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\n", len(o.all), o.catalog, o.info)
	put("startxref\n%d\n%%%%EOF\n", tableAt)
	return out.Flush()
}

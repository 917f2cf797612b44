package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// MaxUnpackedBytes bounds what a workbook's archive unpacks to.
const MaxUnpackedBytes = 128 << 20

var errDamaged = errors.New("the workbook is damaged or cut short; save it again as .xlsx or CSV")

// workbook is read in one pass over its XML. excelize tells a number from a
// text only once it holds a whole sheet, at fifty times the size of that XML.
type workbook struct {
	// parts are by their names in lower case.
	parts   map[string]*zip.File
	texts   []string
	formats []numberFormat
	// cells counts towards MaxCells.
	cells int

	Settings struct {
		From1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

// ReadXLSX gives the sheets of a workbook. Numbers come as they are stored,
// not as they are rounded for show, but with the sign or unit that is shown.
func ReadXLSX(data []byte) ([]Sheet, error) {
	book, main, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	links, err := book.linksOf(main)
	if err != nil || book.decode(main, book) != nil || book.readTexts(links["sharedStrings"]) != nil || book.readFormats(links["styles"]) != nil {
		return nil, errDamaged
	}
	var sheets []Sheet
	for _, s := range book.Sheets {
		rows, err := book.readRows(links[s.Link])
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", s.Name, err)
		}
		sheets = append(sheets, Sheet{Name: s.Name, Hidden: s.State != "" && s.State != "visible", Rows: rows})
	}
	return sheets, nil
}

// openWorkbook can trust the declared sizes, as archive/zip holds each part to its own.
func openWorkbook(data []byte) (book *workbook, main string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, "", errDamaged
	}
	book = &workbook{parts: map[string]*zip.File{}}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, MaxUnpackedBytes+1); unpacked > MaxUnpackedBytes {
			return nil, "", fmt.Errorf("it unpacks to more than %d MB; save just the sheet of cards as CSV", MaxUnpackedBytes>>20)
		}
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		if book.parts[name] = part; path.Base(name) == "workbook.xml" {
			main = name
		}
	}
	if main == "" {
		return nil, "", errors.New("it is an archive but no .xlsx workbook (perhaps .ods, .numbers, .docx or .apkg); export it as .xlsx, CSV or plain text")
	}
	return book, main, nil
}

// linksOf gives the parts that a part refers to, by id and by type.
func (b *workbook) linksOf(name string) (map[string]string, error) {
	var file struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	err := b.decode(path.Join(path.Dir(name), "_rels", path.Base(name)+".rels"), &file)
	links := map[string]string{}
	for _, link := range file.Links {
		target, fromRoot := strings.CutPrefix(strings.ToLower(link.Target), "/")
		if !fromRoot {
			target = path.Join(path.Dir(name), target)
		}
		if b.parts[target] != nil {
			links[link.ID], links[path.Base(link.Type)] = target, target
		}
	}
	return links, err
}

// open gives each part once, so that many sheets cannot name one large part.
func (b *workbook) open(name string) (*xml.Decoder, error) {
	part := b.parts[name]
	if delete(b.parts, name); part == nil {
		return nil, errDamaged
	}
	content, err := part.Open()
	if err != nil {
		return nil, errDamaged
	}
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return decoder, nil
}

func (b *workbook) decode(name string, into any) error {
	decoder, err := b.open(name)
	if err != nil {
		return err
	}
	return decoder.Decode(into)
}

package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"time"
	"unicode"

	"github.com/jung-kurt/gofpdf"
)

// fixedDate stands in for the time of printing, so that equal cards give equal bytes.
var fixedDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// The numbers that gofpdf gives its first objects. Each page and its content
// follow in turn, then the fonts, the document's information and the catalog.
// gofpdf_test.go checks all that is assumed here of what gofpdf writes.
const (
	pageTreeObject  = 1
	resourcesObject = 2
	firstPageObject = 3
	objectsPerPage  = 2
)

func pageObject(page int) int       { return firstPageObject + objectsPerPage*page }
func contentObject(page int) int    { return pageObject(page) + 1 }
func firstFontObject(pages int) int { return pageObject(pages) }

// family is what the nth font is called when it is handed to gofpdf.
func family(n int) string {
	return fmt.Sprintf("font%02d", n)
}

// givenFontName is what gofpdf calls the nth font in the file.
func givenFontName(n int) string {
	return "/utf8" + family(n)
}

// describesFont is true of a font's dictionaries and its descriptor, and of no stream.
func describesFont(text []byte) bool {
	return bytes.HasPrefix(text, []byte("<</Type /Font"))
}

// isTopOfFont picks, from the objects that describe a font, the one that pages refer to.
func isTopOfFont(text []byte) bool {
	return bytes.Contains(text, []byte("/Type0"))
}

// skeleton has gofpdf write the document with its pages, boxes and embedded
// fonts. The pages' content is put in afterwards, because gofpdf would format
// and compress it on one core and hold all of it uncompressed.
func skeleton(doc Document, fonts []subset) (*objects, error) {
	firstPage := gofpdf.SizeType{Wd: doc.Pages[0].W, Ht: doc.Pages[0].H}
	file := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: firstPage})
	file.SetCompression(false)
	file.SetCatalogSort(true)
	file.SetCreationDate(fixedDate)
	file.SetModificationDate(fixedDate)
	file.SetCreator("antedeck", false)
	file.SetTitle(embeddable(doc.Title), true)
	if trim := doc.Trim; trim.W > 0 {
		file.SetPageBox("trim", trim.X, trim.Y, trim.W, trim.H)
	}
	for _, page := range doc.Pages {
		file.AddPageFormat("P", gofpdf.SizeType{Wd: page.W, Ht: page.H})
	}
	for _, font := range fonts {
		file.AddUTF8FontFromBytes(family(font.index), "", trueType(font.Font, font.runes))
		// gofpdf embeds the characters that it has been asked to write.
		file.SetFont(family(font.index), "", 1)
		file.Text(0, 0, string(font.runes))
	}
	var out bytes.Buffer
	if err := file.Output(&out); err != nil {
		return nil, err
	}
	return readObjects(out.Bytes())
}

// embeddable drops what would make gofpdf panic: bad UTF-8, and characters beyond U+FFFF.
func embeddable(text string) string {
	return string(slices.DeleteFunc([]rune(text), func(r rune) bool { return r >= unicode.ReplacementChar }))
}

// Package pdf writes pages of drawings as a PDF with embedded fonts.
//
// gofpdf writes a skeleton: the pages, their boxes and the embedded fonts
// (gofpdf.go). Meanwhile the pages' content is encoded on all cores
// (content.go). The skeleton is then taken apart into its objects, the content
// is put in, and the file is written anew (objects.go).
package pdf

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

// Duplex is the setting that a print dialog should start with.
type Duplex string

// The settings. The zero value leaves the choice to the reader.
const (
	OneSided  Duplex = "Simplex"
	LongEdge  Duplex = "DuplexFlipLongEdge"
	ShortEdge Duplex = "DuplexFlipShortEdge"
)

// Document is a PDF to write.
type Document struct {
	Title  string
	Duplex Duplex
	// Trim, if set, is where every page is cut. It is centred on the page.
	Trim canvas.Rect

	Pages []canvas.Page
	// Progress, if set, hears of each finished page.
	Progress func(done, total int)
}

// Write draws the pages on all cores, and then writes the file.
func Write(w io.Writer, doc Document) error {
	if len(doc.Pages) == 0 {
		return errors.New("there is nothing to print")
	}
	// Embedding fonts takes one core a good part of a small job, so it runs alongside.
	var (
		embedding errgroup.Group
		fonts     []subset
		file      *objects
	)
	embedding.Go(func() (err error) {
		fonts = usedFonts(doc.Pages)
		file, err = skeleton(doc, fonts)
		return err
	})
	streams, encoders := encodePages(doc)
	if err := embedding.Wait(); err != nil {
		return err
	}

	for n, stream := range streams {
		file.all[contentObject(n)] = object{stream: stream}
	}
	fontNames := file.nameFonts(fonts, firstFontObject(len(streams)))
	storedNames, err := file.addStored(encoders)
	if err != nil {
		return err
	}
	file.all[resourcesObject].text = fmt.Appendf(nil, "<</Font<<%s>>/XObject<<%s>>>>", fontNames, storedNames)
	file.all[file.catalog].text = catalog(doc.Duplex)
	return file.write(w)
}

// encodePages gives each page's compressed content, and the encoders, which hold what it refers to.
func encodePages(doc Document) (streams [][]byte, encoders []*encoder) {
	encoders = make([]*encoder, parallel.Workers(len(doc.Pages)))
	for i := range encoders {
		encoders[i] = newEncoder()
	}
	streams = make([][]byte, len(doc.Pages))
	parallel.Each(len(doc.Pages), doc.Progress, func(worker, n int) {
		streams[n] = encoders[worker].page(doc.Pages[n])
	})
	return streams, encoders
}

// addStored adds each shape and picture once, in the order of their names, and lists them by name.
func (o *objects) addStored(encoders []*encoder) (names []byte, err error) {
	stored := map[string]addition{}
	for _, e := range encoders {
		maps.Copy(stored, e.stored)
	}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		number, err := stored[name](o)
		if err != nil {
			return nil, err
		}
		names = fmt.Appendf(names, "/%s %d 0 R", name, number)
	}
	return names, nil
}

func catalog(duplex Duplex) []byte {
	preferences := "/PrintScaling/None"
	if duplex != "" {
		preferences += "/Duplex/" + string(duplex)
	}
	return fmt.Appendf(nil, "<</Type/Catalog/Pages %d 0 R/ViewerPreferences<<%s>>>>", pageTreeObject, preferences)
}

// Package judging is the judge command: one board, boards typed at the table,
// and batches for other programs.
package judging

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/antedeck/antedeck/deck"
)

// maxLineBytes leaves room for the fullest board of the longest entries.
const maxLineBytes = 4 << 20

var errLongLine = fmt.Errorf("a line may have at most %d MB", maxLineBytes>>20)

// line is one line of input that is not blank.
type line struct {
	number int
	text   string
	// err says why the line cannot be used; the lines after it still can.
	err error
}

// lines yields the input a line at a time, as UTF-8, without waiting for more
// than that line. An error ends the input.
func lines(in io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		reader := bufio.NewReaderSize(in, 64<<10)
		if first, err := reader.Peek(1); err != nil {
			if !errors.Is(err, io.EOF) {
				yield(line{}, err)
			}
			return
		} else if first[0] >= 0xFE { // Windows PowerShell writes UTF-16
			reader = bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(reader))
		}
		var buffer []byte
		for number := 0; ; {
			var err error
			if buffer, err = readLine(reader, buffer[:0]); err != nil && !errors.Is(err, io.EOF) {
				yield(line{}, err)
				return
			}
			for rest, more := buffer, true; more; {
				var raw []byte
				raw, rest, more = cutAtReturn(rest)
				number++
				if next := decodeLine(number, raw); (len(next.text) > 0 || next.err != nil) && !yield(next, nil) {
					return
				}
			}
			if err != nil {
				return
			}
		}
	}
}

// readLine keeps only enough of an overlong line to show that it is one.
func readLine(reader *bufio.Reader, buffer []byte) ([]byte, error) {
	for {
		piece, err := reader.ReadSlice('\n')
		if len(buffer) <= maxLineBytes {
			buffer = append(buffer, piece...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return buffer, err
		}
	}
}

// cutAtReturn separates lines that end in a bare carriage return, as on old Macs.
func cutAtReturn(raw []byte) (first, rest []byte, more bool) {
	if len(raw) > maxLineBytes {
		return raw, nil, false
	}
	return bytes.Cut(bytes.TrimRight(raw, "\r\n"), []byte("\r"))
}

func decodeLine(number int, raw []byte) line {
	if len(raw) > maxLineBytes {
		return line{number: number, err: errLongLine}
	}
	raw = bytes.TrimSpace(bytes.TrimPrefix(raw, []byte("\ufeff")))
	if utf8.Valid(raw) {
		return line{number: number, text: string(raw)}
	}
	text, err := deck.DecodeText(raw)
	return line{number, text, err}
}

package sheet

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// numberFormat is the part of a cell's format that says what its number means.
type numberFormat struct {
	// layout is for a date or a time.
	layout         string
	percent        bool
	currency, unit string
}

func (b *workbook) readFormats(name string) error {
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var file struct {
		Custom []format `xml:"numFmts>numFmt"`
		Styles []format `xml:"cellXfs>xf"`
	}
	if name == "" {
		return nil
	}
	err := b.decode(name, &file)
	custom := map[int]numberFormat{}
	for _, f := range file.Custom {
		custom[f.ID] = parseFormat(f.Code)
	}
	for _, style := range file.Styles {
		b.formats = append(b.formats, cmp.Or(custom[style.ID], builtInFormat(style.ID)))
	}
	return err
}

func (b *workbook) formatOf(style string) numberFormat {
	if index, _ := strconv.Atoi(style); index >= 0 && index < len(b.formats) {
		return b.formats[index]
	}
	return numberFormat{}
}

func builtInFormat(id int) numberFormat {
	switch {
	case id >= 18 && id <= 21, id >= 45 && id <= 47:
		return numberFormat{layout: time.TimeOnly}
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 50 && id <= 58:
		return numberFormat{layout: time.DateOnly}
	}
	return numberFormat{percent: id == 9 || id == 10}
}

var (
	// Padding, colours and locales are not shown, but the sign in [$€-407] is.
	unshown  = pattern.New(`("[^"]*"|\\.)|[_*].|\[\$([^\]-]*)[^\]]*\]|\[(?:([hms])+|[^\]]*)\]|(?i:general)|;.*`)
	literal  = pattern.New(`"([^"]*)"|\\(.)`)
	currency = pattern.New(`\p{Sc}`)
	// A comma straight after the digits shows thousands, so the "K" that follows is no unit.
	afterDigits = pattern.New(`^(?:.*[0#?])?(,?)(.*)$`)
)

func parseFormat(code string) numberFormat {
	code = unshown.ReplaceAllStringFunc(code, func(part string) string {
		if groups := unshown.FindStringSubmatch(part); groups[2] == "" {
			return groups[1] + groups[3]
		}
		return `"` + unshown.ReplaceAllString(part, "$2") + `"`
	})
	symbols := strings.ToLower(literal.ReplaceAllString(code, ""))
	switch {
	case symbols != "" && strings.Trim(symbols, "y") == "":
		return numberFormat{layout: "2006"}
	case strings.ContainsAny(symbols, "hs") && !strings.ContainsAny(symbols, "yd"):
		return numberFormat{layout: time.TimeOnly}
	case strings.ContainsAny(symbols, "ymd"):
		return numberFormat{layout: time.DateOnly}
	}
	f := numberFormat{percent: strings.Contains(symbols, "%"), currency: currency.FindString(code)}
	if parts := afterDigits.FindStringSubmatch(code); parts != nil && parts[1] == "" && !f.percent {
		f.unit = strings.TrimRight(currency.ReplaceAllString(literal.ReplaceAllString(parts[2], "$1$2"), ""), " .@")
	}
	return f
}

func (f numberFormat) show(number float64, from1904 bool) Cell {
	if f.layout != "" && number >= 0 {
		date, _ := excelize.ExcelDateToTime(number, from1904) // it fails only below 0
		return Cell{Text: date.Format(f.layout)}
	}
	if f.percent {
		return Cell{Text: digits(number*100) + "%", Number: true}
	}
	return Cell{Text: f.currency + digits(number) + f.unit, Number: true}
}

// digits keeps the 15 digits that spreadsheets work to, so 0.1+0.2 is 0.3.
func digits(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

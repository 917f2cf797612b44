package sheet

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	storedNumber = pattern.New(`^-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$`)
	// shownNumber has the groups: before, whole part, decimals, after.
	shownNumber     = pattern.New(`^(\D*?)(\d[\d,]*)(?:\.(\d*))?(\D*)$`)
	generalWithUnit = pattern.New(`(?i)general([\\ "])`)
	currency        = pattern.New(`\p{Sc}`)
)

// completeFormats replaces the number formats in which excelize would show no unit or date.
func completeFormats(file *excelize.File) {
	const dollars, date = 44, 14
	if file.Styles == nil || file.Styles.CellXfs == nil {
		return
	}
	custom := map[int]bool{}
	if file.Styles.NumFmts != nil {
		for _, format := range file.Styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = true
			format.FormatCode = generalWithUnit.Replace(format.FormatCode, "0$1")
		}
	}
	for _, style := range file.Styles.CellXfs.Xf {
		switch id := style.NumFmtID; {
		case id == nil || custom[*id]:
		case *id >= 5 && *id <= 8:
			*id = dollars
		case *id >= 27 && *id <= 36, *id >= 50 && *id <= 58: // East Asian dates
			*id = date
		}
	}
}

// cellOf gives what a cell means: the stored digits, with the sign or unit that is shown beside them.
func cellOf(stored, shown string, from1904 bool) Cell {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || shown == stored {
		return Cell{Text: stored, Number: storedNumber.In(stored)}
	}
	if strings.Contains(shown, "E+") || strings.Contains(shown, "E-") {
		return Cell{Text: digits(value), Number: true}
	}
	if parts := shownNumber.Groups(shown); parts != nil {
		rounded, _ := strconv.ParseFloat(strings.ReplaceAll(parts[2], ",", "")+"."+parts[3], 64)
		shows := func(scale float64) bool {
			return math.Abs(math.Abs(value)*scale-rounded) <= 0.51*math.Pow10(-len(parts[3]))
		}
		sign := currency.Find(shown)
		unit := strings.TrimRight(currency.Replace(parts[4], ""), " .)")
		switch {
		case strings.Contains(unit, "%") && shows(100):
			return Cell{Text: digits(value*100) + "%", Number: true}
		case shows(1):
			return Cell{Text: sign + digits(value) + unit, Number: true}
		case shows(1e-3), shows(1e-6), shows(1e-9):
			return Cell{Text: sign + digits(value), Number: true}
		}
	}
	date, err := excelize.ExcelDateToTime(value, from1904)
	if err == nil && showsDay(shown, date) {
		return Cell{Text: date.Format(time.DateOnly)}
	}
	if value == 0 && strings.Contains(shown, "-") { // as accountants show it
		return Cell{Text: "0", Number: true}
	}
	return Cell{Text: shown}
}

func showsDay(shown string, date time.Time) bool {
	return date.Year() > 1900 && shown != date.Format("2006") && strings.Contains(shown, date.Format("06"))
}

// digits keeps the 15 digits that spreadsheets work to, so 0.1+0.2 is 0.3.
func digits(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

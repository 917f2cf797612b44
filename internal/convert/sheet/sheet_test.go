package sheet

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func texts(rows []Row) (all [][]string) {
	for _, row := range rows {
		var cells []string
		for _, cell := range row.Cells {
			cells = append(cells, cell.Text)
		}
		all = append(all, cells)
	}
	return all
}

func TestSplitKeepsStrayQuotesAsText(t *testing.T) {
	rows, err := Split("\"Jaws\" came out when?,1975\n\"never closed,5'10\"x\n\n \"two\nlines\" ,\"a \"\"b\"\"\"\nlast,", ",")
	require.NoError(t, err)
	assert.Equal(t, [][]string{{`"Jaws" came out when?`, "1975"}, {`"never closed`, `5'10"x`}, {"two\nlines", `a "b"`}, {"last", ""}}, texts(rows))
	assert.Equal(t, []int{1, 2, 4, 6}, []int{rows[0].Line, rows[1].Line, rows[2].Line, rows[3].Line})
}

func TestGuard(t *testing.T) {
	for text, want := range map[string]string{"=1+1": "'=1+1", "-40": "'-40", "+x": "'+x", "@a": "'@a", "'=x": "''=x", "'Til": "'Til", "": ""} {
		assert.Equal(t, want, Guard(text))
		assert.Equal(t, text, Unguard(want))
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("a,\"b\"\"\nc\"", "d", "---")
	f.Fuzz(func(t *testing.T, first, second, separator string) {
		_, err := Split(first, separator)
		require.NoError(t, err)

		row := []string{"x", strings.ReplaceAll(first, "\r", ""), strings.ReplaceAll(second, "\r", "")}
		var file strings.Builder
		require.NoError(t, WriteCSV(&file, [][]string{row}))
		rows, err := Split(strings.TrimPrefix(file.String(), "\ufeff"), ",")
		require.NoError(t, err)
		assert.Equal(t, [][]string{{"x", Guard(row[1]), Guard(row[2])}}, texts(rows))
	})
}

func TestReadXLSXGivesWhatACellMeans(t *testing.T) {
	book := excelize.NewFile()
	set := func(axis string, value any, style excelize.Style) {
		id, err := book.NewStyle(&style)
		require.NoError(t, err)
		require.NoError(t, book.SetCellValue("Sheet1", axis, value))
		require.NoError(t, book.SetCellStyle("Sheet1", axis, axis, id))
	}
	set("A1", 0.088, excelize.Style{NumFmt: 9})
	set("B1", 4049.5, excelize.Style{CustomNumFmt: new(`"$"#,##0`)})
	set("C1", 25404, excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	set("D1", 0.30000000000000004, excelize.Style{})
	set("E1", "2.345", excelize.Style{})
	set("F1", 1.234, excelize.Style{NumFmt: 1})
	set("G1", true, excelize.Style{})
	set("H1", 330, excelize.Style{CustomNumFmt: new(`0 "m"`)})
	set("A3", "merged", excelize.Style{})
	set("B4", "below", excelize.Style{})
	require.NoError(t, book.MergeCell("Sheet1", "A3", "A4"))
	require.NoError(t, book.SetRowVisible("Sheet1", 4, false))
	file, err := book.WriteToBuffer()
	require.NoError(t, err)

	sheets, err := ReadXLSX(file.Bytes())
	require.NoError(t, err)
	var numbers []bool
	for _, cell := range sheets[0].Rows[0].Cells {
		numbers = append(numbers, cell.Number)
	}
	assert.Equal(t, []bool{true, true, false, true, false, true, false, true}, numbers)
	assert.Equal(t, [][]string{
		{"8.8%", "$4049.5", "1969-07-20", "0.3", "2.345", "1.234", "TRUE", "330 m"}, {"merged"}, {"merged", "below"},
	}, texts(sheets[0].Rows))
	last := sheets[0].Rows[2]
	assert.Equal(t, 4, last.Line)
	assert.True(t, last.Hidden)
}

func TestWriteXLSXStoresFormulasAsText(t *testing.T) {
	row := []string{"=1+1", "-40", "@x", "_x0041_", "a\nb"}
	var file bytes.Buffer
	require.NoError(t, WriteXLSX(&file, "Cards", []float64{10}, [][]string{row}))
	book, err := excelize.OpenReader(bytes.NewReader(file.Bytes()))
	require.NoError(t, err)
	formula, err := book.GetCellFormula("Cards", "A1")
	require.NoError(t, err)
	assert.Empty(t, formula)

	sheets, err := ReadXLSX(file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, [][]string{row}, texts(sheets[0].Rows))
}

func archiveWith(t testing.TB, worksheet string, repeats int) []byte {
	const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const namespaces = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + office + `"`
	const links = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range map[string]string{
		"xl/workbook.xml":            `<workbook ` + namespaces + `><sheets><sheet name="S" r:id="a"/></sheets></workbook>`,
		"_rels/.rels":                links + `<Relationship Type="` + office + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": links + `<Relationship Id="a" Target="/xl/worksheets/sheet1.xml"/></Relationships>`,
	} {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = part.Write([]byte(text))
		require.NoError(t, err)
	}
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	require.NoError(t, err)
	for range repeats {
		_, err = part.Write([]byte(worksheet))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.Bytes()
}

func TestWorkbookLimits(t *testing.T) {
	for want, file := range map[string][]byte{
		"unpacks to more than 128 MB": archiveWith(t, strings.Repeat(" ", 1<<20), 129),
		"more than 4 million cells":   archiveWith(t, `<row><c r="XFD1"><v>1</v></c></row>`, 300),
		"million cells":               archiveWith(t, `<row><c><v>1</v></c></row><mergeCell ref="XFD1:XFD999"/>`, 300),
		"damaged or cut short":        archiveWith(t, "<row/>", 1)[:60],
	} {
		_, err := ReadXLSX(file)
		assert.ErrorContains(t, err, want)
	}
}

func TestNumberFormats(t *testing.T) {
	for code, want := range map[string]string{
		"General": "25404", "@": "25404", "0.00E+00": "25404", "#,##0;[Red](#,##0)": "25404", "[$-409]#,##0": "25404",
		`0.0" million"`: "25404 million", `General\ "km"`: "25404 km", `0"%"`: "25404%", "0.0%": "2540400%",
		`#,##0.0,"K"`: "25404", `"$"0.0"M"`: "$25404M", `#,##0.00\ [$€-407]`: "€25404", `0\ [$CHF-807]`: "25404 CHF",
		`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`: "$25404",
		"yyyy": "1969", `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`: "1969-07-20", "h:mm": "0:00",
	} {
		assert.Equal(t, want, readNumber(t, 25404, excelize.Style{CustomNumFmt: &code}), code)
	}
	const builtInDate, builtInDollars = 14, 7
	assert.Equal(t, "1969-07-20", readNumber(t, 25404, excelize.Style{NumFmt: builtInDate}))
	assert.Equal(t, "$12.125", readNumber(t, 12.125, excelize.Style{NumFmt: builtInDollars}))
}

func readNumber(t *testing.T, number float64, style excelize.Style) string {
	book := excelize.NewFile()
	id, err := book.NewStyle(&excelize.Style{NumFmt: 1, CustomNumFmt: style.CustomNumFmt})
	require.NoError(t, err)
	if style.NumFmt != 0 { // NewStyle drops the built-in formats that it does not know
		book.Styles.CellXfs.Xf[id].NumFmtID = &style.NumFmt
	}
	require.NoError(t, book.SetCellValue("Sheet1", "A1", number))
	require.NoError(t, book.SetCellStyle("Sheet1", "A1", "A1", id))
	file, err := book.WriteToBuffer()
	require.NoError(t, err)
	sheets, err := ReadXLSX(file.Bytes())
	require.NoError(t, err)
	return sheets[0].Rows[0].Cells[0].Text
}

const cellsOfEveryKind = `<row r="2"><c r="B2"><f>6*7</f><v>42</v></c><c><f>1+1</f><v/></c><c t="str"><f>""</f><v/></c><c t="e"><v>#REF!</v></c></row>` +
	`<x:row><x:c t="inlineStr"><is><r><t>東</t></r> <r><t>京</t></r><rPh><t>とう</t></rPh></is></x:c><c r="XFD3" s="1"/></x:row>`

func TestReadXLSXTakesFormulasAndRichText(t *testing.T) {
	sheets, err := ReadXLSX(archiveWith(t, cellsOfEveryKind, 1))
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"", "42", "", "", "#REF!"}, {"東京"}}, texts(sheets[0].Rows))
	assert.Equal(t, 3, sheets[0].Rows[1].Line)
}

func FuzzReadXLSX(f *testing.F) {
	f.Add(cellsOfEveryKind+`<mergeCell ref="B2:B3"/>`, "1.0 million")
	f.Fuzz(func(t *testing.T, worksheet, shown string) {
		if cell := cellOf("1", shown, false); cell.Number {
			assert.Contains(t, cell.Text, "1")
		}
		if sheets, err := ReadXLSX(archiveWith(t, worksheet, 1)); err == nil {
			assert.Len(t, sheets, 1)
		}
	})
}

func TestAWorkbookWithNoFormats(t *testing.T) {
	for want, cell := range map[string]string{
		"0.3":      `<c><v>0.30000000000000004</v></c>`,
		"0.001234": `<c><v>1.234E-3</v></c>`,
		"TRUE":     `<c t="b"><v>1</v></c>`,
		"007":      `<c t="inlineStr"><is><t>007</t></is></c>`,
	} {
		sheets, err := ReadXLSX(archiveWith(t, "<row>"+cell+"</row>", 1))
		require.NoError(t, err)
		assert.Equal(t, [][]string{{want}}, texts(sheets[0].Rows))
	}
}

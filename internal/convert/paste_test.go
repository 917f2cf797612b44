package convert

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPaste(t *testing.T) {
	const page = `<p>Lakes</p><table><tr><th>Name<th>Country<tr><td>Garda<sup class="reference">[1]</sup>` +
		`<td rowspan=2><span style="display: none">1</span>Italy<tr><td>Lake<br>Como<tr><td colspan=2>Total</table>`
	for _, c := range []struct {
		text, page string
		want       Pasted
	}{
		{"", "", Pasted{}},
		{"1. Erie[a]\r\n2. Washington, D.C.\r\n", "<ol><li>x</ol>", Pasted{Rows: [][]string{{"Erie"}, {"Washington, D.C."}}}},
		{"Erie, Huron, and Ontario", "", Pasted{Rows: [][]string{{"Erie"}, {"Huron"}, {"Ontario"}}}},
		{"Country\tCapital\nPeru\tLima\nNauru\t\n", "", Pasted{[][]string{{"Country", "Capital"}, {"Peru", "Lima"}, {"Nauru", ""}}, true}},
		{"x", page, Pasted{[][]string{{"Name", "Country"}, {"Garda", "Italy"}, {"Lake Como", "Italy"}, {"Total", ""}}, true}},
	} {
		pasted, err := Paste(c.text, c.page)
		require.NoError(t, err)
		assert.Equal(t, c.want, pasted)
	}
}

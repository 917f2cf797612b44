package yamltext

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSpliceKeepsEncodingAndLineEnds(t *testing.T) {
	for before, after := range map[string]string{
		"a: 1\né: x: y\n":                    "a: 1\né: \"x: y\"\n",
		"\ufeffa: 1\r\né: x: y\r\nb: 2":      "\ufeffa: 1\r\né: \"x: y\"\r\nb: 2",
		"a: 1\r\xe9: x: y":                   "a: 1\r\xe9: \"x: y\"",
		"\xff\xfe\n\x00a\x00:\x00 \x00x\x00": "\xff\xfe\n\x00a\x00:\x00 \x00\"\x00x\x00:\x00 \x00y\x00\"\x00",
	} {
		edited, err := Splice([]byte(before), Place{2, 4}, Place{2, 8}, `"x: y"`)
		require.NoError(t, err)
		assert.Equal(t, after, string(edited))
	}
}

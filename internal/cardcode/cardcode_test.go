package cardcode_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/cardcode"
)

func TestPrintedCodesNeverChange(t *testing.T) {
	assert.Equal(t, "GCTZ-261", cardcode.Of("starter", "great-lakes"))
}

func TestSimilarIDsGetDifferentCodes(t *testing.T) {
	seen := map[string]bool{}
	for n := range 300 {
		code := cardcode.Of(fmt.Sprint("deck", n%2), fmt.Sprint("card-", n/2))
		assert.Regexp(t, `^[B-Z]{4}-\d{3}$`, code)
		seen[code] = true
	}
	assert.Len(t, seen, 300)
}

package cardcode_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/cardcode"
)

func TestPrintedCodesNeverChange(t *testing.T) {
	assert.Equal(t, "GCT-339", cardcode.Of("starter", "great-lakes"))
}

func TestSimilarIDsGetDifferentCodes(t *testing.T) {
	seen := map[string]bool{}
	for n := range 300 {
		code := cardcode.Of(fmt.Sprint("deck", n%2), fmt.Sprint("card-", n/2))
		assert.Regexp(t, `^[B-Z]{3}-\d{3}$`, code)
		seen[code] = true
	}
	assert.Len(t, seen, 300)
}

func TestACodeMatchesAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"BDH-472", "bdh472", " bdh 472 ", "Bdh–472"} {
		assert.True(t, cardcode.Matches("BDH-472", typed), typed)
	}
	assert.False(t, cardcode.Matches("BDH-472", "BDH-47"))
}

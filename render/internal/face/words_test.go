package face

import (
	"testing"

	"github.com/antedeck/antedeck/internal/locale/localetest"
)

func TestEveryLanguageHasEveryWord(t *testing.T) {
	localetest.Check(t, catalog, ".", "../booklet")
}

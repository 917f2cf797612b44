package printjob

import (
	"cmp"
	"slices"
	"strings"

	systemlocale "github.com/jeandeaual/go-locale"

	"github.com/antedeck/antedeck/render"
)

// letterCountries are those whose usual paper is US Letter.
var letterCountries = strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE")

// systemRegion asks Windows or macOS for the user's country, which they keep in no variable.
func systemRegion() string {
	region, _ := systemlocale.GetRegion() // With none, the paper is A4.
	return region
}

// localPaper follows the locale, in the order that POSIX gives its variables, and else the system's region.
func localPaper(getenv func(string) string, region func() string) render.Paper {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_PAPER"), getenv("LANG"))
	_, country, _ := strings.Cut(strings.ReplaceAll(locale, "-", "_"), "_")
	if locale == "" {
		country = region()
	}
	if slices.Contains(letterCountries, strings.ToUpper(country[:min(2, len(country))])) {
		return render.Letter
	}
	return render.A4
}

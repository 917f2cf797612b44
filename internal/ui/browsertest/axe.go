package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/testtool"
)

// packageFolder is read before any test can change the working directory.
var packageFolder, _ = os.Getwd()

const describeViolations = `axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
	violations.flatMap((rule) => rule.nodes.map((node) => rule.id + " at " + node.target + ": " + node.failureSummary)))`

// CheckAccessibility runs axe-core on the page as it stands, and fails the test for each violation.
func (p *Page) CheckAccessibility() {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		Eval[bool](p, p.axeSource()+"\n;true")
	}
	for _, violation := range await[[]string](p, describeViolations) {
		p.t.Errorf("axe-core: %s", violation)
	}
}

func (p *Page) axeSource() string {
	p.t.Helper()
	findModule := exec.Command("go", "env", "GOMOD")
	findModule.Dir = packageFolder
	goMod, err := findModule.Output()
	require.NoError(p.t, err)
	path := filepath.Join(filepath.Dir(string(goMod)), ".ci/js/node_modules/axe-core/axe.min.js")
	source, err := os.ReadFile(path)
	if os.IsNotExist(err) {
		testtool.Missing(p.t, "axe-core (from `make js-tools`)")
	}
	require.NoError(p.t, err)
	return string(source)
}

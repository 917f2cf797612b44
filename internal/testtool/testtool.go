// Package testtool finds the outside programs and files that tests need.
// A test that lacks one is skipped, or fails if ANTEDECK_REQUIRE_TOOLS is set, so that CI cannot pass by skipping.
package testtool

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const requireTools = "ANTEDECK_REQUIRE_TOOLS"

// Path gives the path of the first of the named programs that is installed.
func Path(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, strings.Join(names, " or "))
	return ""
}

// File gives path back if there is a file there, such as a font.
func File(t testing.TB, path string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		Missing(t, path)
	}
	return path
}

// Missing ends a test that has found for itself that a tool is not installed.
func Missing(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv(requireTools) != "" {
		t.Fatalf("%s is not installed, and %s is set", tool, requireTools)
	}
	t.Skipf("%s is not installed", tool)
}

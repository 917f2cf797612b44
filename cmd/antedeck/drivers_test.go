//go:build cgo

package main

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestEachDriverOpensWhatTheOtherWrote(t *testing.T) {
	withoutCgo := filepath.Join(t.TempDir(), "antedeck.exe")
	goCommand(t, "build", "-o", withoutCgo, "./cmd/antedeck")
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "drivers"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ANTEDECK_LIBRARY", filepath.Join(env.WorkDir, ".library.db"))
			env.Setenv("WITHOUT_CGO", withoutCgo)
			return nil
		},
	})
}

//go:build !windows

package printable

import "os"

func enableEscapes(*os.File) bool { return true }

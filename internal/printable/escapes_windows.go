package printable

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes asks the classic console to obey escape codes, which it shows as text until then.
func enableEscapes(file *os.File) bool {
	console := windows.Handle(file.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return false
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

package guard

import (
	"os"
	"os/exec"
	"runtime"
)

// OpenBrowser asks the desktop to show url. The caller prints the address too,
// so a computer with no desktop is no fault.
func OpenBrowser(url string) {
	var opener *exec.Cmd
	switch {
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", url)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		opener = exec.Command("xdg-open", url)
	default:
		return
	}
	go func() { _ = opener.Run() }()
}

package lan

import (
	"os"
	"slices"
	"strings"
)

// Obstacle says why phones cannot reach this computer's addresses, and what to do. It is usually empty.
func Obstacle() string {
	kernel, _ := os.ReadFile("/proc/sys/kernel/osrelease") // Only Linux has it.
	if !isBehindWindows(string(kernel), Interfaces()) {
		return ""
	}
	return "This is WSL 2, whose network phones cannot reach. Run the Windows antedeck instead, " +
		"or set networkingMode=mirrored in .wslconfig and restart WSL."
}

// isBehindWindows knows WSL's mirrored mode, which shares Windows' addresses, by its extra loopback.
func isBehindWindows(kernel string, interfaces []Interface) bool {
	isMirrored := slices.ContainsFunc(interfaces, func(face Interface) bool { return face.Name == "loopback0" })
	return strings.Contains(kernel, "microsoft-standard") && !isMirrored
}

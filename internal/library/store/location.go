package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
)

// DefaultPath is ANTEDECK_LIBRARY, or else a file in the user's data folder.
func DefaultPath() (string, error) {
	if path := os.Getenv("ANTEDECK_LIBRARY"); path != "" {
		return path, nil
	}
	folder, err := dataFolder()
	if err != nil {
		return "", errors.New("there is no home folder to keep the library in; name a file with --library or ANTEDECK_LIBRARY")
	}
	return filepath.Join(folder, "antedeck", "library.db"), nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

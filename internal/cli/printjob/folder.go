package printjob

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/render"
)

// ownName matches the names that print gives to the files in a folder.
var ownName = regexp.MustCompile(`^(?:(?:\d{3,}-.+|sheet-\d+)-(?:front|back)(?:-[0-9a-f]{8})?\.png|deck\.json)$`)

// checkFolder refuses a path that cannot be a folder.
func checkFolder(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return safefile.Check(filepath.Clean(path), nil)
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is a file, and this format needs a folder; choose another name with -o", path)
	}
	return nil
}

// writeFolder makes every file in a draft folder first, and then puts them
// in place of the last run's. Files that print did not make stay as they are.
func writeFolder(path string, fill func(render.Save) error) (files int, err error) {
	if err := os.Mkdir(path, 0o777); err == nil {
		// This removes the folder only if it is left empty.
		defer func() { _ = os.Remove(path) }()
	} else if !errors.Is(err, fs.ErrExist) {
		return 0, err
	}
	draft, err := safefile.NewDraft(path)
	if err != nil {
		return 0, err
	}
	defer draft.Close()
	err = fill(func(name string, content []byte) error {
		if err := checkReplaceable(filepath.Join(path, name)); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(draft.Folder, name), content, 0o666)
	})
	if err != nil {
		return 0, err
	}
	err = draft.Finish(func() (err error) {
		files, err = swapIn(draft.Folder, path)
		return err
	})
	return files, err
}

func checkReplaceable(path string) error {
	if info, err := os.Lstat(path); err == nil && (!info.Mode().IsRegular() || !ours(path)) {
		return fmt.Errorf("%s exists and is not a file that this command makes, so the folder was left alone; choose another folder or move it", path)
	}
	return nil
}

func swapIn(draft, path string) (files int, err error) {
	old, oldErr := os.ReadDir(path)
	made, madeErr := os.ReadDir(draft)
	if err := errors.Join(oldErr, madeErr); err != nil {
		return 0, err
	}
	fresh := map[string]bool{}
	for _, file := range made {
		if err := os.Rename(filepath.Join(draft, file.Name()), filepath.Join(path, file.Name())); err != nil {
			return 0, err
		}
		fresh[file.Name()] = true
	}
	// A card left over from the last run would be sent to the shop with these.
	for _, file := range old {
		stale := filepath.Join(path, file.Name())
		if !fresh[file.Name()] && file.Type().IsRegular() && ownName.MatchString(file.Name()) && ours(stale) {
			if err := os.Remove(stale); err != nil {
				return 0, err
			}
		}
	}
	return len(made), nil
}

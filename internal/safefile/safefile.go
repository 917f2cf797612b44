// Package safefile writes a file whole or not at all, and only over a file
// that the same command could have made.
package safefile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Ours reports whether the file at path is one that the caller could have
// written. A nil Ours replaces nothing but an empty file.
type Ours func(path string) bool

// Check gives the error that Write would give for what is at path now, so
// that a long job can fail before it starts.
func Check(path string, ours Ours) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return fmt.Errorf("cannot write %s: there is no folder %s; make it first", path, filepath.Dir(path))
		}
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name a file to write", path)
	case !info.Mode().IsRegular() || info.Size() == 0 || (ours != nil && ours(path)):
		return nil
	}
	return fmt.Errorf("%s exists and is not a file that this command makes, so it was left alone; choose another name or move it", path)
}

// Write puts what fill writes at path. If fill fails, path stays as it was.
func Write(path string, ours Ours, fill func(io.Writer) error) error {
	if err := Check(path, ours); err != nil {
		return err
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		// A pipe or device is written to, never replaced.
		return fillFile(path, os.O_WRONLY, fill)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, err := NewDraft(filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	defer draft.Close()
	made := filepath.Join(draft.Folder, "file")
	if err := fillFile(made, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fill); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == made {
			return fmt.Errorf("cannot write %s: %w", path, pathErr.Err)
		}
		return err
	}
	if statErr == nil {
		if err := os.Chmod(made, old.Mode().Perm()); err != nil {
			return err
		}
	}
	// Another program may have saved the file while this one was written.
	if err := Check(path, ours); err != nil {
		return err
	}
	return draft.Finish(func() error { return os.Rename(made, path) })
}

// WriteBytes is Write for content that is already in memory.
func WriteBytes(path string, ours Ours, content []byte) error {
	return Write(path, ours, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func fillFile(path string, flags int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	if err == nil && flags&os.O_CREATE != 0 {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

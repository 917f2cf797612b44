//go:build !cgo

package store

import _ "modernc.org/sqlite" // Registers driverName. It is SQLite translated to Go, and needs no C compiler.

const (
	driverName    = "sqlite"
	driverOptions = "_pragma=foreign_keys(on)&_pragma=synchronous(full)&_txlock=immediate" +
		"&_pragma=busy_timeout(" + busyMilliseconds + ")"
)

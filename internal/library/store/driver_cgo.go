//go:build cgo

package store

import _ "github.com/mattn/go-sqlite3" // Registers driverName.

const (
	driverName    = "sqlite3"
	driverOptions = "_foreign_keys=on&_synchronous=FULL&_txlock=immediate&_busy_timeout=" + busyMilliseconds
)

// Package yamltext is the one owner of YAML as text: decoding, positions,
// syntax faults, key look-up, and edits that keep every other byte.
//
// It knows no file's keys. Callers name theirs in a Schema.
package yamltext

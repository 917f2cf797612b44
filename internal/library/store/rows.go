package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
)

// querier is the database, or a transaction in it.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

func eachRow(db querier, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect gives a value for each row of a query. columns says where in a value its columns go.
func collect[T any](db querier, columns func(*T) []any, query string, args ...any) (all []T, err error) {
	scan := func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return rows.Scan(columns(&all[len(all)-1])...)
	}
	err = eachRow(db, scan, query, args...)
	return all, err
}

// jsonColumn stores and scans a value as JSON text.
type jsonColumn struct{ value any }

func asJSON(pointer any) jsonColumn { return jsonColumn{pointer} }

func (c jsonColumn) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}

func (c jsonColumn) Scan(stored any) error {
	text, _ := stored.(string)
	return json.Unmarshal([]byte(text), c.value)
}

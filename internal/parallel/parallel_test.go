package parallel

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachDoesEveryPieceOnceAndCountsThemInOrder(t *testing.T) {
	calls := make([]int, 5)
	var heard []int
	Each(len(calls), func(done, _ int) { heard = append(heard, done) }, func(_, i int) { calls[i]++ })
	assert.Equal(t, slices.Repeat([]int{1}, 5), calls)
	assert.Equal(t, []int{1, 2, 3, 4, 5}, heard)
}

func TestTryStopsAfterAFailure(t *testing.T) {
	const pieces = 10000
	full := errors.New("the disk is full")
	var calls atomic.Int64
	err := Try(pieces, nil, func(_, _ int) error {
		calls.Add(1)
		return full
	})
	assert.ErrorIs(t, err, full)
	assert.LessOrEqual(t, int(calls.Load()), Workers(pieces))
}

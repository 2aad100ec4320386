// Package player places an army for the computer. All that it is told is the
// settings of the game, so it cannot know what the other side has placed.
package player

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"bbdlife/bbd/wars/internal/game"
)

// Level is who places an army.
type Level uint8

// The levels.
const (
	Human  Level = iota // a person; Place stands in for one as Easy does
	Easy                // critters at random
	Normal              // known patterns that fit
	Hard                // the best army that simulation finds
	// Levels counts them, for use with range.
	Levels
)

var levelNames = []string{"human", "easy", "normal", "hard"}

// String returns the name that ParseLevel reads.
func (l Level) String() string { return levelNames[l] }

// ParseLevel reads a level's name.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames, strings.ToLower(name)); i >= 0 {
		return Level(i), nil
	}
	return 0, fmt.Errorf("%q is no level; choose easy, normal, hard or human", name)
}

// Place returns a board with just one side's army on it. It fails only if ctx ends.
func (l Level) Place(ctx context.Context, s game.Settings, side game.Side, seed game.Seed) (game.Board, error) {
	// Every army is planned as White's, so that neither side can have the better planner.
	var army game.Board
	switch p := newPlanner(s, seed.Army(side)); l {
	case Normal:
		army = p.knownArmy()
	case Hard:
		army = p.search(ctx)
	default:
		army = p.randomArmy()
	}
	if side == game.Salmon {
		army = army.Swapped()
	}
	return army, ctx.Err()
}

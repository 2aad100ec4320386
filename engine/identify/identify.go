// Package identify says what a pattern is, by running it. It knows no names.
package identify

// DefaultMaxGenerations is how far a pattern is followed, unless Options say otherwise.
const DefaultMaxGenerations = 100_000

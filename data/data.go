// Package data holds the files that are built into the binary. It only hands
// out bytes: their readers are in the packages that use them.
package data

import "embed"

// Examples has the fields that stand in for slots 0 to 2, under examples/.
//
//go:embed examples/*.cells
var Examples embed.FS

// Icon is the window's icon, as a PNG.
//
//go:embed icon.png
var Icon []byte

// Guide is the source of the disk's guide, in the magazine's markup.
//
//go:embed guide.txt
var Guide string

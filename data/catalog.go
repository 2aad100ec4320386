package data

import _ "embed" // for the directive below

// Catalog is the text of the pattern catalogue, which scripts/mkcatalog writes
// and engine/catalog reads. Its credit and licence stand at its head.
//
//go:embed catalog/patterns.txt
var Catalog string

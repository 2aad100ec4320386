package data

import _ "embed" // for the directive below

// Glossary explains the common terms of Life. It is laid out as the Life
// Lexicon's text form is, so that one reader serves both, but it is the project's own.
//
//go:embed glossary.txt
var Glossary string

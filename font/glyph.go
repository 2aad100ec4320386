package font

// Glyph returns all the rows of a glyph, top first.
func (f *Font) Glyph(code byte) string { return f.rom[int(code)*f.Height:][:f.Height] }

package picture

const MaxFrames = maxFrames

var ErrFull = errFull

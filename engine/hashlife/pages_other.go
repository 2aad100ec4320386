//go:build !linux

package hashlife

func preferHugePages([]byte) {}

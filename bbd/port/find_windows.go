package port

import (
	"fmt"

	"golang.org/x/sys/windows"
)

// Find returns the targets for the parallel ports of this system. It opens none
// of them, so it never blocks.
func Find() (targets []string) {
	for number := 1; number <= 3; number++ {
		name := fmt.Sprintf("lpt%d", number)
		var device [windows.MAX_PATH]uint16
		if _, err := windows.QueryDosDevice(windows.StringToUTF16Ptr(name), &device[0], uint32(len(device))); err == nil {
			targets = append(targets, name)
		}
	}
	return targets
}

func lptDevice(number int) (string, error) { return fmt.Sprintf(`\\.\LPT%d`, number), nil }

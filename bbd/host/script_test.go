package host_test

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	"bbdlife/bbd"
	"bbdlife/bbd/host"
)

func FuzzScript(f *testing.F) {
	f.Add("key ctrl-alt-f1\ntype ab # c\r\ncaps on\rwait 20\nclick 1 2 shift-double\ndrag 1 2 3 4\nwheel 1 1 -3\nhold\nresume\ntitle\nexpect x\nclose")
	writes := regexp.MustCompile(`(?i)dump|shot|\x00|f12`) // the menu can save a screenshot
	f.Fuzz(func(t *testing.T, script string) {
		script = writes.ReplaceAllString(script, "f1")
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		replay := host.NewReplay(host.Config{Start: bbd.Life, Programs: []host.Program{{ID: bbd.Life, New: func(h bbd.Host) bbd.Program {
			return &probe{host: h, cancel: func() {}, job: bbd.Job{Run: func(context.Context, func(bbd.Progress)) error { return nil }}}
		}}}})
		if err := replay.Play(ctx, strings.NewReader(script)); err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("an error with no line: %v", err)
		}
	})
}

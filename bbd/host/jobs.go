package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"bbdlife/bbd"
)

// progressInterval is how often a job's progress is passed on. It is polled, so
// that a talkative job cannot keep the window busy.
const progressInterval = 100 * time.Millisecond

type job struct {
	bbd.Job
	owner  bbd.ID
	ctx    context.Context
	cancel context.CancelFunc
	told   atomic.Pointer[bbd.Progress]
	result atomic.Pointer[error]
}

func (j *job) run() {
	err := j.Run(j.ctx, func(p bbd.Progress) { j.told.Store(&p) })
	j.result.Store(&err)
}

// jobs is the work under way, oldest first.
type jobs struct {
	list []*job
	// launch gives a new job a goroutine. A replay has none, and runs jobs itself.
	launch func(*job)
}

func (js *jobs) start(owner bbd.ID, work bbd.Job) context.CancelFunc {
	j := &job{Job: work, owner: owner}
	j.ctx, j.cancel = context.WithCancel(context.Background())
	js.list = append(js.list, j)
	if js.launch != nil {
		js.launch(j)
	}
	return j.cancel
}

// deliver calls back the owners of the jobs that have progressed or finished.
func (js *jobs) deliver() {
	for _, j := range slices.Clone(js.list) {
		result := j.result.Load()
		if told := j.told.Swap(nil); told != nil && j.Progress != nil {
			j.Progress(*told)
		}
		if result == nil {
			continue
		}
		js.list = slices.DeleteFunc(js.list, func(other *job) bool { return other == j })
		j.cancel()
		if j.Done != nil {
			j.Done(*result)
		}
	}
}

// telling reports whether anybody is listening for progress.
func (js *jobs) telling() bool {
	return slices.ContainsFunc(js.list, func(j *job) bool { return j.Progress != nil })
}

// abandon is for a program that has ended. Its output may still finish.
func (js *jobs) abandon(owner bbd.ID) {
	for _, j := range js.list {
		if j.owner == owner && j.Output == "" {
			j.cancel()
			j.Progress, j.Done = nil, nil
		}
	}
}

// windUp drops every job but those that write something, and makes sure that
// the user hears how each of those ends.
func (js *jobs) windUp(warn func(string)) {
	js.list = slices.DeleteFunc(js.list, func(j *job) bool {
		if j.Output == "" {
			j.cancel()
		}
		return j.Output == ""
	})
	for _, j := range js.list {
		j.Progress = nil
		j.Done = func(err error) {
			if errors.Is(err, context.Canceled) {
				warn(fmt.Sprintf("%s was cut short by quitting, and is not complete", j.Output))
			} else if err != nil {
				warn(err.Error())
			}
		}
	}
}

func (js *jobs) cancelAll() {
	for _, j := range js.list {
		j.cancel()
	}
}

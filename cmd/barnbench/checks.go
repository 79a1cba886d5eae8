package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/source/worktest"
)

const firstAdventure = "adventure: First\ngoal: {needs: key}\nrooms:\n- {title: Hall, items: [key]}\n"

func (b *bench) reading(via transport) error { return b.checkFiles(via, "reading", worktest.Reading()) }

func (b *bench) searching(via transport) error {
	return b.checkFiles(via, "searching", worktest.Searching())
}

// checkFiles has authors publish the costliest files all at once, over SSH, while the others
// play on through the transport under test.
func (b *bench) checkFiles(via transport, cost string, files []worktest.File) error {
	authors := max(b.Players*3/1000, 1)
	st := stage{label: cost, via: via, players: b.Players / 10, latecomers: authors + 1}
	return b.on(st, func(s *swarm, _ usage) error {
		var waits []time.Duration
		rush, err := s.during(b.Brief, func() {
			var all, pupil sync.WaitGroup
			var done atomic.Bool
			for i := range authors {
				all.Go(func() { s.publish(botName(st.players+i), files[i%len(files)]) })
			}
			pupil.Go(func() {
				for ; len(waits) == 0 || !done.Load(); time.Sleep(time.Second / 2) {
					began := time.Now()
					s.publish(botName(st.players+authors), worktest.File{Text: fmt.Sprintln(firstAdventure, "#", len(waits)), Words: "par 1"})
					waits = append(waits, time.Since(began))
				}
			})
			all.Wait()
			done.Store(true)
			pupil.Wait()
		})
		if err != nil {
			return err
		}
		b.results.add(figure{Measure: "p99 during checks, " + cost, Transport: via, Unit: "ms", Value: rush.p99, Basis: rush.calmP99, Against: "before them", AtMost: 3})
		b.results.add(figure{Measure: "more memory for checks, " + cost, Transport: via, Unit: "MiB", Value: rush.mib, Basis: 256, Against: "allowed", AtMost: 1})
		b.results.add(figure{Measure: "slowest small publish, " + cost, Transport: via, Unit: "ms", Value: millis(quantile(waits, 1)), Basis: millis(rush.took), Against: "all the checks"})
		return nil
	})
}

// publish fails the run unless the file gets its verdict.
func (s *swarm) publish(author string, f worktest.File) {
	client, err := ssh.Dial("tcp", s.server.addresses[sshTransport], s.sshConfig(author))
	if err != nil {
		s.fail(err)
		return
	}
	defer func() { _ = client.Close() }()
	session, err := client.NewSession()
	if err != nil {
		s.fail(err)
		return
	}
	session.Stdin = strings.NewReader(f.Text)
	// Most of these files are refused, which is an error too.
	if said, err := session.CombinedOutput("publish moon"); !strings.Contains(string(said), f.Words) {
		s.fail(fmt.Errorf("publishing %s gave %.300q: %w", f.Name, said, cmp.Or(err, errors.New("not the verdict wanted"))))
	}
}

package studio

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
)

func TestOneAuthorsSavesArePacedAndSpareAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		paces := newSavePaces()
		for i := range limit.DraftSaveBurst + 1 {
			if err := paces.wait(1, 100); errors.Is(err, ErrTooFast) != (i == limit.DraftSaveBurst) {
				t.Fatalf("save %d gave %v", i+1, err)
			}
		}
		if err := paces.wait(2, 100); err != nil {
			t.Errorf("another author got %v", err)
		}
	})
}

func TestLargeSavesTakeTurnsAndSmallOnesDoNotWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const authors = 100
		paces, began, results := newSavePaces(), time.Now(), make(chan error, authors)
		for author := range record.PlayerID(authors) {
			go func() { results <- paces.wait(author+1, limit.WorkBytes) }()
		}
		synctest.Wait()
		if err := paces.wait(authors+1, 100); err != nil || time.Since(began) > 0 {
			t.Errorf("a small save gave %v after %v", err, time.Since(began))
		}
		saved := 0
		for range authors {
			if <-results == nil {
				saved++
			}
		}
		if want := 1 + int(limit.LargeSaveWait.Seconds())*limit.LargeSaveBytesPerSecond/limit.WorkBytes; saved != want || time.Since(began) != limit.LargeSaveWait {
			t.Errorf("%d were saved in %v, want %d", saved, time.Since(began), want)
		}
	})
}

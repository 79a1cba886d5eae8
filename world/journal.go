package world

import "barnmud/world/atlas"

// journal has the threads and secrets of the areas.
type journal struct {
	*kernel
	creatures *creatures
	errands   *errands
}

func (j *journal) verbs() []verb { return nil }

// notice is called before anything that may change p's flags or items in the areas, and
// the function that it returns afterwards.
func (j *journal) notice(*player) func() { return func() {} }

// noteWin sets the areas' flags that winning an adventure sets.
func (j *journal) noteWin(p *player, a *atlas.Adventure) {
	defer j.notice(p)()
	for _, name := range a.Sets {
		if flag := j.atlas.Story.Flag(name); flag != nil {
			(*areaState)(p).Put(flag, true, false)
		}
	}
}

package world

import (
	"fmt"
	"strconv"

	"barnmud/world/msg"
	"barnmud/world/record"
)

func (w *World) score(p *player, _ string) {
	w.say(p, msg.Text(msg.Title, p.Name))
	for _, board := range record.Boards {
		w.say(p, line(span(msg.Faint, "  "+board.Title()+": "), plain(strconv.Itoa(p.Score(board)))))
	}
	w.say(p, line(span(msg.Faint, "  Worth of what you carry: "), plain(strconv.Itoa(w.worthOf(p.Treasure)))))
	w.showLantern(p)
	w.showHealth(p)
}

func (w *World) top(p *player, _ string) {
	readFor(w, p, Reader.Rankings, func(rankings []record.Ranking) {
		for _, ranking := range rankings {
			w.say(p, msg.Text(msg.Title, ranking.Board.Title()))
			if len(ranking.Places) == 0 {
				w.say(p, aside("  Nobody yet."))
			}
			for i, placing := range ranking.Places {
				w.say(p, line(plain(fmt.Sprintf("%3d. ", i+1)), span(msg.Name, placing.Name), plain(": "+strconv.Itoa(placing.Score))))
			}
		}
	})
}

package mud

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"slices"
	"sync"
	"weak"

	"barnmud/world/atlas"
)

// MapFile returns the served world's map in the XML that Mudlet imports, and a version
// that changes when it does. The file must not be changed.
func (s *Server) MapFile() (file []byte, version string) { return s.lastMap.of(s.Atlas()) }

// mapCache keeps the map of one atlas, so that asking again costs only the sending.
type mapCache struct {
	mu sync.Mutex
	// atlas is weak, so that a reload frees the old world.
	atlas   weak.Pointer[atlas.Atlas]
	file    []byte
	version string
}

func (c *mapCache) of(a *atlas.Atlas) (file []byte, version string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.atlas.Value() != a {
		body, _ := xml.MarshalIndent(drawMap(a), "", " ") // strings and numbers always encode
		c.atlas, c.file = weak.Make(a), slices.Concat([]byte(xml.Header), body, []byte("\n"))
		c.version = fmt.Sprintf("%.12x", sha256.Sum256(c.file))
	}
	return c.file, c.version
}

// mapFile has its parts in the order that Mudlet needs.
type mapFile struct {
	XMLName      xml.Name         `xml:"map"`
	Areas        []mapArea        `xml:"areas>area"`
	Rooms        []mapRoom        `xml:"rooms>room"`
	Environments []mapEnvironment `xml:"environments>environment"`
}

type mapArea struct {
	ID   int    `xml:"id,attr"`
	Name string `xml:"name,attr"`
}

type mapRoom struct {
	ID          int       `xml:"id,attr"`
	Area        int       `xml:"area,attr"`
	Title       string    `xml:"title,attr"`
	Environment int       `xml:"environment,attr"`
	Coord       mapCoord  `xml:"coord"`
	Exits       []mapExit `xml:"exit"`
}

type mapCoord struct {
	X int `xml:"x,attr"`
	Y int `xml:"y,attr"`
	Z int `xml:"z,attr"`
}

type mapExit struct {
	Direction string `xml:"direction,attr"`
	Target    int    `xml:"target,attr"`
}

// mapEnvironment colours rooms. Colour is one of the terminal's sixteen.
type mapEnvironment struct {
	ID     int    `xml:"id,attr"`
	Name   string `xml:"name,attr"`
	Colour int    `xml:"color,attr"`
}

var (
	plainGround = mapEnvironment{ID: 1, Name: "Land", Colour: 2}
	havenGround = mapEnvironment{ID: 2, Name: "Haven", Colour: 6}
	barnGround  = mapEnvironment{ID: 3, Name: "Barn", Colour: 1}
)

func groundOf(a *atlas.Atlas, room *atlas.Room) mapEnvironment {
	switch {
	case a.Barn != nil && room == a.Barn.Room:
		return barnGround
	case room == a.Rest || room == a.Bank:
		return havenGround
	}
	return plainGround
}

// drawMap shows only what a newcomer would see by walking about.
func drawMap(a *atlas.Atlas) mapFile {
	file := mapFile{Environments: []mapEnvironment{plainGround, havenGround, barnGround}}
	open, areaIDs := openRooms(a), map[string]int{}
	for _, room := range a.Rooms {
		if !open[room] || room.At == nil {
			continue
		}
		if areaIDs[room.Area] == 0 {
			areaIDs[room.Area] = len(areaIDs) + 1
			file.Areas = append(file.Areas, mapArea{ID: areaIDs[room.Area], Name: room.Area})
		}
		drawn := mapRoom{
			ID: room.Number, Area: areaIDs[room.Area], Title: room.Title, Environment: groundOf(a, room).ID,
			Coord: mapCoord{X: room.At.X, Y: -room.At.Y, Z: room.At.Floor},
		}
		// Mudlet knows a room by its title and all its exits, so those that lead off the map stay.
		for _, exit := range a.Exits(room) {
			if !exit.Hidden || isOpen(exit) {
				drawn.Exits = append(drawn.Exits, mapExit{Direction: exit.Way.String(), Target: exit.To.Number})
			}
		}
		file.Rooms = append(file.Rooms, drawn)
	}
	return file
}

// isOpen reports whether an exit lets through one who has and has done nothing.
func isOpen(exit *atlas.Exit) bool { return len(exit.Needs) == 0 }

// openRooms are the rooms of the areas that lie behind no lock, seen from where lives begin.
func openRooms(a *atlas.Atlas) map[*atlas.Room]bool {
	open := map[*atlas.Room]bool{}
	onward := a.Onward(func(_ *atlas.Room, exit *atlas.Exit) bool {
		return isOpen(exit) && exit.To.Adventure == nil && !open[exit.To]
	})
	for _, start := range a.Starts {
		for _, step := range atlas.Search(start, onward) {
			open[step.Room] = true
		}
	}
	return open
}

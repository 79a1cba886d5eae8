package main

import (
	"encoding/json"
	"encoding/xml"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	framesAndColours = regexp.MustCompile(`<(SB|WILL|WONT|DO|DONT) [^>]*>|\x1b\[[0-9;]*m|\r`)
	mappersPrompt    = regexp.MustCompile(`^[Hh][Pp]:.*>`)
	exitsThenInfo    = regexp.MustCompile(`(?s)Exits:.*?<SB c9 Room\.Info ([^>]*)>`)
)

// titlesGuessed reads a connection's output as Mudlet's stock mapper does. At each row that
// has "Exits:" it takes the first words since the last prompt, or since the place before.
func titlesGuessed(wire string) (titles []string) {
	first := ""
	for row := range strings.Lines(strings.ReplaceAll(framesAndColours.ReplaceAllString(wire, ""), "<GA>", "\n")) {
		if mappersPrompt.MatchString(row) {
			first, row = "", mappersPrompt.ReplaceAllString(row, "")
		}
		if first == "" {
			first = strings.TrimSpace(row)
		}
		if strings.Contains(row, "Exits:") {
			titles, first = append(titles, first), ""
		}
	}
	return titles
}

type roomInfo struct {
	Num        int
	Name, Area string
	Exits      map[string]int
	Coords     struct{ X, Y, Z int }
}

// roomsShown returns what GMCP said of each place that was shown.
func roomsShown(t *testing.T, wire string) (rooms []roomInfo, titles []string) {
	t.Helper()
	for _, found := range exitsThenInfo.FindAllStringSubmatch(wire, -1) {
		var room roomInfo
		check(t, json.Unmarshal([]byte(found[1]), &room))
		rooms, titles = append(rooms, room), append(titles, room.Name)
	}
	return rooms, titles
}

// dialAs returns once GMCP is on, so that no place is shown without it.
func (s *testServer) dialAs(introduction string) telnetClient {
	s.t.Helper()
	c := s.dialTelnet(acceptsGMCP + introduction)
	c.wire.expect(loginOffered)
	return c
}

func wantTitlesGuessed(t *testing.T, c telnetClient, among ...string) {
	t.Helper()
	c.do()
	wire := c.wire.output.String()
	_, want := roomsShown(t, wire)
	if got := titlesGuessed(wire); !slices.Equal(got, want) {
		t.Errorf("the mapper reads\n%q, want\n%q", got, want)
	}
	wantAll(t, strings.Join(want, ","), among...)
}

func TestMudletsMapperFindsEveryTitle(t *testing.T) {
	t.Parallel()
	folder := ownQuickWorld(t)
	writeFile(t, folder, "adventures/crypt.yaml", crypt(t, "give: Key", "give: Key\n      - {do: jump, say: You fall., move: Nave}"))
	writeFile(t, folder, "world.yaml", regexp.MustCompile(`(?m)^hazards: .*`).ReplaceAllString(readFile(t, folder, "world.yaml"), "hazards: [square 0]"))
	s := startServer(t, "--assets", folder)
	byTerminalType := sendWill + optTTYPE + sendSub(optTTYPE, "\x00MUDLET") + sendSub(optTTYPE, "\x00ANSI-TRUECOLOR") + sendSub(optTTYPE, "\x00MTTS 2349")
	byHello := sendSub(optGMCP, `Core.Hello {"client":"Mudlet","version":"4.18.5"}`)
	ann, bob := s.dialAs(byTerminalType), s.dialAs(byHello)
	gather(ann.signUp("Ann"), bob.signUp("Bob"))

	ann.do("invite Bob")
	bob.do("join Ann", "follow Ann")
	ann.do("south", "go to iron gate", "east", "east", "get all;west;west", "travel church")
	wantAll(t, bob.do("part"), "You follow Ann.")
	wantTitlesGuessed(t, bob, "Village,Iron Gate,Entrance Room,Hallway")

	ann.do("travel church", "look", "travel barn", "leave", "back", "leave", "set brief on", "travel house", "east;south;east", "leave")
	ann.do("set brief off", "play crypt")
	wantAll(t, ann.do("east"), "The gate is locked. You can't go that way.")
	ann.do("northeast", "get candle", "southwest", "up", "pull rope", "jump", "east", "down", "play crypt", "restart", "leave")
	s.admin("move", "Ann", "Village Church")
	ann.send("west", "east", "west")
	ann.expect("Any last words?")
	ann.do("Oh.")
	wantTitlesGuessed(t, ann, "The Old Empty Barn,Dark Wood", "Living Room", "Belfry,Nave,Crypt Stair", "Village Church,Gallows Hill")

	again := s.dialAs(byHello)
	again.write(credentials("Ann", goodPassword))
	again.do("travel church", "south", "look")
	wantTitlesGuessed(t, again, "Village Church,Village,Village")
	// A step that needs no help gets none.
	wantCount(t, again.do("north"), "HP:", 2)

	other := s.dialAs(introducing(5))
	other.signUp("Cat").do("travel house", "play crypt", "east")
	wantAll(t, strings.Join(titlesGuessed(other.wire.output.String()), "\n"), "You travel by way of")
	const repeatedPrompt = healthPrompt + " \r\n"
	wantAll(t, again.wire.output.String(), repeatedPrompt)
	wantNone(t, other.wire.output.String(), repeatedPrompt, "You can't go that way.")
}

type mudletMap struct {
	Areas []struct {
		ID   int    `xml:"id,attr"`
		Name string `xml:"name,attr"`
	} `xml:"areas>area"`
	Rooms []mudletRoom `xml:"rooms>room"`
}

type mudletRoom struct {
	ID    int    `xml:"id,attr"`
	Area  int    `xml:"area,attr"`
	Title string `xml:"title,attr"`
	Coord struct {
		X int `xml:"x,attr"`
		Y int `xml:"y,attr"`
		Z int `xml:"z,attr"`
	} `xml:"coord"`
	Exits []struct {
		Direction string `xml:"direction,attr"`
		Target    int    `xml:"target,attr"`
	} `xml:"exit"`
}

func (s *testServer) fetchMap() (file string, read mudletMap) {
	s.t.Helper()
	file = s.fetchSite("/map.xml", http.StatusOK)
	check(s.t, xml.Unmarshal([]byte(file), &read))
	return file, read
}

func TestTheMapAgreesWithRoomInfo(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	c := s.dialTelnet(acceptsGMCP)
	c.wire.expect(`<SB c9 Client.Map {"url":"http://localhost:` + s.ports["web"] + `/map.xml"}>`)
	c.signUp("Ann").do("travel church", "south", "go to iron gate", "travel barn", "leave")

	file, read := s.fetchMap()
	if len(read.Rooms) != 17 || len(read.Areas) != 1 || !regexp.MustCompile(`(?s)<map>.*<areas>.*<rooms>.*<environments>`).MatchString(file) {
		t.Fatalf("want areas, the sixteen squares and the barn, and environments:\n%s", file)
	}
	wantNone(t, file, "Entrance Room", "Basement", "Threshold")
	rooms, titles := roomsShown(t, c.wire.output.String())
	wantAll(t, strings.Join(titles, ","), "Village,Iron Gate,The Old Empty Barn,Dark Wood")
	for _, told := range rooms {
		at := slices.IndexFunc(read.Rooms, func(room mudletRoom) bool { return room.ID == told.Num })
		if at < 0 {
			t.Fatalf("the map has no room %d, %s", told.Num, told.Name)
		}
		drawn := read.Rooms[at]
		same := drawn.Title == told.Name && drawn.Area == read.Areas[0].ID && read.Areas[0].Name == told.Area &&
			struct{ X, Y, Z int }(drawn.Coord) == told.Coords && len(drawn.Exits) == len(told.Exits)
		for _, exit := range drawn.Exits {
			same = same && len(exit.Direction) > 1 && told.Exits[exit.Direction[:1]] == exit.Target
		}
		if !same {
			t.Errorf("the map has %+v, and GMCP %+v", drawn, told)
		}
	}
}

const areaWithSecrets = `area: Home & "Away"
items: [Key]
rooms:
  - title: Cottage
    number: 1
    exits:
      north: <b>Zoë's</b> Garden
      east: {to: Pantry, door: oak door, needs: Key}
      down: {to: Smugglers' Cave, hidden: true, needs: Key}
      northwest: {to: <b>Zoë's</b> Garden, hidden: true, needs: Key}
    actions: [{do: whistle, give: Key}]
  - {title: <b>Zoë's</b> Garden, number: 2, exits: {south: Cottage}}
  - {title: Pantry, number: 3, exits: {west: Cottage}}
  - {title: Smugglers' Cave, number: 4, exits: {up: Cottage, east: Far Beach}}
  - {title: Far Beach, number: 5, exits: {west: Smugglers' Cave}}
`

func TestTheMapKeepsSecretsAndFollowsReloads(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	writeFile(t, folder, "world.yaml", "name: Small\nstart: Cottage\n")
	writeFile(t, folder, "areas/home.yaml", areaWithSecrets)
	// Behind a proxy, the server cannot guess its own address.
	s := startServer(t, "--assets", folder, "--trusted-proxy", loopback)
	c := s.dialTelnet(acceptsGMCP)
	wantNone(t, c.wire.expect(loginOffered), "Client.Map")

	file, read := s.fetchMap()
	wantNone(t, file, "<b>", "Pantry", "Cave", "Beach", "down", "northwest", `"4"`)
	wantAll(t, file, `direction="east" target="3"`)
	if len(read.Rooms) != 2 || read.Rooms[1].Title != "<b>Zoë's</b> Garden" || read.Areas[0].Name != `Home & "Away"` {
		t.Errorf("want the cottage and the garden, as they are written:\n%s", file)
	}

	writeFile(t, folder, "areas/home.yaml", strings.Replace(areaWithSecrets, "oak door, needs: Key", "oak door", 1))
	s.admin("reload")
	file, _ = s.fetchMap()
	wantAll(t, file, `title="Pantry"`)
	wantNone(t, file, "Cave")
}

package main

import "testing"

// houseRun leads from the Entrance Room past all six items to the Living Room.
var houseRun = []string{
	"east", "get greaves", "east", "get platebody", "north", "get cuisse", "south", "west",
	"north", "get shield", "east", "get sword", "west", "south", "south", "get helm",
}

func TestTwoPlayersSeeAndHearEachOther(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.openSSH(anyUser, newKey(t)).signUpByKey("Ann")
	bob := s.openSSH(anyUser, newKey(t)).signUpByKey("Bob")
	gather(ann, bob)
	wantAll(t, ann.do("look"), "Here: Bob")
	wantAll(t, bob.do("look"), "Here: Ann")
	ann.send("say hello")
	bob.expect(`Ann says, "hello"`)
	bob.send("say good evening")
	ann.expect(`Bob says, "good evening"`)
	bob.quit()
	bob.expectExit(0)
	ann.expect("Bob fades into the mist.")
	wantNone(t, ann.do("look", "who"), "Bob")
}

func TestTwoPlayersEachCollectAllSixAndWin(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	players := []*client{
		s.openSSH(anyUser, newKey(t)).signUpByKey("Ann"),
		s.openSSH(anyUser, newKey(t)).signUpByKey("Bob"),
	}
	for _, c := range players {
		wantAll(t, c.do("travel house"), "Entrance Room")
		wantCount(t, c.do(houseRun...), "You pick up", 6)
	}
	for _, c := range players {
		c.send("east")
		c.expect("You defeat the Ghost", "Entrance Room", "You are not carrying anything.")
	}
}

func TestTrappedNameIsShownToALaterPlayerAfterARestart(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	ann := s.openSSH(anyUser, newKey(t)).signUpByKey("Ann")
	ann.send("travel barn", "enter")
	ann.expect("Enter or leave?", "The die shows 6.", "YOU ARE TRAPPED", "Any last words?")
	ann.send("tell my mother")
	ann.expect("a new life")

	s.restart()
	bob := s.openSSH(anyUser, newKey(t)).signUpByKey("Bob")
	bob.send("souls")
	bob.expect("Ann, trapped in the barn", "tell my mother")
}

func TestKillStraightAfterAPickUpLosesNothing(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), newKey(t)
	ann := s.openSSH(anyUser, key).signUpByKey("Ann")
	ann.send("travel house", "east", "get greaves")
	ann.expect("You pick up")
	s.kill()

	s.start()
	s.openSSH(anyUser, key).expectWelcomeBack("Ann").expect("Hallway", "You carry: Iron Greaves")
}

func TestPlayThroughAPipe(t *testing.T) {
	t.Parallel()
	c := startServer(t).openSSHWith([]testKey{newKey(t)}, "-T", "-q", anyUser+"@"+loopback)
	c.send("Ann", "travel house")
	c.send(houseRun...)
	c.write("east") // the last line needs no end
	c.endInput()
	c.expect("You defeat the Ghost")
	c.expectExit(0)
	wantCount(t, c.output.String(), "You pick up", 6)
	wantNone(t, c.output.String(), "\x1b", "\r", "get greaves")
}

func TestBarnCommandPlaysTheLegendAlone(t *testing.T) {
	t.Parallel()
	c := startServer(t).openSSHWith([]testKey{newKey(t)}, "-tt", anyUser+"@"+loopback, "barn")
	c.expect(nameQuestion)
	c.send("Ann")
	c.expect("The Old Empty Barn", "Enter or leave?")
	c.send("leave")
	c.expect("Farewell.")
	c.expectExit(0)
}

func TestHouseCommandStartsInTheEntranceRoom(t *testing.T) {
	t.Parallel()
	c := startServer(t).openSSHWith([]testKey{newKey(t)}, "-tt", anyUser+"@"+loopback, "house").signUpByKey("Ann")
	wantAll(t, c.do("look"), "Entrance Room")
}

func TestOneOfTwoGetsATreasure(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, _ := s.newPlayer("Ann")
	bob := s.dialTelnet("").signUp("Bob")
	gather(ann, bob)
	s.admin("grant", "Ann", "silver chalice")
	for range 20 {
		ann.do("drop all")
		bob.do("drop all")
		ann.send("get chalice")
		bob.send("get chalice")
		both := ann.do() + bob.do()
		wantCount(t, both, "You pick up", 1)
		wantCount(t, both, "You don't see", 1)
	}
}

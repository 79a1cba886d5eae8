package world_test

import (
	"io/fs"
	"maps"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"barnmud/assets"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/source"
)

// directives are the steps of a script other than typing. Each is given the
// rest of its line.
var directives = map[string]func(s *script, args string){
	// new NAME [SQUARE] [barn|house] [SHA256:KEY], and the same for join. A new
	// life starts in the Village unless a square is given.
	"new":  func(s *script, args string) { s.logIn(s.create, "5", args) },
	"join": func(s *script, args string) { s.logIn(s.join, "", args) },

	// type NAME LINE sends one line, semicolons and all.
	"type": func(s *script, args string) {
		name, line, _ := strings.Cut(args, " ")
		s.send(s.player(name), line)
	},

	// from ADDRESS [shared] is where later logins come from.
	"from": func(s *script, args string) {
		address, shared := strings.CutSuffix(args, " shared")
		s.from, s.shared = netip.MustParseAddr(address), shared
	},
	"forget": func(s *script, _ string) { s.step(world.Forget{}) },

	"admin":   giveOrder,
	"hangup":  func(s *script, name string) { s.hangUp(s.player(name)) },
	"restart": func(s *script, _ string) { s.restart() },
	"crash":   func(s *script, _ string) { s.crash() },
	"wait": func(s *script, args string) {
		span, err := time.ParseDuration(args)
		s.must(err)
		s.wait(span)
	},

	// nights has the moon base stand each night.
	"nights": func(s *script, _ string) {
		s.nights = moonEachNight(s.t)
		s.world.BuildNightsWith(s.nights)
	},

	"step":    doErrandStep,
	"reload":  reload,
	"install": install,
	"publish": publishMoon,
	"beside":  placeBeside,
	"into":    walkInto,
	"visit":   visit,

	// Between stall and unstall, commits and reads wait.
	"stall": func(s *script, _ string) { s.slowDisk = true },
	"unstall": func(s *script, _ string) {
		s.slowDisk = false
		s.catchUp()
	},
	// repeat COUNT NAME LINE types one line many times.
	"repeat": func(s *script, args string) {
		words := strings.SplitN(args, " ", 3)
		for range s.number(words[0]) {
			s.send(s.player(words[1]), words[2])
		}
	},
	// enrich NAME COUNT grants one each of that many kinds of treasure.
	"enrich": func(s *script, args string) {
		name, count, _ := strings.Cut(args, " ")
		for _, treasure := range s.atlas.Treasures[:s.number(count)] {
			s.order(world.Grant{Name: name, Thing: treasure.Name, Count: 1})
		}
	},
	// win NAME gathers the six and beats the Ghost.
	"win": func(s *script, name string) {
		s.send(s.player(name), "travel house")
		s.beatTheGhost(s.player(name))
	},

	// roll FACE, start SQUARE and hoard TREASURE, ... load the dice.
	"roll":  func(s *script, face string) { s.queueRoll(s.number(face)) },
	"start": func(s *script, square string) { s.queueStart(s.number(square)) },
	"hoard": func(s *script, names string) {
		for _, name := range splitTrimmed(names, ",") {
			s.queueTreasure(name)
		}
	},

	// addkey NAME FINGERPRINT and setpassword NAME are a session's answers to
	// msg.ReadKey and msg.AskPassword.
	"addkey": func(s *script, args string) {
		name, fingerprint, _ := strings.Cut(args, " ")
		player := s.player(name)
		s.answer(player, world.AddKey{Session: player.id, Key: record.Key{Fingerprint: fingerprint}})
	},
	"setpassword": func(s *script, name string) {
		player := s.player(name)
		s.answer(player, world.SetPassword{Session: player.id, Hash: "new hash"})
	},

	// lay ROOM-ID ITEM adds an item to a room.
	"lay": func(s *script, args string) {
		id, name, _ := strings.Cut(args, " ")
		own, err := source.Load(assets.FS)
		s.must(err)
		s.atlas = own
		s.order(world.Reload{Atlas: own})
		room := own.Room(record.RoomID(id))
		room.Items = append(room.Items, &atlas.Item{Fact: &atlas.Fact{Name: name, IsItem: true}})
	},
	// extras COUNT brings players whose output is not kept into the Village.
	"extras": func(s *script, count string) {
		for range s.number(count) {
			s.queueStart(5)
			s.create("Extra"+strconv.Itoa(len(s.sessions)), "", world.NoShortcut)
		}
	},
	// trap NAME... has each log in, roll a 6 and hang up.
	"trap": func(s *script, names string) {
		for name := range strings.FieldsSeq(names) {
			logIn := s.join
			if s.stored(name) == nil {
				logIn = s.create
			}
			victim := logIn(name, "", world.PlayBarn)
			s.queueRoll(6)
			s.send(victim, "enter")
			s.wait(2 * time.Second)
			s.send(victim, "")
		}
	},
}

func (s *script) number(text string) int {
	n, err := strconv.Atoi(text)
	s.must(err)
	return n
}

func (s *script) logIn(enter func(name, fingerprint string, shortcut world.Shortcut) *session, square, args string) {
	name, options, _ := strings.Cut(args, " ")
	shortcut, fingerprint := world.NoShortcut, ""
	for option := range strings.FieldsSeq(options) {
		switch {
		case option == "barn":
			shortcut = world.PlayBarn
		case option == "house":
			shortcut = world.TravelHouse
		case strings.HasPrefix(option, "SHA256:"):
			fingerprint = option
		default:
			square = option
		}
	}
	if square != "" {
		s.queueStart(s.number(square))
	}
	if old := s.players[name]; old != nil {
		s.labels[old] = "old " + name
	}
	player := enter(name, fingerprint, shortcut)
	s.players[name], s.labels[player] = player, name
}

// reload is the directive "reload OLD, NEW, ...", which swaps in the built-in
// world with each OLD in its files changed to NEW.
func reload(s *script, pairs string) {
	edits, files := strings.NewReplacer(splitTrimmed(pairs, ",")...), fstest.MapFS{}
	s.must(fs.WalkDir(assets.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.FS.ReadFile(path)
		files[path] = &fstest.MapFile{Data: []byte(edits.Replace(string(data)))}
		return err
	}))
	a, err := source.Load(files)
	s.must(err)
	s.atlas = a
	s.labels[s.order(world.Reload{Atlas: a})] = "admin"
}

// install is the directive "install PATH[, OLD, NEW...]". It puts a file of testdata/world,
// or else the folder's own, in the world's folder with each OLD changed to NEW, and reloads.
// With "-" before it, the path and all under it are removed.
func install(s *script, args string) {
	if s.folder == nil {
		s.folder = &source.Folder{FS: withEmbedded(s.t, fstest.MapFS{})}
	}
	files, _ := s.folder.FS.(fstest.MapFS)
	paths, edits, _ := strings.Cut(args, ",")
	for path := range strings.FieldsSeq(paths) {
		if gone, removed := strings.CutPrefix(path, "-"); removed {
			maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return strings.HasPrefix(name, gone) })
			continue
		}
		data, err := os.ReadFile("testdata/world/" + path)
		if own := files[path]; err != nil && own != nil {
			data, err = own.Data, nil
		}
		s.must(err)
		if edits != "" {
			data = []byte(strings.NewReplacer(splitTrimmed(edits, ",")...).Replace(string(data)))
		}
		files[path] = &fstest.MapFile{Data: data}
	}
	loaded, problems := s.folder.Load()
	if loaded == nil {
		s.t.Fatalf("%s: %v", s.where, problems)
	}
	s.atlas = loaded
	s.labels[s.order(world.Reload{Atlas: loaded})] = "admin"
}

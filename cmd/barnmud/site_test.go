package main

import (
	"crypto/x509"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestThePublicNameIsInThePrintedLinesAndMSSP(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--host", "MUD.barn.test.", "--contact", "keeper@barn.test").startNamed()
	page := "http://" + publicName + ":" + s.ports["web"] + "/"
	wantAll(t, s.log.String(), "ssh -p "+s.ports["ssh"]+" "+publicName+"\n", "telnet "+publicName+" "+s.ports["telnet"], page,
		"ssh -p "+s.ports["admin"]+" localhost status")
	s.expectLog("add --public")
	wantAll(t, s.dialTelnet(sendDo+optMSSP).wire.expect("<SB 46 ", ">"), "\x01HOSTNAME\x02"+publicName+"\x01", "\x01CONTACT\x02keeper@barn.test\x01",
		"\x01WEBSITE\x02"+page+"\x01", "\x01CHARSET\x02ASCII\x02UTF-8\x01", "\x01CRAWL DELAY\x02-1\x01")

	s.terminate()
	s.flags = append(s.flags, "--web-url", "https://barn.test/mud", "--public-port", "ssh=22,telnet=23")
	wantAll(t, s.startNamed().log.String(), "ssh -p 22 "+publicName, "telnet "+publicName+" 23\n", " https://barn.test/mud/\n")
	wantAll(t, s.dialTelnet(sendDo+optMSSP).wire.expect("<SB 46 ", ">"), "\x01PORT\x0223\x01", "\x01WEBSITE\x02https://barn.test/mud/\x01")

	wantNone(t, startServer(t).dialTelnet(sendDo+optMSSP).wire.expect("<SB 46 ", ">"), "HOSTNAME", "CONTACT", "WEBSITE")
}

func TestPagesAddressesLeaveOutTheUsualPort(t *testing.T) {
	t.Parallel()
	for got, want := range map[string]string{
		pageAt("https", publicName, 443): "https://" + publicName + "/", pageAt("http", publicName, 443): "http://" + publicName + ":443/",
		pageAt("http", "2001:db8::80", 80): "http://[2001:db8::80]/", pageAt("http", publicName, 8080): "http://" + publicName + ":8080/",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

const oddWorldName = `Mère's <b>Marsh</b> & "Fen", of the Very Long and Winding Name`

// startOddlyNamed renames the world by a reload.
func startOddlyNamed(t *testing.T) *testServer {
	t.Helper()
	folder := ownQuickWorld(t)
	s := newServer(t, "--assets", folder, "--host", publicName).startNamed()
	writeFile(t, folder, "world.yaml", strings.Replace(readFile(t, folder, "world.yaml"), "name: barnmud", "name: "+strconv.Quote(oddWorldName), 1))
	s.admin("reload")
	return s
}

func TestTheWorldsNameHeadsEveryPageAndMSSP(t *testing.T) {
	t.Parallel()
	s := startOddlyNamed(t)
	heads := regexp.MustCompile(`<title>([^<]*)</title>(?s:.*?)<h1[^>]*>([^<]*)</h1>`)
	for _, path := range []string{"", "build", "souls", "souls?page=x", "tonight", "adventures", "adventures/mia/moon"} {
		_, _, body := fetch(t, s.address("web"), "http://"+publicName+"/"+path, nil)
		found := heads.FindStringSubmatch(body)
		if found == nil || !strings.HasSuffix(html.UnescapeString(found[1]), oddWorldName) || html.UnescapeString(found[2]) != oddWorldName {
			t.Errorf("/%s is not headed by the world's name:\n%.900s", path, body)
		}
		wantNone(t, body, "<b>Marsh")
	}
	s.dialTelnet(sendDo + optMSSP).wire.expect("\x01NAME\x02" + oddWorldName + "\x01")
}

func TestThePageShowsTheWorldsNameAndSharesThePublicOne(t *testing.T) {
	shareChromium(t)
	s := startOddlyNamed(t)
	b := openTab(t, s.address("web"), smallPhone)
	for _, path := range []string{"souls", "adventures", ""} {
		b.navigate("http://" + s.address("web") + "/" + path)
		b.await(fmt.Sprintf(`document.title.endsWith(%q)`, oddWorldName))
		b.await(fmt.Sprintf(`[...document.querySelectorAll("header > *")].every(e => e.getBoundingClientRect().right <= %d)`, smallPhone.width))
		b.photograph("named-" + path)
	}
	b.signUp("Mia").await(fmt.Sprintf(`document.title.endsWith(%q)`, " - "+oddWorldName))
	b.evaluate(`import("./share.js").then(share => document.body.append(share.drawShare("won"))); ""`)
	b.expect(".share", "won http://"+publicName+":"+s.ports["web"]+"/tonight")
}

func TestAWrongNetworkSettingStopsTheStart(t *testing.T) {
	t.Parallel()
	// Were one of these to start, it would find no authority.
	acme := "--acme --acme-directory https://127.0.0.1:1/ --http off --telnet-tls off --host " + publicName
	certFile, keyFile := selfSigned(t, &x509.Certificate{DNSNames: []string{"other.test"}})
	certificate := " --tls-cert " + certFile + " --tls-key " + keyFile
	for flags, phrases := range map[string][]string{
		"--host https://mud.barn.test":                   {"is not a host name", "no scheme or port"},
		"--host mud.barn.test:4000":                      {"is not a host name"},
		"--host 0.0.0.0":                                 {"no address that players could use", "--public"},
		"--contact a\x01b":                               {"--contact", "one line of text"},
		"--web-url mud.barn.test":                        {"--web-url", "such as https://"},
		"--web-url https://barn.test/ --web off":         {"--web is off"},
		"--web-url http://barn.test --public-port web=1": {"both give the page's port"},
		"--public-port admin=22":                         {"admin=22", "give ssh, telnet"},
		"--public-port telnet-tls=992":                   {"telnet-tls, which is off"},
		"--telnet-tls 127.0.0.1:0":                       {"needs both --tls-cert and --tls-key"},
		"--tls-cert missing.pem --tls-key missing.pem":   {"cannot use --tls-cert missing.pem"},
		"--proxy-protocol":                               {"--trusted-proxy"},
		"--http 127.0.0.1:0":                             {"--http only sends browsers on", "serve plain HTTP with --web"},
		"--host " + publicName + certificate:             {"is for other.test", "another certificate"},
		"--acme-directory https://127.0.0.1:1/":          {"without --acme"},
		acme + " --host=":                                {"give it with --host"},
		acme + " --host 192.0.2.1":                       {"is an address", "give a name"},
		acme + certificate:                               {"leave out one or the other"},
		acme + " --acme-directory http://127.0.0.1:1/":   {"is not an https address"},
		acme + " --acme-ca " + keyFile:                   {"holds no certificate", "PEM"},
		acme + " --web off":                              {"nothing to secure"},
		acme + " --web off --telnet-tls 127.0.0.1:0":     {"needs port 443 or 80"},
	} {
		wantNoStart(t, strings.Fields(flags), phrases...)
	}
}

func TestLinksToPassOnHaveThePublicName(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--host", publicName, "--public-port", "ssh=22,web=80").startNamed()
	author, key := s.newPlayer("O'Hara")
	const page = "http://" + publicName + "/adventures/o%27hara/moon"
	links := []string{page, `ssh -t -p 22 ` + publicName + ` play "o'hara/moon"`}
	wantAll(t, s.runSSH(key, moonFile, 0, "publish", "moon"), links...)
	if status, _, _ := fetch(t, s.address("web"), page, nil); status != http.StatusOK {
		t.Errorf("the link's status is %d", status)
	}
	wantAll(t, s.runSSH(key, "", 1, "publish", "moon"), "ssh -p 22 "+publicName+" publish moon < moon.yaml")
	wantNone(t, s.runSSH(key, "adventure: Broken\n", 1, "publish", "broken"), publicName)
	author.do("build moon")
	author.send("build publish")
	author.expect(links...)

	player, _ := s.newPlayer("Ann")
	player.playTonight()
	_, ending := winByHints(t, player)
	wantAll(t, ending, "A line for your friends", " http://"+publicName+"/tonight")
}

package main

import (
	"errors"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestOneUnreadableRecordStopsNobodyElse(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	s.trap("Ann", "oh")
	s.newPlayer("Bob")
	s.newPlayer("Cy")
	_, key := s.newPlayer("Di")
	s.terminate()
	db, err := bolt.Open(s.storePath(), 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bolt.Tx) (err error) {
		for _, spoilt := range [][3]string{
			{"souls", "0000000001", "{"}, {"tallies", "ann", "{"}, {"floors", "village", "{"}, {"meta", "realm", "{"},
			{"players", "0000000002", "{"}, {"players", "0000000003", `{"id":3,"name":"Cy","health":9}`},
		} {
			err = errors.Join(err, tx.Bucket([]byte(spoilt[0])).Put([]byte(spoilt[1]), []byte(spoilt[2])))
		}
		return err
	}))
	check(t, db.Close())
	s.start()

	di := s.dialByKey(key)
	di.expectWelcomeBack("Di")
	for _, line := range []string{"tell Bob hello", "ignore Cy", "look Ann"} {
		di.send(line)
		di.expect("The server cannot read that record.")
	}
	di.send("souls", "top")
	di.expect("Souls released")
	s.adminRefusal("heal", "Bob")
	s.adminRefusal("rename", "Di", "Bob")
	s.admin("hide", "1")
	s.admin("rename", "Ann", "Anna")
	s.expectLog(`players/\"0000000002\"`)
	di.send("travel house", "east", "get greaves")
	di.expect("You pick up")
	s.terminate()
}

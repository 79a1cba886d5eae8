package parse

import "strings"

// synonyms gives each verb the other ways to say it. Any may set off a builder's action,
// so verbs that are merely akin do not belong here. An entry that ends in a full stop
// holds only when nothing follows it. The verb may bring an object of its own.
var synonyms = []struct{ verb, others string }{
	// Moving.
	{"go", "walk, run, head, proceed, step, wander, stroll, march, sprint, sneak, crawl, hike, hurry, goto, visit, approach, " +
		"return to, go back, go over to, take me, walkto, speedwalk, navigate, teleport, tp, warp, move to, get to"},
	{"travel", "journey, fast travel, fasttravel"},
	{"back", "go back., come back., return., retreat, run away., run away from, other way., go other way., go the other way., the other way., backtrack, turn back., go back the way i came, go back the way we came, turn around., turn round., retrace steps, retrace my steps, b., previous."},
	{"enter", "go in, go into, go inside, go through, get in, get into, get inside, get on, get onto, climb in, climb into, " +
		"climb through, come in, in, inside, indoors, go indoors, board, embark, cross, go across, go along, go over, squeeze through, squeeze into, jump in, jump into, break in, break into, trespass"},
	{"climb", "scale, ascend, clamber, upstairs, go upstairs, go up the, up the, up stairs, go up stairs, mount"},
	{"climb down", "descend, get down., downstairs, go downstairs, go down the, down the, down stairs, go down stairs"},
	{"out", "go out, go outside, get out, outside, leave room., leave the room., leave here., exit room., exit the room., go away, " +
		"get off, disembark, dismount, flee, escape, run., get me out, get me out of here"},
	{"leave", "depart, exit the, exit barn., exit house., exit church., abandon quest., abandon adventure."},
	{"exits", "ways, directions, dirs, ex., exi, xits, compass., scan, sca, where can i go, which way, obvious exits, look exits., " +
		"look outside., look out., look ahead., look forward., look left., look right."},
	{"forward", "forwards, onward, ahead, straight, continue, keep going, get going, go on., carry on, go forward, go straight, go ahead"},
	{"left", "go left, turn left."},
	{"right", "go right, turn right."},
	{"map", "m., minimap, area., areas., world., zone., zones., locations., places."},
	{"open", "op, unlock, unbolt, unbar, unlatch, open up, pry, prise, pry open, force, force open, push open, pull open, pick lock"},
	{"close", "shut, slam, close up"},
	{"lock", "bolt, lock up, bar"},

	// Looking.
	{"look", "l, x, ex, exa, exam, examine, inspect, study, view, check, check out, observe, watch, see, peer, peek, gaze, survey, " +
		"investigate, analyse, analyze, identify, id, glance, gl, ql, lo, ls, look over, take a look, have a look, admire, " +
		"stare, look closer, look closely, what about, how much for, how much is, how much are, lookat, " +
		"where am i, where are we, whereami, what is here, whats here, who is here, whos here, what can i see, what do i see, " +
		"what is this place, here., location., explore., look about., look round., look again., look back., look away., look behind me., look behind you."},
	{"search", "look in, look inside, look into, look under, look beneath, look underneath, look behind, look through, " +
		"rummage, ransack, sift, comb, frisk, explore, scour, " +
		"forage, scavenge, what is in, whats in, what is inside, whats inside, what is under, whats under, what is behind, whats behind"},
	{"read", "peruse, decipher, translate"},
	{"find", "where, where is, wheres, where are, whereis, locate, seek, track, look for, search for, hunt for, hunt, where can i find, " +
		"which way is, which way is back to, which way to, how do i get to, how do i find, how to get to"},
	{"explain", "what is, whats, what are, who is, whos, who are, whois, finger, tell me about, define, lookup, profile"},
	{"listen", "hear, eavesdrop, hark, put my ear to, put ear to, press my ear, press ear"},
	{"smell", "sniff, inhale, breathe, take a breath., take a deep breath."},
	{"touch", "feel, pet, stroke, caress, tap, prod, handle, squeeze"},
	{"rub", "polish, clean, wash, wipe, dust, scratch, scrub"},

	// Things.
	{"get", "take, grab, pick up, pickup, pick, collect, fetch, acquire, obtain, gather, pocket, carry, hold, snatch, seize, " +
		"loot, catch, retrieve, pluck, claim, take out, help myself to"},
	{"fill bucket", "draw water, draw some water"},
	{"drop", "put down, set down, lay down, discard, dump, throw away, toss away, get rid of, let go of, junk, abandon, sacrifice, sac"},
	{"give", "hand, offer, pass, hand over, gift, present, feed"},
	{"put", "place, insert, stuff, stow, stash, put away, put back, hang, lay, stick"},
	{"inventory", "i., inv, items., stuff., things., bag., backpack., pack., pockets., eq., equ., equipment, gear., belongings., possessions., " +
		"take inventory, what am i carrying, what am i holding, what am i wearing, what do i have, what have i got., treasures., " +
		"what is in my bag., whats in my bag., what is in my pockets., whats in my pockets."},
	{"bank", "deposit, dep, store, bank up"},
	{"use", "utilise, utilize, apply, employ, operate, activate, interact, work, try"},
	{"wear", "put on, don, equip, dress, try on, strap on, wield, brandish, ready, arm, unsheathe, draw, suit up, gear up"},
	{"remove", "take off, doff, unequip, unwield, unwear, sheathe, undress, rem, disarm, strip"},
	{"push", "press, shove, nudge, depress, knock over, knock down"},
	{"pull", "tug, yank, drag, haul, pull on, tug on"},
	{"move", "shift, slide, lift, raise, lift up, pull back, pull off, pull out, uncover, tip over, flip, turn over"},
	{"turn", "twist, rotate, spin, wind, wind up, crank, screw"},
	{"light", "ignite, kindle, turn on, switch on, start, set light to, light up"},
	{"light fire", "make fire., make a fire., build a fire."},
	{"burn", "set fire to, torch, burn down"},
	{"douse", "extinguish, snuff, snuff out, blow out, put out, turn off, switch off"},
	{"ring", "chime, toll, jingle"},
	{"knock", "rap, bang, knock on, pound"},
	{"break", "smash, destroy, shatter, crush, wreck, crack, snap, break down, break open"},
	{"cut", "chop, slice, tear, rip, cut down, chop down, saw, sever, snip"},
	{"fix", "repair, mend"},
	{"tie", "attach, fasten, bind, knot"},
	{"untie", "unfasten, detach, unbind, loosen"},
	{"fill", "refill, fill up, top up"},
	{"empty", "pour, spill, pour out"},
	{"throw", "toss, hurl, fling, chuck, lob"},
	{"dig", "dig up, excavate, exhume, unearth, mine"},
	{"eat", "devour, consume, bite, nibble, chew, swallow, dine"},
	{"taste", "lick, sample"},
	{"drink", "dri, sip, quaff, gulp, drink up"},
	{"buy drink", "get drunk., get a drink., get a beer., have a beer., have a pint."},
	{"buy", "purchase, order"},
	{"pay", "tip"},
	{"rent room", "get a room., take a room."},
	{"wares", "what do you sell, what are you selling, what do you have., what have you got., what is for sale, whats for sale, what can i buy, list., " +
		"show wares., show me your wares., stock., goods., catalogue., catalog., shopping., go shopping."},
	{"title", "titles, set title, change title, change my title"},
	{"steal", "rob, pickpocket, nick, pinch, mug"},
	{"write", "scribble, inscribe, sign in"},
	{"erase", "cross out, cross off, rub out"},
	{"make", "craft, build, create"},
	{"show", "display, print, list, show me"},
	{"attack", "kill, k, fight, hit, strike, punch, kick, slay, murder, stab, slash, bash, shoot, beat, slap, smite, defeat, " +
		"battle, duel, challenge, backstab, bs, assault, hurt, face, confront, banish, exorcise, vanquish, pk, hunt."},
	{"consider", "con, assess, size up"},
	{"value", "val, appraise"},
	{"cast", "c, use magic"},
	{"hide", "take cover"},

	// Oneself.
	{"wait", "z, pause, linger, stay, idle, wait around, do nothing, nothing."},
	{"grip", "hold on, hang on, hold tight, hold on tight, hang on tight, cling, clutch"},
	{"rest", "sleep, sl, nap, doze, heal, recover, lie down., lay down., go to sleep, go to bed, take a nap, take a rest, take a break, camp, make camp, set up camp, stay the night, spend the night, relax, meditate, snooze"},
	{"sit", "sit down, take a seat, have a seat"},
	{"kneel", "kneel down"},
	{"crouch", "crouch down, bend down, squat"},
	{"wake", "wake up"},
	{"lie", "lie down"},
	{"stand", "stand up, get up, rise, st."},
	{"jump", "leap, hop, vault, jump over, jump up and down"},
	{"swim", "dive, wade, bathe, wash., paddle, jump in., take a bath, have a bath, throw myself in"},
	{"fish", "catch fish, catch a fish, cast line, cast a line"},
	{"row", "sail"},
	{"pray", "worship, pay respects, pay my respects, say a prayer"},
	{"wish", "make a wish, make wish"},
	{"remember", "recall"},
	{"go home", "recall., home."},
	{"roll", "dice., roll the"},
	{"hp", "health, hitpoints, hit points, hps, diagnose, diag, vitals, condition, life, lives, how am i, how healthy am i, am i hurt, am i dead, am i alive"},
	{"score", "sc, sco, stats, stat, status, points, who am i, whoami, sheet, character, char, worth, wealth, gold., money., " +
		"coins., purse., wallet., balance, bal, my score, what is my score, whats my score, achievements, progress, profile., " +
		"how much is in my bank., what is in my bank., whats in my bank."},
	{"top", "leaderboard, leaderboards, leaders, ranks, rank, ranking, rankings, highscore, highscores, high score, high scores, " +
		"scores, scoreboard, top scores., top ten., top 10., top players., hall of fame"},
	{"train", "practice, practise, prac, learn, skills, skill, level, levels, lvl, xp, exp, experience, class, race., abilities, affects, aff, mana, gain, guild, clan"},
	{"time", "date, what time is it, what day is it, check time., check the time., clock., uptime"},
	{"die", "kill me., kill myself., kill self."},

	// The game itself.
	{"help", "h, man, info, about, commands, cmds, command, verbs, instructions, manual, guide, menu, options., faq, docs, " +
		"help me., help commands., help all., how do i, how do you, how can i, how to, how does, how, what can i do, what can i type, " +
		"what can i say, what are the commands, what commands, huh., what., help me with, help with, help on, help about"},
	{"goal", "goals, current objective, current quest, recap, whats next, what is next, objective, objectives, quest, quests, mission, missions, tasks, todo, tutorial, newbie, intro, rules, story, lore, " +
		"start., begin., start game., start the game., play game., play the game., lets play., win, what now, now what, what next, what do i do, what should i do, " +
		"what to do, what am i supposed to do, what do i need, what am i missing, what do i still need, what else, am i ready, get ready., prepare., whats left, what is the goal, what is the point, whats the goal, whats the point, " +
		"what is this., whats this., what is this game, whats going on, what is going on, how do i play., how to play., how do i win., how to win., " +
		"how do i play this, how do i play the game., how do you play., how do you play this, how to play this, how does this work., " +
		"how does this game work., how does the game work., how do i win this, how do i win the game., " +
		"how do i start., why am i here, i am lost, im lost, i am new, im new, i am bored, im bored, i am confused, im confused, " +
		"i dont know, i dont understand, i dont get it, idk, i need help"},
	{"hint", "hints, clue, clues, walkthrough, solution, solve, cheat, tip., tips, stuck, i am stuck, im stuck, " +
		"give me a hint, give me a clue, get hint., get a hint., have a hint, have a clue, need a hint, need a clue, want a hint, " +
		"another hint, another clue, more hints, next hint, give me another hint, tell me the answer, what is the answer., whats the answer."},
	{"restart", "start over, start again, begin again, reset, new game"},
	{"again", "g, repeat, redo, do it again, do that again, once more, one more time, same"},
	{"save", "save game, autosave, load, restore, reload"},
	{"undo", "oops, rewind, revert, take that back"},
	{"quit", "exit., exit game., exit the game., logout, log out, logoff, log off, sign out., sign off., disconnect, leave game., " +
		"leave the game., end game., save and quit., save and exit."},
	{"bye", "goodbye, good bye, farewell, cya, gtg, g2g, gotta go, got to go., i have to go., i must go., goodnight, good night, see you, see you later, see you soon, see ya, q, qq, end., stop., stop playing., " +
		"thats enough., that is enough., thats enough for today., thats enough for now., enough., im done., i am done., done for today., im done for today."},
	{"set", "settings, setting, config, configure, prefs, preferences, toggle, option"},
	{"set colour", "colour, color, colours, colors, ansi"},
	{"set width", "width, wrap, columns"},
	{"set screenreader", "screenreader, screen reader"},
	{"brief", "superbrief, terse, compact, short."},
	{"brief off", "verbose, long., normal."},
	{"password", "passwd, change password, change my password, set password"},
	{"alias", "aliases, macro, macros"},
	{"rename", "name, nick., nickname, change name, change my name, call me, my name is"},
	{"fret", "i am scared, im scared, i am afraid, im afraid, i am frightened, im frightened, i am nervous, im nervous, i am cold., im cold., " +
		"i am lonely, im lonely, this is scary, this is creepy, this is spooky, i dont like this"},
	{"surrender", "give up., i give up"},
	{"clear", "cls"},
	{"prompt", "autoexit, autoexits, autoloot, autolook, autogold, autosplit, autoassist, script, transcript"},
	{"news", "motd"},
	{"version", "credits, ver, copyright"},
	{"report", "bug, typo, idea, feedback, suggest, complain, petition"},
	{"admins", "admin, wizlist, wiz, wizards, staff, mods, immortals, gm"},

	// Company.
	{"say", "answer, utter, exclaim, mutter, announce"},
	{"talk", "speak, converse, talkto, have a word, have a chat, persuade, convince, address, topics., " +
		"how can i help., how can i help you., how may i help you., what can i do for you., help you., do you need help., are you ok., are you all right."},
	{"ask about", "tell us about, do you know about, what do you know about, have you seen"},
	{"ask", "question, query, inquire, enquire, interrogate, consult"},
	{"shout", "yell, holler, broadcast"},
	{"call", "call out, call up, call down, cry out, cry for help."},
	{"whisper", "whis"},
	{"follow", "fol, go with"},
	{"lead", "escort, come with us, come with me, come along, come on., follow me"},
	{"tell", "t, msg, message, pm, dm, page, mail, send"},
	{"reply", "r, respond, rep"},
	{"emote", "em, pose, act"},
	{"chat", "gossip, gos, ooc, global, channel, channels, history."},
	{"party", "group, gr., gsay, gtell, gt, psay, ptell, team"},
	{"invite", "party invite, group invite"},
	{"notices", "note., notes., note list., note read."},
	{"add", "friend, befriend, add friend"},
	{"part", "leave party, leave the party, leave group, quit party, ungroup, disband"},
	{"unfollow", "stop following, follow self., nofollow"},
	{"ignore", "mute, gag"},
	{"unignore", "unmute, unblock"},
	{"who", "who is online, whos online, who is on., whos on., who is playing, whos playing, who is there, whos there, players, users, online, friends"},
	{"hello", "hi, hey, hiya, howdy, yo, sup, heya, greetings, hail, good morning, good evening, good day, nice to meet you, pleased to meet you, anyone, anybody, " +
		"is anyone home., is anybody home., anyone home., anybody home., is anyone, is anybody, is there anyone, is there anybody, how are you, whats up, who are you., whats your name., what is your name., are you, test., testing"},
	{"handshake", "shake hands, shake hands with, shake hand with"},
	{"highfive", "high five"},
	{"afk", "away, brb"},
	{"socials", "emotes, gestures"},
	{"release", "free, liberate, lay to rest, set free"},
	{"yes", "y, yeah, yep, yup, sure, ok., okay., aye, yes please."},
	{"no", "nope, nah, nay, no thanks., no way., not yet., not really., rather not., id rather not., i would rather not., never., cancel, nevermind, never mind, forget it."},
}

// meanings is synonyms, turned round.
var meanings = func() map[string]string {
	all := map[string]string{}
	for _, row := range synonyms {
		for other := range strings.SplitSeq(row.others, ", ") {
			all[other] = row.verb
		}
	}
	return all
}()

// openers may come before a verb, and closers after its objects, and add nothing.
var (
	openers = phrasesOf("please, pls, plz, kindly, ok, okay, now, just, then, and, so, well, um, hmm, lets, let us, let me, " +
		"can i, can you, can we, could i, could you, may i, shall we, i want to, i wanna, i would like to, id like to, i would like, id like, i need to, i will, " +
		"i, ill, i think, i guess, maybe, perhaps, i try to, i should, try to, try and, attempt to, go and, go ahead and, " +
		"fine, alright, i want, i should like to, actually, but, also, oh, first, finally, excuse me, id rather, i would rather, id better, im going to, i am going to, im gonna, time to, " +
		"see if i can, can you tell me, could you tell me, i wonder, " + strings.ReplaceAll(adverbs, " ", ", "))
	closers = setOf("please pls plz thanks now " + adverbs)
	// particles are the second halves of verbs that may stand after the object.
	particles = setOf("up down on off out away over back open")
)

const adverbs = "carefully quickly slowly quietly gently closely cautiously loudly firmly softly bravely politely"

// Verbs lists the verbs that have synonyms, so that the game's tests can see that it answers each.
func Verbs() (verbs []string) {
	for _, row := range synonyms {
		verb, _ := FirstWord(row.verb)
		verbs = append(verbs, verb)
	}
	return verbs
}

package parse

import "strings"

// keptVerbs are the player's own in an adventure that another player wrote. Say and the
// socials are not among them, as an action may follow those once they have been heard.
var keptVerbs = setOf("leave quit exit help report hint restart play build password keys ignore unignore set " +
	"tell reply whisper sayto shout chat party emote")

// KeptVerb returns the verb that makes a command the player's own, whatever a stranger's
// adventure says, or "". The game and the check both go by it, so they agree on which
// phrases can be typed.
func KeptVerb(typed string) string {
	if meant := Correction(typed); meant != "" {
		typed = meant
	}
	word, _ := FirstWord(typed)
	// "Set fire to" is another verb, but "leave party" is as much the player's as "leave".
	if word = strings.ToLower(word); keptVerbs[word] && word != "set" {
		return word
	}
	if strings.HasPrefix(typed, "@") {
		return "tell"
	}
	if verb := Parse(typed).Verb; keptVerbs[verb] {
		return verb
	}
	return ""
}

// HidesCommand reports whether words that are typed after a verb would go on to a command
// of their own: any after ";" or "then", or speech or a kept one after "and" or a comma.
func HidesCommand(words string) bool {
	isOwn := func(text string) bool { return KeptVerb(text) != "" || Parse(text).Verb == "say" }
	_, rest := Cut(words, func(text string) bool {
		word, _ := FirstWord(text)
		return isOwn(word) || isOwn(text)
	})
	return rest != ""
}

// IsKept reports whether a line has a command in it that no stranger's phrase may stand for.
func IsKept(line string) bool {
	return KeptVerb(line) != "" || HidesCommand(line) && Parse(line).Verb != "say"
}

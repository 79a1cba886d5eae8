# Gestures. "you" and "others" are for one made at nobody, and the other three for one
# made at a target. A social has either set, or both. {name} stands for whoever makes it,
# and {target} for a player or a thing, such as "Bob" or "the clock". A sentence that
# starts with { needs quotes.
socials:
  - names: [smile]
    you: You smile, in spite of everything.
    others: "{name} smiles, in spite of everything."
    you at: You smile at {target}.
    target: "{name} smiles at you."
    others at: "{name} smiles at {target}."

  - names: [grin]
    you: You grin like a turnip lantern.
    others: "{name} grins like a turnip lantern."
    you at: You grin at {target}.
    target: "{name} grins at you, with the usual number of teeth."
    others at: "{name} grins at {target}."

  - names: [smirk]
    you: You smirk.
    others: "{name} smirks, and will not say why."
    you at: You smirk at {target}.
    target: "{name} smirks at you."
    others at: "{name} smirks at {target}."

  - names: [laugh, lol, haha, rofl]
    you: You laugh. The echo goes on a little longer than you do.
    others: "{name} laughs. The echo goes on a little longer."
    you at: You share a laugh with {target}.
    target: "{name} shares a laugh with you."
    others at: "{name} shares a laugh with {target}."

  - names: [chuckle]
    you: You chuckle drily.
    others: "{name} chuckles drily."
    you at: You chuckle at {target}.
    target: "{name} chuckles at you."
    others at: "{name} chuckles at {target}."

  - names: [giggle]
    you: You giggle. It is mostly nerves.
    others: "{name} giggles. It is mostly nerves."
    you at: You giggle at {target}.
    target: "{name} giggles at you."
    others at: "{name} giggles at {target}."

  - names: [cackle]
    you: You cackle. It suits the place.
    others: "{name} cackles. It suits the place."
    you at: You cackle at {target}.
    target: "{name} cackles at you, and has clearly practised."
    others at: "{name} cackles at {target}."

  - names: [nod]
    you: You nod.
    others: "{name} nods."
    you at: You nod to {target}.
    target: "{name} nods to you."
    others at: "{name} nods to {target}."

  - names: [agree]
    you: You agree, for what that is worth.
    others: "{name} agrees, for what that is worth."
    you at: You agree with {target}.
    target: "{name} agrees with you."
    others at: "{name} agrees with {target}."

  - names: [disagree]
    you: You shake your head.
    others: "{name} disagrees, with a slow shake of the head."
    you at: You shake your head at {target}.
    target: "{name} begs to differ with you."
    others at: "{name} begs to differ with {target}."

  - names: [bow]
    you: You bow. Your shadow follows a moment later.
    others: "{name} bows, and a shadow follows a moment later."
    you at: You bow to {target}.
    target: "{name} bows to you."
    others at: "{name} bows to {target}."

  - names: [curtsey, curtsy]
    you: You drop a neat curtsey.
    others: "{name} drops a neat curtsey."
    you at: You curtsey to {target}.
    target: "{name} curtseys to you."
    others at: "{name} curtseys to {target}."

  - names: [wave]
    you: You wave. Far off, something waves back.
    others: "{name} waves. Far off, something waves back."
    you at: You wave to {target}.
    target: "{name} waves to you."
    others at: "{name} waves to {target}."

  - names: [greet]
    you: You greet everyone present, seen or not.
    others: "{name} greets everyone present, seen or not."
    you at: You greet {target} warmly.
    target: "{name} greets you, and seems glad to find you alive."
    others at: "{name} greets {target} warmly."

  - names: [salute]
    you: You salute.
    others: "{name} salutes."
    you at: You salute {target}.
    target: "{name} salutes you, as one does the brave."
    others at: "{name} salutes {target}."

  - names: [handshake]
    you at: You offer {target} a handshake.
    target: "{name} shakes your hand, and is relieved to find it warm."
    others at: "{name} offers {target} a handshake."

  - names: [highfive, hi5]
    you: You hold up a hand. Something cold slaps it.
    others: "{name} holds up a hand. There is a slap, from nobody."
    you at: You give {target} a high five.
    target: "{name} gives you a high five."
    others at: "{name} gives {target} a high five."

  - names: [hug]
    you at: You hug {target}.
    target: "{name} hugs you. It is the warmest you have been all day."
    others at: "{name} hugs {target}."

  - names: [kiss]
    you: You blow a kiss into the gloom.
    others: "{name} blows a kiss into the gloom."
    you at: You blow {target} a kiss.
    target: "{name} blows you a kiss, for luck."
    others at: "{name} blows {target} a kiss."

  - names: [comfort]
    you at: You tell {target} that it is probably only the wind.
    target: "{name} tells you that it is probably only the wind."
    others at: "{name} tells {target} that it is probably only the wind."

  - names: [pat]
    you at: You give {target} a reassuring pat.
    target: A hand pats your shoulder. Happily, it belongs to {name}.
    others at: "{name} gives {target} a reassuring pat."

  - names: [poke, prod]
    you at: You poke {target}, just to be sure.
    target: "{name} pokes you, to be sure that you are solid."
    others at: "{name} pokes {target}, just to be sure."

  - names: [nudge]
    you at: You nudge {target}.
    target: "{name} nudges you. You first, it seems."
    others at: "{name} nudges {target}."

  - names: [tickle]
    you at: You threaten {target} with a tickling.
    target: "{name} threatens you with a tickling."
    others at: "{name} threatens {target} with a tickling."

  - names: [thank, thanks, ty, thx]
    you: You thank everyone, to be on the safe side.
    others: "{name} thanks everyone, to be on the safe side."
    you at: You thank {target}.
    target: "{name} thanks you."
    others at: "{name} thanks {target}."

  - names: [apologise, apologize, sorry]
    you: You apologise to anything that may be listening.
    others: "{name} apologises to anything that may be listening."
    you at: You apologise to {target}.
    target: "{name} apologises to you."
    others at: "{name} apologises to {target}."

  - names: [congratulate, congrats, grats]
    you: You offer congratulations all round.
    others: "{name} offers congratulations all round."
    you at: You congratulate {target}.
    target: "{name} congratulates you, and hardly sounds surprised."
    others at: "{name} congratulates {target}."

  - names: [cheer]
    you: You cheer, almost loudly enough to wake the dead.
    others: "{name} cheers, almost loudly enough to wake the dead."
    you at: You cheer for {target}.
    target: "{name} cheers for you."
    others at: "{name} cheers for {target}."

  - names: [clap, applaud]
    you: You clap. There is one more clap after you stop.
    others: "{name} claps. There is one clap too many."
    you at: You applaud {target}.
    target: "{name} applauds you."
    others at: "{name} applauds {target}."

  - names: [dance]
    you: You dance a few steps, and hope that it is not Sunday.
    others: "{name} dances a few steps."
    you at: You dance a jig around {target}.
    target: "{name} dances a jig around you."
    others at: "{name} dances a jig around {target}."

  - names: [sing]
    you: You sing a verse. Something knows the harmony.
    others: "{name} sings a verse. Something knows the harmony."
    you at: You sing to {target}.
    target: "{name} sings you a song in which nearly everyone survives."
    others at: "{name} sings to {target}."

  - names: [hum]
    you: You hum a tune that you do not remember learning.
    others: "{name} hums an old, slow tune."

  - names: [whistle]
    you: You whistle, to show that you are not afraid.
    others: "{name} whistles, and is not at all afraid."
    you at: You whistle for {target}.
    target: "{name} whistles for your attention."
    others at: "{name} whistles for {target}."

  - names: [wink]
    you: You wink.
    others: "{name} winks."
    you at: You wink at {target}.
    target: "{name} winks at you."
    others at: "{name} winks at {target}."

  - names: [blink]
    you: You blink. Everything is very nearly where it was.
    others: "{name} blinks."
    you at: You blink at {target}.
    target: "{name} blinks at you."
    others at: "{name} blinks at {target}."

  - names: [blush]
    you: You blush.
    others: "{name} blushes. It is good to see some colour here."
    you at: You blush at {target}.
    target: "{name} looks at you, and blushes."
    others at: "{name} blushes at {target}."

  - names: [beckon]
    you: You beckon, and hope that the right thing comes.
    others: "{name} beckons."
    you at: You beckon to {target}.
    target: "{name} beckons you closer."
    others at: "{name} beckons to {target}."

  - names: [point]
    you: You point into the gloom.
    others: "{name} points into the gloom."
    you at: You point at {target}.
    target: "{name} points at you, or just behind you."
    others at: "{name} points at {target}."

  - names: [shrug]
    you: You shrug.
    others: "{name} shrugs."
    you at: You shrug at {target}.
    target: "{name} shrugs at you."
    others at: "{name} shrugs at {target}."

  - names: [ponder, think]
    you: You ponder the odds. They do not improve.
    others: "{name} ponders the odds."
    you at: You consider {target} for some time.
    target: "{name} considers you for some time."
    others at: "{name} considers {target} for some time."

  - names: [boggle]
    you: You boggle.
    others: "{name} boggles."
    you at: You boggle at {target}.
    target: "{name} boggles at you."
    others at: "{name} boggles at {target}."

  - names: [facepalm]
    you: You bury your face in your hand. It is peaceful in there.
    others: "{name} takes refuge behind one hand."
    you at: You look at {target}, and bury your face in your hand.
    target: "{name} looks at you, and takes refuge behind one hand."
    others at: "{name} looks at {target}, and takes refuge behind one hand."

  - names: [sigh]
    you: You sigh. So does something else.
    others: "{name} sighs. So does something else."
    you at: You sigh at {target}.
    target: "{name} sighs at you."
    others at: "{name} sighs at {target}."

  - names: [frown]
    you: You frown.
    others: "{name} frowns."
    you at: You frown at {target}.
    target: "{name} frowns at you."
    others at: "{name} frowns at {target}."

  - names: [glare]
    you: You glare at the dark. It has had more practice.
    others: "{name} glares at the dark."
    you at: You glare at {target}.
    target: "{name} glares at you."
    others at: "{name} glares at {target}."

  - names: [groan]
    you: You groan like an old hinge.
    others: "{name} groans like an old hinge."
    you at: You groan at {target}.
    target: "{name} groans at you."
    others at: "{name} groans at {target}."

  - names: [cry, sob, weep]
    you: You have a quiet cry. The place was damp already.
    others: "{name} has a quiet cry."
    you at: You weep over {target}.
    target: "{name} cries on your shoulder."
    others at: "{name} weeps over {target}."

  - names: [mourn]
    you: You bow your head for the lost.
    others: "{name} keeps a moment's silence for the lost."
    you at: You mourn for {target}.
    target: "{name} mourns for you, a little early."
    others at: "{name} mourns for {target}."

  - names: [yawn]
    you: You yawn. It is catching, and something catches it.
    others: "{name} yawns."
    you at: You yawn at {target}.
    target: "{name} yawns at you, and means nothing by it."
    others at: "{name} yawns at {target}."

  - names: [gasp]
    you: You gasp.
    others: "{name} gasps."
    you at: You gasp at {target}.
    target: "{name} gasps at the sight of you."
    others at: "{name} gasps at {target}."

  - names: [shiver, shudder, tremble]
    you: You shiver. Someone is measuring your grave.
    others: "{name} shivers."
    you at: You look at {target}, and shiver.
    target: "{name} looks just past you, and shivers."
    others at: "{name} looks at {target}, and shivers."

  - names: [cower]
    you: You make yourself as small as you can.
    others: "{name} cowers, which is only sensible."
    you at: You cower behind {target}.
    target: "{name} cowers behind you."
    others at: "{name} cowers behind {target}."

  - names: [scream, shriek]
    you: You scream. Around here, it passes for small talk.
    others: "{name} screams. Around here, it passes for small talk."
    you at: You scream at the sight of {target}.
    target: "{name} screams, and then sees that it is only you."
    others at: "{name} screams at the sight of {target}."

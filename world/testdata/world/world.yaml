name: The Starship
start: Bridge
travel: {hold: Hold, lab: Lab}

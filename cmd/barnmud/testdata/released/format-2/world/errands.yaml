steps:
  - {for: barn, at: Dark Wood, do: knock on tree, ask: "{name} fell near {place}.", done: You knock., story: "It knocked in {place}."}
  - {for: ghost, at: Crossroads, ask: "{name} would see {place}.", done: You shiver., story: "It shivered at {place}."}
  - {for: adventure, at: Crossroads, ask: "{name} would see {place}.", done: You wince., story: "It winced at {place}."}
  - {for: words, at: Last Ferry, ask: "Its words were: {words}", done: "Its words went downriver: {words}", story: Your words are kept.}
sets: helped a soul
keepsakes:
  - {name: coat button, description: "It remembers {name}."}
old souls:
  - name: Little Jem
    lantern: false
    haunts: [Iron Gate]
    description: He is about seven.
    steps:
      - {at: Village, do: count to ten, ask: He wants to be found., done: He is found.}
    keepsake: {name: apple, description: It has two bites out of it.}
  - name: Dob Ashby
    lantern: false
    haunts: [Iron Gate]
    description: He is all soot.
    steps:
      - {at: Village, do: sweep, ask: He left a chimney., done: It is swept.}
      - {at: Last Ferry, do: wash, ask: He wants a wash., done: He is clean.}
    keepsake: {name: brush, description: It is worn out.}

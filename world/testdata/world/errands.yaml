steps:
  - {for: barn, do: [knock on tree, rap wood], ask: "{name} fell near {place}.", done: You knock., story: "It knocked in {place}."}
  - {for: hazard, do: kneel, ask: "{name} fell at {place}.", done: You kneel., story: "It knelt at {place}."}
  - {for: ghost, ask: "{name} fell by {place}.", done: You shiver., story: "It shivered in {place}."}
  - {for: treasure, at: Castle, ask: "{name} has the {treasure}.", done: "The {treasure} is admired.", story: "It showed off the {treasure}."}
  - {for: words, at: Village Church, do: tell the sexton, ask: "Its words were: {words}", done: "The sexton writes: {words}", story: Your words are kept.}
  - {for: silence, at: Mill Pond, ask: "{name} kept silent.", done: The pond is silent too., story: It was quiet.}
keepsakes:
  - {name: thimble, description: "It remembers {name}."}

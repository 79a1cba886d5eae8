{
  "adventure": "Made by a Program",
  "villain": {"room":"B","name":"Bug"},
  "rooms": [
    {"title":"A","exits":{"east":"B"},"items":["Net"]},
    {"title": "B", "description": "Caf\u00e9 \\ bar", "exits": {}}
  ]
}

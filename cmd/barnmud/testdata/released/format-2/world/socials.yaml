socials:
  - names: [nod]
    you: You nod.
    others: "{name} nods."
    you at: You nod to {target}.
    target: "{name} nods to you."
    others at: "{name} nods to {target}."

adventure: The Sphinx
rooms:
  - title: Sand
    lines:
      - {needs: answered, say: The way east is clear., else: A paw lies across the way east.}
    exits:
      east: {to: Tomb, needs: answered}
      west: Tent
    things:
      - names: [tally]
        description: It is scratched on a rock.
        lines:
          - Eaten, nine.
          - {needs: answered, say: "Spared, one."}
    creatures:
      - name: Sphinx
        talk: '"I have a [riddle]."'
        topics:
          - {about: riddle, say: '"What answers, and never asks? Try the camel about [water], or the guide about [tombs]."'}
          - {about: king, say: '"Stringy."'}
      - name: Camel
        topics:
          - {about: water, say: It looks smug.}
    actions:
      - {do: say echo, unless: answered, say: The sphinx moves over., set: answered}
    hearing:
      - {unless: answered, say: '"No," says the sphinx.'}
  - title: Tent
    exits: {east: Sand}
    creatures:
      - name: Guide
        talk: '"Good day."'
        topics:
          - {about: tombs, say: '"East."'}
  - title: Tomb
    gathers: true
    exits: {west: Sand}
    actions:
      - {do: open lid, win: It is empty.}

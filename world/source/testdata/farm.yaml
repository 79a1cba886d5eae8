area: The Farm
flags: [paid]
threads:
  - name: The cold oven
    needs: [saw ash, paid]
    text: Somebody should rake it.
  - name: The goose
    text: It wants watching.
finale:
  name: Nosy Parker
  text: The farm has nothing left to hide.
rooms:
  - title: Bakehouse
    description: Flour lies on everything.
    exits:
      east: Yard
    lines:
      - needs: saw ash
        say: Your sleeves are grey.
      - say: A bill is nailed to the door.
    things:
      - names: [oven, ash]
        description: It is cold.
        looking:
          - unless: saw ash
            set: saw ash
          - say: It is still cold.
    creatures:
      - name: Goose
        talking:
          - needs: saw ash
            say: It hisses.
          - say: It stares.
    hearing:
      - unless: paid
        say: Nobody answers.
      - say: The goose does.
    secrets:
      - name: The ash
        needs: saw ash
      - name: The bill
        needs: paid
  - title: Yard
    exits:
      west: Bakehouse

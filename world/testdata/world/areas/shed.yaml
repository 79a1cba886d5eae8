area: The Shed
rooms:
  - title: Shed
    exits: {north: Village}
    items: [rake]
    actions: {do: break rake, needs: rake, take: rake}
    secrets:
      - {name: The tines, needs: The old rake, text: There are nine.}
      - {name: The old rake, needs: rake, text: It was behind the door.}

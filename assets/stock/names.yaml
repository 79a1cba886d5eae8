# A house's title is one each of "first" and "last", run together, and one of "kinds".
names:
  first: [Gallow, Mourn, Nether, Wither, Crake, Sallow, Grim, Harrow, Dimmer, Rook, Bitter, Shiver,
    Mildew, Candle, Owl, Hush, Raven, Sorrow, Nettle, Thorn, Murk, Chill, Dread, Fallow, Tatter, Glum]
  last: [mere, by, wick, fold, stead, combe, marsh, gate, cote, ford, bourne, fell, side, moor]
  kinds: [Hall, Grange, Manor, Lodge, Court, Priory, Rectory, Towers, House, Place, Abbey, End]

# One of these comes before the villain's own intro.
intros:
  - "{house} was not here yesterday, and has been here for three hundred years."
  - There is one light burning at {house}. As you come up the drive, it comes down to meet you.
  - "{house} is to let. It has been taken eleven times, and so have the tenants."
  - You only stopped at {house} to ask the way. The door was open before you had thought of the question.
  - The carrier will not go nearer to {house} than the milestone. His horse would not go as near as that.
  - You have been left {house} in a will. Nobody can tell you whose, but the ink was wet.
  - It is a fine, dry night everywhere but at {house}.
  - "{house} is open to visitors from dusk. Nothing is said about its being open from the inside."
  - The invitation to {house} had a black border, and your reply was already enclosed.
  - Every lane that you have tried tonight has ended at {house}. You may as well get it over.
  - The rooks have left {house}, and the rats, and last week the ivy.
  - They pulled {house} down in your grandmother's day. It does not seem to have taken the hint.
  - The map shows a pond where {house} stands. The map is trying to be kind.
  - All the blinds are down at {house}. One of them winks.
  - Your ball went over the wall of {house} when you were seven. Tonight it was thrown back, with a note.
  - "{house} has twenty windows on the outside, and has never said how many within."

lesson: >-
  `look` at whatever is in your way, and it will tell you what it wants. `search`
  whatever seems to have been disturbed. The `map` costs no moves.

format: 1
name: Soulcipher Board
mana_cost: "{1}{U}"
colors: [blue]
types: [Artifact]
keywords: [Transform]
text: |-
  This artifact enters with three omen counters on it.
  {1}{U}, {T}: Look at the top two cards of your library. Put one of them into your graveyard.
  Whenever a creature card is put into your graveyard from anywhere, remove an omen counter from this artifact. Then if it has no omen counters on it, transform it.
layout: transform
back:
  name: Cipherbound Spirit
  colors: [blue]
  types: [Creature]
  subtypes: [Spirit]
  power: "3"
  toughness: "2"
  keywords: [Flying]
  text: |-
    Flying
    This creature can block only creatures with flying.
    {3}{U}: Draw two cards, then discard a card.

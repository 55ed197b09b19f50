format: 1
name: "Yuriko, the Tiger's Shadow"
mana_cost: "{1}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Ninja]
power: "1"
toughness: "3"
keywords: [Commander ninjutsu]
text: |-
  Commander ninjutsu {U}{B}
  Whenever a Ninja you control deals combat damage to a player, reveal the top card of your library and put that card into your hand. Each opponent loses life equal to that card's mana value.

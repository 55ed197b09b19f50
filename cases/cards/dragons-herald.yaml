format: 1
name: Dragon's Herald
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "1"
toughness: "1"
text: |-
  {2}{R}, {T}, Sacrifice a black creature, a red creature, and a green creature: Search your library for a card named Hellkite Overlord, put it onto the battlefield, then shuffle.

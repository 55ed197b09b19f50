format: 1
name: Two-Headed Giant
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant, Warrior]
power: "4"
toughness: "4"
text: |-
  Whenever this creature attacks, flip two coins. If both coins come up heads, this creature gains double strike until end of turn. If both coins come up tails, this creature gains menace until end of turn.

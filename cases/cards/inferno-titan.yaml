format: 1
name: Inferno Titan
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant]
power: "6"
toughness: "6"
text: |-
  {R}: This creature gets +1/+0 until end of turn.
  Whenever this creature enters or attacks, it deals 3 damage divided as you choose among one, two, or three targets.

format: 1
name: Flamespeaker Adept
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Shaman]
power: "2"
toughness: "3"
text: |-
  Whenever you scry, this creature gets +2/+0 and gains first strike until end of turn.

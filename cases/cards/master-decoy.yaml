format: 1
name: Master Decoy
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "2"
text: |-
  {W}, {T}: Tap target creature.

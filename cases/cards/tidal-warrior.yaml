format: 1
name: Tidal Warrior
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Warrior]
power: "1"
toughness: "1"
text: |-
  {T}: Target land becomes an Island until end of turn.

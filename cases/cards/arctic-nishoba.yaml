format: 1
name: Arctic Nishoba
mana_cost: "{5}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat, Warrior]
power: "6"
toughness: "6"
keywords: [Cumulative upkeep, Trample]
text: |-
  Trample
  Cumulative upkeep {G} or {W}
  When this creature dies, you gain 2 life for each age counter on it.

format: 1
name: Foot Ninjas
mana_cost: "{4}{W/B}{W/B}"
colors: [white, black]
types: [Creature]
subtypes: [Human, Ninja]
power: "5"
toughness: "5"
keywords: [Sneak]
text: |-
  Sneak {3}{W/B}
  When this creature enters, you gain 3 life.

format: 1
name: Vengeful Bloodwitch
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Warlock]
power: "1"
toughness: "1"
text: |-
  Whenever this creature or another creature you control dies, target opponent loses 1 life and you gain 1 life.

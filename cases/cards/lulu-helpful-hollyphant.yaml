format: 1
name: "Lulu, Helpful Hollyphant"
mana_cost: "{2}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elephant, Angel]
power: "2"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever you attack with one or more other creatures with flying, you gain twice that much life.

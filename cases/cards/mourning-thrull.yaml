format: 1
name: Mourning Thrull
mana_cost: "{1}{W/B}"
colors: [white, black]
types: [Creature]
subtypes: [Thrull]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature deals damage, you gain that much life.

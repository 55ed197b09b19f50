format: 1
name: Dross Harvester
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Horror]
power: "4"
toughness: "4"
keywords: [Protection]
text: |-
  Protection from white
  At the beginning of your end step, you lose 4 life.
  Whenever a creature dies, you gain 2 life.

format: 1
name: Soltari Priest
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Soltari, Cleric]
power: "2"
toughness: "1"
keywords: [Protection, Shadow]
text: |-
  Protection from red
  Shadow

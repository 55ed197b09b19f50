format: 1
name: Safehold Elite
mana_cost: "{1}{G/W}"
colors: [white, green]
types: [Creature]
subtypes: [Elf, Scout]
power: "2"
toughness: "2"
keywords: [Persist]
text: |-
  Persist

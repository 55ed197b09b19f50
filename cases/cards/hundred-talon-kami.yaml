format: 1
name: Hundred-Talon Kami
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "3"
keywords: [Flying, Soulshift]
text: |-
  Flying
  Soulshift 4

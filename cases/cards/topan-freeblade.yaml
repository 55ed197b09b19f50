format: 1
name: Topan Freeblade
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
keywords: [Renown, Vigilance]
text: |-
  Vigilance
  Renown 1

format: 1
name: Deadly Recluse
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Spider]
power: "1"
toughness: "2"
keywords: [Deathtouch, Reach]
text: |-
  Reach
  Deathtouch

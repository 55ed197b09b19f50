format: 1
name: Sauroform Hybrid
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Lizard, Warrior]
power: "2"
toughness: "2"
keywords: [Adapt]
text: |-
  {4}{G}{G}: Adapt 4.

format: 1
name: Tomakul Honor Guard
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "1"
keywords: [Ward]
text: |-
  Ward {2}

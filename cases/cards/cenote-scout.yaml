format: 1
name: Cenote Scout
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Merfolk, Scout]
power: "1"
toughness: "1"
keywords: [Explore]
text: |-
  When this creature enters, it explores.

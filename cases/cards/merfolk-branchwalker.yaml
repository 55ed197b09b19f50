format: 1
name: Merfolk Branchwalker
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Merfolk, Scout]
power: "2"
toughness: "1"
keywords: [Explore]
text: |-
  When this creature enters, it explores.

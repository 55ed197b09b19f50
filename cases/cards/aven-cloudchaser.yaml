format: 1
name: Aven Cloudchaser
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Soldier]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, destroy target enchantment.

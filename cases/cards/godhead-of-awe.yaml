format: 1
name: Godhead of Awe
mana_cost: "{W/U}{W/U}{W/U}{W/U}{W/U}"
colors: [white, blue]
types: [Creature]
subtypes: [Spirit, Avatar]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Other creatures have base power and toughness 1/1.

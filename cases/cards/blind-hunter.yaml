format: 1
name: Blind Hunter
mana_cost: "{2}{W}{B}"
colors: [white, black]
types: [Creature]
subtypes: [Bat]
power: "2"
toughness: "2"
keywords: [Flying, Haunt]
text: |-
  Flying
  Haunt
  When this creature enters or the creature it haunts dies, target player loses 2 life and you gain 2 life.

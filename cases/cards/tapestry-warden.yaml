format: 1
name: Tapestry Warden
mana_cost: "{3}{G}"
colors: [green]
types: [Artifact, Creature]
subtypes: [Robot, Soldier]
power: "3"
toughness: "4"
keywords: [Vigilance]
text: |-
  Vigilance
  Each creature you control with toughness greater than its power assigns combat damage equal to its toughness rather than its power.
  Each creature you control with toughness greater than its power stations permanents using its toughness rather than its power.

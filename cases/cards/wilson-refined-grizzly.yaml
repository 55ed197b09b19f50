format: 1
name: "Wilson, Refined Grizzly"
mana_cost: "{1}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bear, Warrior]
power: "2"
toughness: "2"
keywords: [Choose a background, Reach, Trample, Vigilance, Ward]
text: |-
  This spell can't be countered.
  Vigilance, reach, trample
  Ward {2}
  Choose a Background

format: 1
name: Baithook Angler
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Peasant]
power: "2"
toughness: "1"
keywords: [Disturb]
text: |-
  Disturb {1}{U}
layout: transform
back:
  name: Hook-Haunt Drifter
  colors: [blue]
  types: [Creature]
  subtypes: [Spirit]
  power: "1"
  toughness: "2"
  keywords: [Flying]
  text: |-
    Flying
    If Hook-Haunt Drifter would be put into a graveyard from anywhere, exile it instead.

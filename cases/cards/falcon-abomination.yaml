format: 1
name: Falcon Abomination
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Zombie, Bird]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, create a 2/2 black Zombie creature token with decayed.

format: 1
name: Pirate Peddlers
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Pirate]
power: "2"
toughness: "2"
keywords: [Deathtouch]
text: |-
  Deathtouch
  Whenever you sacrifice another permanent, put a +1/+1 counter on this creature.

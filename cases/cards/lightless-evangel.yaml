format: 1
name: Lightless Evangel
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Cleric]
power: "2"
toughness: "2"
text: |-
  Whenever you sacrifice another creature or artifact, put a +1/+1 counter on this creature.

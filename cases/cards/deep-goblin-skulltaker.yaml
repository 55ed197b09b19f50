format: 1
name: Deep Goblin Skulltaker
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "2"
keywords: [Menace]
text: |-
  Menace
  At the beginning of your end step, if you descended this turn, put a +1/+1 counter on this creature.

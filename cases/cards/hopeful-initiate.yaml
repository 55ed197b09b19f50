format: 1
name: Hopeful Initiate
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Warlock]
power: "1"
toughness: "2"
keywords: [Training]
text: |-
  Training
  {2}{W}, Remove two +1/+1 counters from among creatures you control: Destroy target artifact or enchantment.

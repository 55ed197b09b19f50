format: 1
name: Nykthos Paragon
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Enchantment, Creature]
subtypes: [Human, Soldier]
power: "4"
toughness: "6"
text: |-
  Whenever you gain life, you may put that many +1/+1 counters on each creature you control. Do this only once each turn.

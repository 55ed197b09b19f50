format: 1
name: Grand Abolisher
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  During your turn, your opponents can't cast spells or activate abilities of artifacts, creatures, or enchantments.

format: 1
name: "Circle of Protection: Artifacts"
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  {2}: The next time an artifact source of your choice would deal damage to you this turn, prevent that damage.

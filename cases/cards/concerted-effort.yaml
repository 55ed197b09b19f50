format: 1
name: Concerted Effort
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  At the beginning of each upkeep, creatures you control gain flying until end of turn if a creature you control has flying. The same is true for fear, first strike, double strike, landwalk, protection, trample, and vigilance.

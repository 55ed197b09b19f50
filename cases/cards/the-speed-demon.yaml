format: 1
name: The Speed Demon
mana_cost: "{3}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Demon]
power: "5"
toughness: "5"
keywords: [Flying, "Start your engines!", Trample]
text: |-
  Flying, trample
  Start your engines!
  At the beginning of your end step, you draw X cards and lose X life, where X is your speed.

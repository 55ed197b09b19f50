format: 1
name: "Obzedat, Ghost Council"
mana_cost: "{1}{W}{W}{B}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Advisor]
power: "5"
toughness: "5"
text: |-
  When Obzedat enters, target opponent loses 2 life and you gain 2 life.
  At the beginning of your end step, you may exile Obzedat. If you do, return it to the battlefield under its owner's control at the beginning of your next upkeep. It gains haste.

format: 1
name: Chancellor of the Dross
mana_cost: "{4}{B}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Vampire]
power: "6"
toughness: "6"
keywords: [Flying, Lifelink]
text: |-
  You may reveal this card from your opening hand. If you do, at the beginning of the first upkeep, each opponent loses 3 life, then you gain life equal to the life lost this way.
  Flying, lifelink

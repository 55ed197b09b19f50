format: 1
name: Abyssal Nightstalker
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Nightstalker]
power: "2"
toughness: "2"
text: |-
  Whenever this creature attacks and isn't blocked, defending player discards a card.

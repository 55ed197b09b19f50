format: 1
name: Agate-Blade Assassin
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Lizard, Assassin]
power: "1"
toughness: "3"
text: |-
  Whenever this creature attacks, defending player loses 1 life and you gain 1 life.

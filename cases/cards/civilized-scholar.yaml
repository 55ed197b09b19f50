format: 1
name: Civilized Scholar
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Advisor]
power: "0"
toughness: "1"
keywords: [Transform]
text: |-
  {T}: Draw a card, then discard a card. If a creature card is discarded this way, untap this creature, then transform it.
layout: transform
back:
  name: Homicidal Brute
  colors: [red]
  types: [Creature]
  subtypes: [Human, Mutant]
  power: "5"
  toughness: "1"
  keywords: [Transform]
  text: |-
    At the beginning of your end step, if this creature didn't attack this turn, tap this creature, then transform it.

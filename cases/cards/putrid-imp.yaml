format: 1
name: Putrid Imp
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Imp]
power: "1"
toughness: "1"
keywords: [Threshold]
text: |-
  Discard a card: This creature gains flying until end of turn.
  Threshold — As long as there are seven or more cards in your graveyard, this creature gets +1/+1 and can't block.

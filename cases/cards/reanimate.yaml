format: 1
name: Reanimate
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  Put target creature card from a graveyard onto the battlefield under your control. You lose life equal to that card's mana value.

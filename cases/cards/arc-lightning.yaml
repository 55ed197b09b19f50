format: 1
name: Arc Lightning
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Arc Lightning deals 3 damage divided as you choose among one, two, or three targets.

format: 1
name: Bubbling Muck
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  Until end of turn, whenever a player taps a Swamp for mana, that player adds an additional {B}.

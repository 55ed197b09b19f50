format: 1
name: "Angrath, Minotaur Pirate"
mana_cost: "{4}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Angrath]
loyalty: "5"
text: |-
  +2: Angrath deals 1 damage to target opponent or planeswalker and each creature that player or that planeswalker's controller controls.
  -3: Return target Pirate card from your graveyard to the battlefield.
  -11: Destroy all creatures target opponent controls. Angrath deals damage to that player equal to their total power.

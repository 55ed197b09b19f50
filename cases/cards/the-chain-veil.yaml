format: 1
name: The Chain Veil
mana_cost: "{4}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  At the beginning of your end step, if you didn't activate a loyalty ability of a planeswalker this turn, you lose 2 life.
  {4}, {T}: For each planeswalker you control, you may activate one of its loyalty abilities once this turn as though none of its loyalty abilities have been activated this turn.

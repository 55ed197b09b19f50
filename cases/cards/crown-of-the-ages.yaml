format: 1
name: Crown of the Ages
mana_cost: "{2}"
types: [Artifact]
text: |-
  {4}, {T}: Attach target Aura attached to a creature to another creature.

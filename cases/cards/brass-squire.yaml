format: 1
name: Brass Squire
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Myr]
power: "1"
toughness: "3"
text: |-
  {T}: Attach target Equipment you control to target creature you control.

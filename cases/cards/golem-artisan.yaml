format: 1
name: Golem Artisan
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "3"
toughness: "3"
text: |-
  {2}: Target artifact creature gets +1/+1 until end of turn.
  {2}: Target artifact creature gains your choice of flying, trample, or haste until end of turn.

format: 1
name: Rubinia Soulsinger
mana_cost: "{2}{G}{W}{U}"
colors: [white, blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Faerie]
power: "2"
toughness: "3"
text: |-
  You may choose not to untap Rubinia Soulsinger during your untap step.
  {T}: Gain control of target creature for as long as you control Rubinia Soulsinger and Rubinia Soulsinger remains tapped.

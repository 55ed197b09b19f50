format: 1
name: Phyrexian Gremlins
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Gremlin]
power: "1"
toughness: "1"
text: |-
  You may choose not to untap this creature during your untap step.
  {T}: Tap target artifact. It doesn't untap during its controller's untap step for as long as this creature remains tapped.

format: 1
name: Wall of Stolen Identity
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter, Wall]
power: "0"
toughness: "0"
text: |-
  You may have this creature enter as a copy of any creature on the battlefield, except it's a Wall in addition to its other types and has defender. When you do, tap the copied creature and it doesn't untap during its controller's untap step for as long as you control this creature.

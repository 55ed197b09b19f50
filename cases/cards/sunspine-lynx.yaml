format: 1
name: Sunspine Lynx
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Elemental, Cat]
power: "5"
toughness: "4"
text: |-
  Players can't gain life.
  Damage can't be prevented.
  When this creature enters, it deals damage to each player equal to the number of nonbasic lands that player controls.

format: 1
name: Catharsis
mana_cost: "{4}{R/W}{R/W}"
colors: [white, red]
types: [Creature]
subtypes: [Elemental, Incarnation]
power: "3"
toughness: "4"
keywords: [Evoke]
text: |-
  When this creature enters, if {W}{W} was spent to cast it, create two 1/1 green and white Kithkin creature tokens.
  When this creature enters, if {R}{R} was spent to cast it, creatures you control get +1/+1 and gain haste until end of turn.
  Evoke {R/W}{R/W}

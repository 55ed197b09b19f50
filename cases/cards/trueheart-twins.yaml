format: 1
name: Trueheart Twins
mana_cost: "{4}{R}"
colors: [red]
types: [Creature]
subtypes: [Jackal, Warrior]
power: "4"
toughness: "4"
keywords: [Exert]
text: |-
  You may exert this creature as it attacks.
  Whenever you exert a creature, creatures you control get +1/+0 until end of turn.

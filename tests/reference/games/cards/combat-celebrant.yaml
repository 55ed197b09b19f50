format: 1
name: Combat Celebrant
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Warrior]
power: "4"
toughness: "1"
keywords: [Exert]
text: |-
  If this creature hasn't been exerted this turn, you may exert it as it attacks. When you do, untap all other creatures you control and after this phase, there is an additional combat phase.

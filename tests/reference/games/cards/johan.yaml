format: 1
name: Johan
mana_cost: "{3}{R}{G}{W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "5"
toughness: "4"
text: |-
  At the beginning of combat on your turn, you may have Johan gain "Johan can't attack" until end of combat. If you do, attacking doesn't cause creatures you control to tap this combat if Johan is untapped.

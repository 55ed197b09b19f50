format: 1
name: "Aurelia, the Warleader"
mana_cost: "{2}{R}{R}{W}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Angel]
power: "3"
toughness: "4"
keywords: [Flying, Haste, Vigilance]
text: |-
  Flying, vigilance, haste
  Whenever Aurelia attacks for the first time each turn, untap all creatures you control. After this phase, there is an additional combat phase.

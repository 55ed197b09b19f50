format: 1
name: Dragonlord Atarka
mana_cost: "{5}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Dragon]
power: "8"
toughness: "8"
keywords: [Flying, Trample]
text: |-
  Flying, trample
  When Dragonlord Atarka enters, it deals 5 damage divided as you choose among any number of target creatures and/or planeswalkers your opponents control.

format: 1
name: Dragonlord Silumgar
mana_cost: "{4}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Dragon]
power: "3"
toughness: "5"
keywords: [Deathtouch, Flying]
text: |-
  Flying, deathtouch
  When Dragonlord Silumgar enters, gain control of target creature or planeswalker for as long as you control Dragonlord Silumgar.

format: 1
name: "Phelia, Exuberant Shepherd"
mana_cost: "{1}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dog]
power: "2"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  Whenever Phelia attacks, exile up to one other target nonland permanent. At the beginning of the next end step, return that card to the battlefield under its owner's control. If it entered under your control, put a +1/+1 counter on Phelia.

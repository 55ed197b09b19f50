format: 1
name: Weapons Vendor
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Artificer]
power: "2"
toughness: "2"
text: |-
  When this creature enters, draw a card.
  At the beginning of combat on your turn, if you control an Equipment, you may pay {1}. When you do, attach target Equipment you control to target creature you control.

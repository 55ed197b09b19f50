format: 1
name: Restoration Angel
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "3"
toughness: "4"
keywords: [Flash, Flying]
text: |-
  Flash
  Flying
  When this creature enters, you may exile target non-Angel creature you control, then return that card to the battlefield under your control.

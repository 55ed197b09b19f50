format: 1
name: Sustainer of the Realm
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "2"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature blocks, it gets +0/+2 until end of turn.

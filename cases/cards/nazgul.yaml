format: 1
name: "Nazgûl"
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Wraith, Knight]
power: "1"
toughness: "2"
keywords: [Deathtouch]
text: |-
  Deathtouch
  When this creature enters, the Ring tempts you.
  Whenever the Ring tempts you, put a +1/+1 counter on each Wraith you control.
  A deck can have up to nine cards named Nazgûl.

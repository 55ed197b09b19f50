format: 1
name: Patched Plaything
mana_cost: "{2}{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Toy]
power: "4"
toughness: "3"
keywords: [Double strike]
text: |-
  Double strike
  This creature enters with two -1/-1 counters on it if you cast it from your hand.

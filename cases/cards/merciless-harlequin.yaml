format: 1
name: Merciless Harlequin
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Assassin]
power: "2"
toughness: "1"
keywords: [Freerunning]
text: |-
  Freerunning {1}{B}
  When this creature enters, you draw a card and you lose 1 life.

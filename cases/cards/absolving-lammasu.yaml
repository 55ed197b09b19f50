format: 1
name: Absolving Lammasu
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Lammasu]
power: "4"
toughness: "3"
keywords: [Flying, Suspect]
text: |-
  Flying
  When this creature enters, all suspected creatures are no longer suspected.
  When this creature dies, you gain 3 life and suspect up to one target creature an opponent controls.

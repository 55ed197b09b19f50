format: 1
name: "Jackal, Genius Geneticist"
mana_cost: "{G}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Scientist, Villain]
power: "1"
toughness: "1"
keywords: [Trample]
text: |-
  Trample
  Whenever you cast a creature spell with mana value equal to Jackal's power, copy that spell, except the copy isn't legendary. Then put a +1/+1 counter on Jackal.

format: 1
name: Geometer's Arthropod
mana_cost: "{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Fractal, Crab]
power: "1"
toughness: "4"
text: |-
  Whenever you cast a spell with {X} in its mana cost, look at the top X cards of your library. Put one of them into your hand and the rest on the bottom of your library in a random order.

format: 1
name: "Kaito, Bane of Nightmares"
mana_cost: "{2}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Kaito]
loyalty: "4"
keywords: [Ninjutsu, Surveil]
text: |-
  Ninjutsu {1}{U}{B}
  During your turn, as long as Kaito has one or more loyalty counters on him, he's a 3/4 Ninja creature and has hexproof.
  +1: You get an emblem with "Ninjas you control get +1/+1."
  0: Surveil 2. Then draw a card for each opponent who lost life this turn.
  -2: Tap target creature. Put two stun counters on it.

format: 1
name: "Nissa, Ascended Animist"
mana_cost: "{3}{G}{G}{G/P}{G/P}"
colors: [green]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Nissa]
loyalty: "7"
keywords: [Compleated]
text: |-
  Compleated
  +1: Create an X/X green Phyrexian Horror creature token, where X is Nissa's loyalty.
  -1: Destroy target artifact or enchantment.
  -7: Until end of turn, creatures you control get +1/+1 for each Forest you control and gain trample.

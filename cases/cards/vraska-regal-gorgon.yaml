format: 1
name: "Vraska, Regal Gorgon"
mana_cost: "{5}{B}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Vraska]
loyalty: "5"
text: |-
  +2: Put a +1/+1 counter on up to one target creature. That creature gains menace until end of turn.
  -3: Destroy target creature.
  -10: For each creature card in your graveyard, put a +1/+1 counter on each creature you control.

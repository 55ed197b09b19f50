format: 1
name: Gideon Jura
mana_cost: "{3}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Gideon]
loyalty: "6"
text: |-
  +2: During target opponent's next turn, creatures that player controls attack Gideon Jura if able.
  -2: Destroy target tapped creature.
  0: Until end of turn, Gideon Jura becomes a 6/6 Human Soldier creature that's still a planeswalker. Prevent all damage that would be dealt to him this turn.

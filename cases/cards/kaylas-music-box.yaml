format: 1
name: Kayla's Music Box
mana_cost: "{2}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  {W}, {T}: Look at the top card of your library, then exile it face down.
  {T}: Until end of turn, you may play cards you own exiled with Kayla's Music Box.

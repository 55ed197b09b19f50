format: 1
name: The Immortal Sun
mana_cost: "{6}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  Players can't activate planeswalkers' loyalty abilities.
  At the beginning of your draw step, draw an additional card.
  Spells you cast cost {1} less to cast.
  Creatures you control get +1/+1.
